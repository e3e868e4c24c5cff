# shellcheck shell=bash
# For the tests of problem folders. Each folder is made from tests/cli/folder, which asks for a sum.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

cd "$scratch" || exit
mkdir problems tmp
export TMPDIR=$scratch/tmp GAVEL_CACHE=$scratch/cache

# folder NAME [FILE...]: a copy in problems/, without those files.
folder() {
    local name=$1
    shift
    cp -r "$SOURCE_DIR/tests/cli/folder" "problems/$name"
    chmod -R u+w "problems/$name"
    (cd "problems/$name" && rm -f -- "$@")
}

# program FILE BODY: a C program.
program() {
    printf '#include <%s.h>\n' assert stdio stdlib time unistd >"$1"
    printf 'int main(int argc, char **argv) { %s }\n' "$2" >>"$1"
}

folder sum
cp problems/sum/correct.c right.c
sed 's/SKIPPED = -1/SKIPPED = 77/' right.c >wrong.c
printf '2\n5 7\n' >input
printf '\xef\xbb\xbf2 \r\n5  7\t\r\n\r\n' >windows

folder bare generator.c validator.c sample_1.in sample_1.out testcase_big.txt metadata.yaml
folder crashing && program problems/crashing/correct.c 'return *(volatile int *)0;'
folder endless && program problems/endless/correct.c 'for (;;);'
folder misspelt && echo 'oops' >problems/misspelt/correct.c
folder bad-yaml && printf 'title: x\ntimeLimitMs: soon\n' >problems/bad-yaml/metadata.yaml
