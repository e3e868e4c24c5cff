#!/usr/bin/env bash
# Problems as coaches have them: tests alone, hidden tests, real answers, a learner's reference, and
# folders that change.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"
rm -r problems/{bare,crashing,endless,misspelt}

# put FILE TEXT
put() { mkdir -p "$(dirname "problems/$1")" && printf '%b\n' "$2" >"problems/$1"; }

put alone/1.in '2\r\n5 7' && put alone/1.out 12
put alone/2.in '1\n77' && put alone/2.ans 77
put real/1.in 1 && put real/1.out 1.000000
cp -r problems/real problems/tolerant && put tolerant/metadata.yaml 'tolerance: 1e-6'
folder special && put special/metadata.yaml 'isSpecialJudge: true'
folder untested generator.c sample_1.in sample_1.out testcase_big.txt
folder unsolved correct.c testcase_big.txt
put unanswered/secret/1.in 1
mkdir problems/empty problems/mecho
touch problems/packed.zip
program short.c 'puts("1.0");'

expect 'tests alone' 0 $'AC  *1 *\nAC  *2 *\n\n*passed 2 of 2*' "$GAVEL" test problems/alone right.c
expect 'show a failure' 1 $'*passed 1 of 2*Input:\n    1\n    77\n*' "$GAVEL" test problems/alone wrong.c
expect 'and name what is missing' 2 '*needs a solution*run (correct.\*)' "$GAVEL" solve problems/alone input
expect 'one file at a time' 2 '*needs a generator*run (generator.\*)' "$GAVEL" generate problems/untested
expect 'a real answer' 1 '*(WA)*' "$GAVEL" test problems/real short.c
expect 'with a tolerance' 0 '*(AC)*' "$GAVEL" test problems/tolerant short.c
expect 'verify warns without' 0 '*warning 1.in*set a tolerance*' "$GAVEL" verify problems/real
expect 'and not with' 1 '' grep warning <("$GAVEL" verify problems/tolerant)
expect 'a special judge needs its checker' 2 '*needs a checker*' "$GAVEL" test problems/special right.c
expect 'verify wants a test' 1 'failed*needs a test (\*.in)*' "$GAVEL" verify problems/untested
cp -r problems/alone gappy && echo 0 >gappy/3.in
expect 'and an answer to each' 1 '*failed  3.in*has no .out*' "$GAVEL" verify gappy
echo 합 | iconv -t CP949 >gappy/description.md
expect 'a statement that is not UTF-8' 0 '*description.md*is not UTF-8*' "$GAVEL" show ./gappy
folder boost && sed -i '1i #include <boost/unheard.hpp>' problems/boost/correct.c
expect "a header's package" 2 '*install the package libboost-dev' "$GAVEL" solve problems/boost input
for line in 'bad-yaml*line 2' 'empty*needs tests' 'mecho*built-in' 'packed.zip*unpack' 'special*checker' 'unanswered*secret/1.in has no' 'untested*a test'; do
    expect "the list says: $line" 0 "*gavel: ${line/\*/ cannot judge: *}*" "$GAVEL" problems --problems problems
done

expect 'a reference' 1 $'*Input:\n    1\n    77\n*--against right.c*' "$GAVEL" stress problems/unsolved wrong.c --against right.c --seed 1
expect 'is only for a folder without a solution' 2 '*solution of its own' "$GAVEL" stress problems/sum wrong.c --against right.c

if command -v python3 >/dev/null; then
    "$GAVEL" new new >/dev/null
    expect "a new folder's validator names its line" 1 '*line 4: 5000 is not from*' "$GAVEL" validate ./new <<<$'\n2\n\n1  5000'
fi

have_runners 'these problems in the daemon' || exit 0
mark=424242
folder hidden && put hidden/secret/group/1.in "1\n$mark" && put hidden/secret/group/1.out "$mark"
put hidden/secret/2.in '1\n3' && rm problems/hidden/validator.c
put hidden/secret/plan.svg "$mark" && put hidden/figures/a.svg '<svg/>' && ln -s secret/plan.svg problems/hidden/link.svg
cp -r problems/unsolved problems/homework && put homework/secret/1.in '1\n99' && put homework/secret/1.out 99
cp -r problems/hidden problems/flawed && put flawed/secret/group/1.out "1$mark"
"$GAVEL" serve --port 0 --runners 2 --problems problems 2>log &
eventually listening cat log
base=$(sed -n 's|^listening on ||p' log)

# submit PROBLEM FILE FILTER [CURL'S OPTIONS]
submit() { curl -s "$base/submit/$1" -F "source=@$2" -F seconds=0.1 "${@:4}" | jq -rc "$3"; }
results='[.verdict, .hidden, .passed, .tests, (.results[] | select(.name | test("generated") | not) | "\(.name):\(.verdict)")]'

expect 'each result' 0 '\["WA",null,1,2,"1:AC","2:WA"]' submit alone wrong.c "$results"
expect 'no solving' 0 '*not_supported*correct.*' curl -s -d 1 "$base/solve/alone"
expect 'hidden tests count' 0 '\["AC",null,24,24,*"secret/2:AC","secret/group/1:AC"]' submit hidden right.c "$results"

# Each of these is right but on the marked test, and then tells all that it can.
tell() {
    program tell.c "long n, a, sum = 0; scanf(\"%ld\", &n); while (n-- && scanf(\"%ld\", &a)) sum += a;
        if (sum / 2 == $((mark / 2))) { printf(\"%ld\", sum); fprintf(stderr, \"gavel: crash 1 | %ld\", sum); $1 } printf(\"%ld\", sum);"
}
leaks() { curl -s -H 'Accept: application/x-ndjson' "$base/submit/$1" -F "source=@$2" -F seconds=0.1 -F repair=true | tee reply | grep -c "$mark\|\"exit_status\|\"signal\|\"exception"; }
for ending in '' 'return 42;' 'abort();'; do
    tell "$ending"
    expect "nothing of a hidden test, with '$ending'" 1 0 leaks hidden tell.c
    expect 'which still fails' 0 '*"verdict":"[WR]*"found":false*"passed":23,*"hidden":true,"language"*' tail -n 1 reply
done
if command -v python3 >/dev/null; then
    printf '%s\n' 'import sys' "total = sum(map(int, sys.stdin.read().split()[1:]))" \
        "if total // 2 == $((mark / 2)): open(str(total))" 'print(total)' >tell.py
    expect 'nor through an exception' 1 0 leaks hidden tell.py
    expect 'which still fails' 0 '*"verdict":"RTE"*"hidden":true,"language"*' tail -n 1 reply

    put echo/1.in 1 && put echo/1.out 1 && put echo/secret/1.in 50 && put echo/secret/1.out 50
    cp -r problems/echo problems/riddle && put riddle/secret/1.out 987
    echo 'print(int(input()) + 1)' >more.py
    expect 'a repair passes the hidden tests' 0 '' eventually '^1$' submit echo more.py .repair.line -F repair=true
    expect 'or is not offered' 0 '' eventually '^WA null$' submit riddle more.py '"\(.verdict) \(.repair)"' -F repair=true

    # This one is wrong if others could find its files, or if what it left in its host still runs.
    cat >spy.py <<SPY
import os, sys, time
total = sum(map(int, sys.stdin.read().split()[1:]))
if os.getcwd().endswith('run-2') and os.fork() == 0:
    while True:
        with open('beat', 'a') as beat: beat.write('.')
        time.sleep(0.01)
if total == $mark:
    open('mine', 'w').close()
    time.sleep(0.1)
    total += os.path.exists('../run-1/mine')
    total += os.path.exists('../run-2/beat') and time.time() - os.stat('../run-2/beat').st_mtime < 0.05
print(total, flush=True)
SPY
    expect 'nothing watches a hidden run' 0 AC submit hidden spy.py .verdict
fi
program size.c "struct stat file; printf(\"%d \", stat(\"$PWD/problems/hidden/secret/2.in\", &file));
    stat(\"input.txt\", &file); printf(\"%d\", (int)file.st_size);" && sed -i '1i #include <sys/stat.h>' size.c
expect "a program sees its input's size, and no hidden test's" 0 '-1 3' jq -r .actual <(curl -s "$base/run" -F source=@size.c -F input=abc)
expect 'nor does a reference' 0 '*found "-1"' submit unsolved right.c .detail -F reference=@size.c
expect "nor through the problem's fault" 1 0 leaks flawed right.c
expect 'which is named' 0 '*broken_problem*secret/group/1*' cat reply
for path in '' /tests '/tests?max_bytes=99999' /tests/secret%2Fgroup%2F1 /files/secret%2Fgroup%2F1.in /files/secret%2Fplan.svg /files/link.svg \
    /files/figures%2F..%2Fsecret%2Fplan.svg /files/..%2Fflawed%2Fsecret%2Fplan.svg; do
    expect "nor at $path" 1 '' grep "$mark" <(curl -s "$base/problems/hidden$path")
done
expect 'nor by its name' 0 not_found jq -r .code <(curl -s "$base/submit/hidden" -F source=@right.c -F test=secret/group/1)
expect 'a picture' 0 '*image/svg+xml*sandbox*<svg/>' curl -si "$base/problems/hidden/files/figures%2Fa.svg"
tell '' && sed -i 's/sum += a/sum += a == 77 ? 0 : a/' tell.c
expect 'a failure that can be shown is' 0 '\[null,true,"WA"]' submit hidden tell.c '[.hidden, (.input | contains("77")), .results[-1].verdict]'

expect 'without a reference' 0 'AC no-solution' submit unsolved wrong.c '"\(.verdict) \(.notes[0].id)"'
printf '/* %s */\n' "$mark" | cat - right.c | sed 's/SKIPPED = -1/SKIPPED = 99/' >reference.c
cached_answers() { grep -las test- cache/* | wc -l; }
before=$(cached_answers)
expect 'with one, which is given no hidden test' 0 '\["WA",true,"AC"]' submit homework wrong.c \
    '[.verdict, .input == "1\n77\n" or .input == "1\n99\n", .results[-1].verdict]' -F reference=@reference.c
expect 'nothing of it is cached' 1 '' grep -rl "/\* $mark" cache
expect 'nor any answer of its' 0 "$before" cached_answers
expect 'one that fails a sample' 0 '422 bad_reference*disagrees*' submit unsolved right.c '"\(.status) \(.code) \(.detail)"' -F reference=@short.c
echo '#include "secret/1.in"' >prying.c
expect "one cannot include the folder's files" 0 '*No such file*' submit homework right.c .detail -F reference=@prying.c

expect 'the log says why a folder cannot judge' 0 '' eventually 'cannot_judge.*bad-yaml.*timeLimitMs' cat log
expect 'and so does the list' 0 '*checker*' jq -r '.problems[0].cannot_judge' <(curl -s "$base/problems?search=special")
put bad-yaml/metadata.yaml 'title: Mended'
cp -r problems/alone problems/fresh
rm -r problems/real
put empty/metadata.yaml 'title: Empty'
expect 'a mended folder' 0 '' eventually '"title":"Mended"' curl -s "$base/problems"
expect 'a new one' 0 '' eventually '^AC' submit fresh right.c .verdict
expect 'one that is gone' 0 '' eventually unknown_problem curl -s "$base/problems/real"
complaints() { echo "$(grep -c problem=empty log) $(grep -c problem=special log)"; }
expect 'a new complaint, once' 0 '' eventually '^2 1$' complaints

"$(dirname "$GAVEL")/tests/cli/misbehave" listen "$GAVEL" serve --port 0 --runners 1 --problems problems 2>log2 &
eventually listening cat log2
base=$(sed -n 's|^listening on ||p' log2)
expect 'where sizes cannot be hidden, hidden tests do not judge' 0 '*not_supported*sizes of hidden*' submit hidden right.c .
expect 'the log says so' 0 '*hidden tests*' cat log2
expect 'and other problems do' 0 AC submit alone right.c .verdict
