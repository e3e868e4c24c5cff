#!/bin/sh
# gavel export: the layout of both formats, what it refuses, and the programs that it writes.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# exits STATUS COMMAND...
exits() {
    expected=$1
    shift
    status=0
    "$@" >stdout 2>stderr || status=$?
    [ "$status" = "$expected" ] || fail "$* gave $status, not $expected: $(cat stderr)"
}

# refuses WORDS FOLDER [FLAG...]: and leaves the folder as it was.
refuses() {
    words=$1
    shift
    before=$(find "$1" -type f -exec cksum {} + 2>&1 | sort)
    exits 2 "$GAVEL" export adult-shark "$@"
    grep -q "$words" stderr || fail "expected \"$words\", found: $(cat stderr)"
    [ "$before" = "$(find "$1" -type f -exec cksum {} + 2>&1 | sort)" ] || fail "$1 was changed"
}

check_repeating() {
    exits 0 "$GAVEL" export adult-shark first
    exits 0 "$GAVEL" export 19237 deep/er/second/
    diff -r first deep/er/second
    rm first/LICENSE
    (cd first && "$GAVEL" export adult-shark . >/dev/null)
    diff -r first deep/er/second
}

# A limit on the size of files stops the first export in the middle of one.
check_resuming() {
    if (ulimit -f 1 && trap '' XFSZ && "$GAVEL" export adult-shark resumed 2>stderr); then
        fail "the export was not interrupted"
    fi
    exits 0 "$GAVEL" export adult-shark resumed
    diff -r first resumed
}

check_refusals() {
    refuses "'adultshark'" adult-shark
    refuses "no part of this package" first --format oj
    echo mine >first/data/secret/mine.in
    refuses "data/secret/mine.in" first
    rm first/data/secret/mine.in
    # shellcheck disable=SC2016 # sed's own syntax
    for edit in '$a# mine' '$d' d; do
        sed "$edit" resumed/problem.yaml >first/problem.yaml
        refuses "problem.yaml\" differs" first
    done
    mkdir linked
    ln -s ../elsewhere linked/problem.yaml
    refuses "no part of this package" linked
    echo mine >plain
    refuses "Not a directory" plain
    refuses "icpc|oj" other --format zip
}

check_oj() {
    exits 0 "$GAVEL" export adult-shark my-tests --format oj
    "$GAVEL" show adult-shark --tests | sed 's/.*/test\/&.in\ntest\/&.out/' | sort >names
    (cd my-tests && find . -type f | cut -c3- | sort) | diff names -
    "$GAVEL" generate adult-shark --test max-01 | cmp - my-tests/test/max-01.in
    "$GAVEL" solve adult-shark --test max-01 | cmp - my-tests/test/max-01.out
}

check_layout() {
    grep -Eq '^uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' package/problem.yaml
    grep '^uuid' package/problem.yaml >>../uuids
    [ -z "$(cksum package/data/*/*.in | cut -d' ' -f1,2 | sort | uniq -d)" ] || fail "$1: an input is there twice"
    for name in $("$GAVEL" show "$1" --tests); do
        [ -f "package/data/secret/$name.in" ] || [ -f "package/data/sample/$name.in" ] ||
            cksum package/data/*/*.in | grep -q "^$("$GAVEL" generate "$1" --test "$name" | cksum) " ||
            fail "$1: $name is missing"
    done
    [ "$(wc -c <package/submissions/accepted/solution.c)" -le 131072 ] ||
        fail "$1: the submission is past the format's default limit of 128 KiB"
    [ ! -f "$cases/CREDITS" ] || cmp "$cases/CREDITS" package/CREDITS
    [ "$(sed -n 's/^  memory: //p' package/problem.yaml)" -ge 256 ] ||
        fail "$1: DOMjudge would leave Java too small a heap"
}

check_statements() {
    sed '1,/^The input:$/d; /^The output:$/,$d' package/problem.txt | grep . | cmp - "$example.in"
    [ "$(grep '^## ' package/problem.txt | tail -n 1)" = '## Example' ] ||
        fail "$1: problem.txt goes on after the example"
    if grep -i 'gavel\|standard error' package/problem.txt package/problem_statement/*; then
        fail "$1: a statement is about debugging with gavel"
    fi
    if tr '\n' '~' <package/problem_statement/problem.en.tex |
        grep -qF "~$(tr '\n' '~' <"$example.in")"; then
        fail "$1: the LaTeX statement repeats the sample"
    fi
    sed '/^\\begin{verbatim}/,/^\\end{verbatim}/d' package/problem_statement/problem.en.tex >prose
    grep -q '^\\problemname{' prose
    if LC_ALL=C grep -n '[^ -~]\|```\|\*\*\|^#\|^|\|^ *- ' prose; then
        fail "$1: the statement has a sign or markup that src/export/latex.c does not know"
    fi
}

# build FOLDER PROGRAM: fails if two of the joined files define the same name or macro.
build() {
    cc -std=gnu11 -Werror -Wredundant-decls -o "$2" "package/$1"/*.c -lm
}

check_solution_and_input_validator() {
    build submissions/accepted solution
    build input_validators/strict strict
    for input in package/data/sample/*.in package/data/secret/small-*.in; do
        ./solution <"$input" | cmp - "${input%.in}.ans"
        exits 42 ./strict <"$input"
    done
    sed '1s/$/ /' "$example.in" | exits 43 ./strict
    sed '$d' "$example.in" | exits 43 ./strict
    exits 43 ./strict </dev/null
}

check_output_validator() {
    build output_validators/checker checker
    mkdir feedback
    for input in package/data/sample/*.in package/data/secret/small-*.in; do
        ./solution <"$input" >output
        exits 42 ./checker "$input" "${input%.in}.ans" feedback/ <output
    done
    set -- ./checker "$example.in" "$example.ans" feedback/ a_flag
    tr '[:upper:]' '[:lower:]' <"$example.ans" | exits 42 "$@"
    printf '\377\376x' | exits 43 "$@"
    sed '1s/: .*/: 0/' "$example.ans" | exits 43 "$@"
    grep -q '^line 1: case 1: ' feedback/judgemessage.txt
}

check_package() (
    mkdir "of-$1"
    cd "of-$1"
    cases=$SOURCE_DIR/src/problems/$1/cases
    example=package/data/sample/example-1
    exits 0 "$GAVEL" export "$1" package
    check_layout "$1"
    check_statements "$1"
    check_solution_and_input_validator
    if [ -f "$cases/../check.c" ]; then
        grep -qx 'validation: custom' package/problem.yaml
        check_output_validator
    else
        grep -qx 'validation: default' package/problem.yaml
    fi
    case $1 in baby-shark | infinity-area) # one of each kind of validation
        exits 0 "$GAVEL" test ./package "$SOURCE_DIR/bench/right/$1.c" --cache cache
        exits 1 "$GAVEL" test ./package --cache cache -- echo 'Case #1: 0'
        ;;
    esac
    rm -r package
)

check_repeating
check_resuming
check_refusals
check_oj
for problem in $("$GAVEL" problems | cut -d' ' -f1); do
    echo "$problem"
    check_package "$problem"
done
[ -z "$(sort uuids | uniq -d)" ] || fail "two problems share a uuid"
