#!/usr/bin/env bash
# Problem folders on the command line.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"

gavel() { "$GAVEL" "$@"; }
with() { printf '%b' "$1" | gavel "${@:2}"; }
json() { gavel "${@:2}" --json | jq -c "$1"; }
stress() { json "$1" stress "${@:2}" --seed 1; }

check_names() {
    folder 16236 && folder '두 낱말' && mkdir problems/empty
    expect 'a path' 0 12 gavel solve problems/sum input
    expect 'an id' 0 12 gavel solve sum input --problems problems
    expect 'the variable' 0 12 env GAVEL_PROBLEMS=problems "$GAVEL" solve '두 낱말' input
    expect 'a built-in problem keeps its alias' 0 2 with '2 9 0 0 1' solve 16236 --problems problems
    expect 'its folder is still there by path' 0 12 gavel solve problems/16236/ input
    expect 'a title that several have' 2 '*there is no problem*' gavel show '합 구하기: sums' --problems problems
    expect 'a misspelt id' 2 '*nearest name is "crashing"*' gavel show crashnig --problems problems
    expect 'no such folder' 2 '*no folder ./nope*' gavel show ./nope
    expect 'no problem in it' 2 '*needs tests*a solution*' gavel show problems/empty
    expect 'a bad setting' 2 '*--problems must be a folder*' gavel problems --problems input
    expect 'the list' 0 '*\["bad-yaml","bare","crashing","endless","misspelt","sum","두 낱말"\]' \
        json '[.problems[13:][].id]' problems --problems problems
    local query
    mkdir named
    for query in '1260 DFS와 BFS' '14502 연구소' '17141 연구소 2' '2839 설탕 배달' '12600 Other'; do
        cp -r problems/sum "named/${query%% *}" && echo "title: ${query#* }" >"named/${query%% *}/metadata.yaml"
    done
    for query in '14502 14502 연구소' '14502 14502번: 연구소' '1260 [백준] 1260' '1260 dfs bfs' '2839 설탕 밷' '2839 설탕 ㅂ' '17141 연구소2' \
        '1260 https://www.acmicpc.net/problem/1260/?x=1' '14502 [BOJ] 14502 파이썬 풀이' 'baby-shark 백준 16236번' \
        $'14502 \xe1\x84\x8b\xe1\x85\xa7\xe1\x86\xab\xe1\x84\x80\xe1\x85\xae\xe1\x84\x89\xe1\x85\xa9' 'null dfs 설탕'; do
        expect "a search for ${query#* }" 0 "${query%% *}" jq -r '.problems[0].id' <(gavel problems --problems named --search "${query#* }" --json)
    done
    expect 'a search by contest' 0 'infinity-area*hamiltonian-tour*' gavel problems --search 'kick start'
    expect 'the same in Korean' 0 'infinity-area*(구글 킥스타트 2022 B 라운드)*' gavel problems --search 킥스타트 --lang ko
    expect 'a search' 0 'bare*bare' gavel problems --problems problems --search BAR
    expect 'the statement' 0 '# 합 구하기: sums*0.2 s, 64 MB*Print the sum*' gavel show problems/sum
    expect 'its tests' 0 'sample_1*testcase_big.txt*generated-01*' gavel show problems/sum --tests
    rm -r problems/16236
}

check_operations() {
    expect 'a file from Windows' 0 12 gavel solve problems/sum windows
    expect 'UTF-16' 0 12 gavel solve problems/sum <(iconv -t UTF-16 input)
    expect 'tidied' 0 $'2\n5 7' gavel validate problems/sum windows --to raw
    expect 'not under --strict' 1 '*expected a number' gavel validate problems/sum windows --strict
    expect "the validator's message" 1 'gavel: a number is too large' with '1\r\n101\r\n' solve problems/sum
    expect 'text like JSON is text' 0 0 with '{"input":"1 5"}' solve problems/bare
    expect 'a right output' 0 AC gavel judge problems/sum input <(printf '\xef\xbb\xbf12 \r\n\r\n')
    expect 'a wrong one' 1 'WA on line 1: expected "12", found "13"' gavel judge problems/sum input <(echo 13)
    cc -o generator problems/sum/generator.c
    expect 'the seed is the argument' 0 "$(./generator 5)" gavel generate problems/sum --seed 5
    expect 'a stored test' 0 100 gavel solve problems/sum --test testcase_big.txt
    expect 'the features' 0 '\["solve","judge","submit"\]' json .features show problems/bare
    for words in 'generate problems/bare' 'validate problems/bare input' 'stress problems/bare right.c' \
        'trace problems/sum input' 'show problems/sum --mistakes'; do
        # shellcheck disable=SC2086 # words
        expect "no $words" 0 '"not_supported"' json .code $words
    done
    expect 'no export' 2 '*only built-in problems do' gavel export problems/sum out
    expect 'no JSON form' 2 '*no JSON form*' gavel validate problems/sum input --to json
}

check_checkers() {
    folder near
    program problems/near/checker.c 'long got, want;
        if (fscanf(fopen(argv[2], "r"), "%ld", &got) != 1) return 2;
        fscanf(fopen(argv[3], "r"), "%ld", &want);
        if (got == 666) return 3;
        if (labs(got - want) > 1) return fprintf(stderr, "off by %ld\n", got - want), 1;
        return 0;'
    expect 'a checker accepts' 0 AC gavel judge problems/near input <(echo 13)
    expect 'it says why not' 1 '*off by 3' gavel judge problems/near input <(echo 15)
    expect 'status 2 is a verdict' 1 'WA*' gavel judge problems/near input <(echo x)
    expect 'status 3 is not' 2 '*is at fault: checker.c failed*' gavel judge problems/near input <(echo 666)
    program problems/near/checker.c 'char got[9] = ""; fread(got, 1, 8, fopen(argv[2], "r")); return got[2] != 10 || got[3];'
    expect 'it sees no blanks at the ends' 0 AC gavel judge problems/near input <(printf '12 \t\r\n\n \n')
    echo 60 >problems/near/sample_1.out
    program problems/near/checker.c 'long got; if (fscanf(fopen(argv[2], "r"), "%ld", &got) != 1) abort(); return got == 60;'
    expect 'verify tries the checker' 1 '*failed *checker.c*SIGABRT*failed *sample_1.in*refuses sample_1.out*' \
        gavel verify problems/near --seeds 1
    mv problems/near/checker.c problems/near/checker.kt
    expect 'a checker that we cannot run' 2 '*does not have "judge"*' gavel judge problems/near input <(echo 12)
}

check_faults() {
    expect 'a solution that crashes' 2 '*is at fault: correct.c failed on the input*SIGSEGV*' gavel solve problems/crashing input
    expect 'one that never ends' 2 '*is at fault*CPU time*' gavel solve problems/endless input
    expect 'one that does not compile' 2 '*is at fault: correct.c does not compile*' gavel test problems/misspelt right.c
    expect 'it is no verdict' 0 '\["broken_problem",null\]' stress '[.code, .verdict]' problems/crashing right.c
    folder dated && echo '_Static_assert(__STDC_VERSION__ == 199901, "");' >>problems/dated/correct.c
    expect 'one that needs an older standard' 2 '*correct.c does not compile*' gavel solve problems/dated input
    echo 'codes: {correct.c: c99}' >problems/dated/metadata.yaml
    expect 'which the metadata can name' 0 12 gavel solve problems/dated input
    expect 'bad metadata' 2 '*metadata.yaml, line 2: timeLimitMs must be*soon*' gavel show problems/bad-yaml
    expect 'in Korean' 2 '*문제 자체의 오류입니다: metadata.yaml 2번째 줄*' gavel show problems/bad-yaml --lang ko
    folder shaky && program problems/shaky/validator.c 'assert(getchar() != 49); return *(volatile int *)0;'
    expect "a validator's assertion" 1 '*Assertion*49*' with '1\n' validate problems/shaky
    expect "a validator's crash" 2 '*is at fault: validator.c*' gavel validate problems/shaky input
    folder touchy && program problems/touchy/validator.c 'return getchar() == 50 ? *(volatile int *)0 : 0;'
    expect 'one that only a typed input causes' 1 '*validator.c could not read this input*SIGSEGV*' gavel validate problems/touchy input
    rm problems/touchy/validator.c && mv problems/touchy/correct.c . && program problems/touchy/correct.c 'assert(getchar() != 50);'
    expect 'a typed input that no validator checks' 1 '*probably not legal*Assertion*' gavel solve problems/touchy input
    folder crooked && echo 7 >problems/crooked/sample_1.out
    expect 'a stored answer that the solution disputes' 2 '*is at fault: correct.c disagrees with sample_1.out*' gavel test problems/crooked right.c
    folder unlucky && program problems/unlucky/generator.c 'assert(atoi(argv[1]) != 7); puts("1\n5");'
    expect 'one seed that crashes' 0 '*skipped a seed: generator.c failed with the seed 7*AC   generated-20*passed 30 of 30*' gavel test problems/unlucky right.c
    program problems/unlucky/generator.c 'assert(atoi(argv[1]) % 5 == 0); puts("1\n5");'
    expect 'most seeds' 2 '*is at fault: generator.c failed*' gavel test problems/unlucky right.c
    folder deep && printf 'title: %060000d\n' 0 | tr 0 '[' >problems/deep/metadata.yaml
    expect 'metadata without end' 2 '*line 1: lists and maps may be nested at most 32 deep' gavel show problems/deep
    folder lawless && program problems/lawless/generator.c 'puts("0");'
    expect 'an illegal generated input' 2 '*generator.c with the seed 3 gives an illegal input: there are no*' \
        gavel generate problems/lawless --seed 3
    echo '2 1' >problems/lawless/sample_1.in
    expect 'an illegal stored one' 2 '*sample_1.in gives an illegal input*' gavel solve problems/lawless --test sample_1
    printf '3 \r\n1 2 3 \r\n' >problems/lawless/sample_1.in
    expect 'a stored one is tidied' 0 $'3\n1 2 3' gavel generate problems/lawless --test sample_1
    folder garbled && echo 6 | iconv -t UTF-16LE >problems/garbled/sample_1.out
    expect 'an answer that cannot be read' 2 '*is at fault: sample_1.out: *' gavel solve problems/garbled --test sample_1
    echo secret >secret.in && echo secret >secret.out && ln -s "$scratch"/secret.* problems/lawless/
    expect 'a link that leads away' 2 '*no test "secret"*' gavel generate problems/lawless --test secret
}

check_hunts() {
    expect 'a right program passes' 0 '*passed 30 of 30 tests*' gavel test problems/sum right.c
    expect 'a wrong one is shrunk' 0 '\["WA","1\\n77\\n",\[\],\["twin"\]\]' \
        stress '[.verdict, .input, .hints, [.clues[].kind | select(. == "twin")]]' problems/sum wrong.c
    expect 'the report names the folder' 1 '*gavel stress sum --problems problems --seed 1 wrong.c*gavel test sum --problems problems wrong.c --input *' \
        gavel stress sum wrong.c --problems problems --seed 1
    folder unchecked validator.c
    expect 'without a validator' 0 '\[true,"*smallest failing input*no validator*"\]' \
        stress '[(.input | test("^2[0-9]\n")), .advice]' problems/unchecked wrong.c
    folder word validator.c sample_1.in sample_1.out testcase_big.txt
    program problems/word/generator.c 'printf("%.*s\n\n", 1 + atoi(argv[1]) % 20, "abcdefghijklmnopqrst");'
    program mine.c 'puts("1");'
    expect 'the shortest word, and its empty line' 0 '"a\\n\\n"' stress .input problems/word mine.c
    folder fixed generator.c
    expect 'without a generator' 0 'No failure on * tests. The problem has no generator.*' gavel stress problems/fixed right.c
    program mine.c 'puts("6");'
    expect 'constant' 0 '*You print 6 whatever*' stress .clues problems/sum mine.c
    program mine.c 'for (;;);'
    expect 'hang' 0 '*"hang"*' stress .clues problems/fixed mine.c
    program mine.c 'printf("%d\n", getpid() + 1000);'
    expect 'flaky' 0 '*"flaky"*' stress .clues problems/sum mine.c
    folder echo validator.c generator.c sample_1.in sample_1.out
    program problems/echo/correct.c 'puts("yes");'
    program problems/echo/validator.c 'long n; return scanf("%ld", &n) != 1 || n < 1;'
    echo 4000000000 >problems/echo/testcase_big.txt
    program mine.c 'long n; scanf("%ld", &n); while (clock() < n / 100); puts("yes");'
    expect 'slow' 0 '*"slow"*' stress .clues problems/echo mine.c --shrink-seconds 0
}

check_cache() {
    local compiler
    compiler=$(command -v gcc)
    mkdir bin headers
    printf '#!/bin/sh\necho >>"%s/compiled"\nexec "%s" "$@"\n' "$scratch" "$compiler" >bin/gcc
    chmod +x bin/gcc
    ln -s "$(command -v as)" "$(command -v ld)" bin/
    counted() { PATH=$scratch/bin "$GAVEL" solve problems/bare input --cache small "$@" && wc -l <compiled; }

    for _ in 1 2 3 4; do counted --lang en >/dev/null & done
    wait
    expect 'four at once compile once' 0 $'12\n1' counted
    printf junk | dd of="$(echo small/*)" bs=1 seek=5000 conv=notrunc status=none
    expect 'a damaged entry is made again' 0 $'12\n2' counted
    rm -r small
    expect 'so is a deleted cache' 0 $'12\n3' counted

    sed -i 's/^enum { SKIPPED.*/#include <skip.h>/' problems/bare/correct.c
    expect 'a missing header' 2 '*includes skip.h*--include DIR' counted
    echo '#include "deep.h"' >headers/skip.h
    echo 'enum { SKIPPED = 5 };' >headers/deep.h
    expect '--include' 0 $'7\n*' counted --include headers
    echo 'enum { SKIPPED = 7 };' >headers/deep.h
    touch small/mine.txt
    expect 'a changed header' 0 $'5\n*' counted --include headers --cache-size "$(($(cat small/* | wc -c) * 3 / 4))"
    if [ "$(id -u)" = 0 ]; then
        install -d -o nobody -m 777 "tmp/gavel-cache-0"
        expect "another user's cache" 2 '*another user owns it*--cache' env -u GAVEL_CACHE "$GAVEL" solve problems/sum input
        rmdir tmp/gavel-cache-0
    fi
    expect 'the cache keeps to its size, and to its own files' 0 $'2\nsmall/mine.txt' sh -c 'ls small | wc -l; ls small/*.txt'
}

check_verify() {
    results() { json '[.ok, (.checks[] | select(.result != "ok") | .file + ": " + .message)]' verify "problems/$1" --seeds 3; }

    cp wrong.c problems/sum/rejected.c
    expect 'a sound problem' 0 '*ok *rejected.c*fails, as it should*No fault was found.' gavel verify problems/sum
    expect 'a compile error' 1 '*failed *correct.c*does not compile*' gavel verify problems/misspelt
    expect 'an illegal input' 0 '\[false,"generator.c: *illegal*"\]' results lawless
    folder faulty
    cp right.c problems/faulty/rejected_not.c
    sed 's/SKIPPED = -1/SKIPPED = 100/' right.c >problems/faulty/correct_too.c
    touch problems/faulty/correct.kt
    program problems/faulty/generator_pid.c 'printf("2\n%d %d\n", getpid() % 97, getpid() % 89);'
    expect 'each fault under its file' 0 '\[false,"correct.kt: is not one source*","correct_too.c: WA on testcase_big.txt*from correct.c*","generator_pid.c: *two different inputs*","rejected_not.c: fails none*"\]' \
        results faulty
    folder idle generator.c sample_1.out testcase_big.txt && echo oops >problems/idle/correct.c && cp wrong.c problems/idle/rejected.c
    touch problems/idle/validate.c && echo 합 | iconv -t CP949 >problems/idle/description.md
    expect 'what cannot be used' 0 '\[false,"correct.c: *","description.md: is not UTF-8*","rejected.c: *could not be tried*","validate.c: is not used*"\]' \
        results idle
    folder misanswered && echo 7 >problems/misanswered/sample_1.out
    expect 'a wrong stored answer' 0 '\[false,"correct.c: WA on sample_1.in*sample_1.out*"\]' results misanswered
}

check_new() {
    expect 'a new problem' 0 '*gavel verify mine*gavel stress ./mine mine/rejected.py' gavel new mine
    expect 'not over another' 2 '*new or an empty folder*' gavel new mine
    if ! command -v python3 >/dev/null; then
        echo 'skipped: the new problem, because there is no python3'
        return
    fi
    expect 'it is sound' 0 '*No fault was found.' gavel verify mine
    expect 'its wrong solution is caught' 0 '"1\\n-1\\n"' stress .input ./mine mine/rejected.py
    expect 'a refusal in Python' 1 'gavel: line 2: 1001 is not from*' with '1\n1001\n' solve ./mine
    cp -r mine typo && echo 'integrs()' >typo/validator.py
    expect "a validator's own bug" 2 '*is at fault: validator.py*NameError*' gavel validate ./typo input
    printf 'import re\nre.match("[0-9]", input()).group()\n' >typo/validator.py
    expect 'an exception that a typed input causes' 1 '*could not read this input: AttributeError*' with 'x\n' validate ./typo
    echo 'raise ValueError("x" * 9000)' >mine/checker.py
    expect "a checker's exception is no verdict" 2 '*is at fault: checker.py*ValueError*' gavel judge ./mine input input
}

check_names
check_operations
check_checkers
check_faults
check_hunts
check_cache
check_verify
check_new
expect 'no scratch folder is left' 0 '' find tmp -mindepth 1 -type d
