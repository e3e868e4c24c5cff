#!/usr/bin/env bash
# A folder's full-size tests: what they catch, and that they fail no right program.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"

json() { "$GAVEL" "${@:2}" --json | jq -c "$1"; }
stress() { json "$1" stress "${@:2}" --seed 1 --seconds 0; }

# summing FILE TYPE [STEP]: a program that sums a list in that type, and does STEP for each value.
summing() {
    program "$1" "static int seen[100000]; int n; $2 sum = 0; scanf(\"%d\", &n);
        for (int i = 0; i < n; i++) { scanf(\"%d\", seen + i); sum += seen[i]; ${3-} }
        printf(\"%ld\\n\", (long)sum);"
}

mkdir problems/long
echo 'timeLimitMs: 300' >problems/long/metadata.yaml
summing problems/long/correct.c long
program problems/long/generator.c 'srand(atoi(argv[1])); int n = 1 + rand() % 6; printf("%d\n", n);
    while (n--) printf("%d%c", 1 + rand() % 9, n ? 32 : 10);'
program problems/long/validator.c 'long n, a; if (scanf("%ld", &n) != 1 || n < 1 || n > 100000) return 1;
    while (n--) if (scanf("%ld", &a) != 1 || a < 1 || a > 1000000000) return 1;
    return scanf("%ld", &a) != EOF;'

check_what_they_catch() {
    summing mine.c int 'sum += seen[i] == 3;'
    expect 'a small failure does not wait for them' 0 '\["WA",20\]' json '[.verdict, (.tests | length)]' test problems/long mine.c
    expect 'a right program' 0 '\["AC",true,300,true,true\]' json \
        '[.verdict, .full_size, .time_limit_ms, .input_bytes > 1000000, any(.tests[]; .name | startswith("max-"))]' \
        test problems/long problems/long/correct.c
    summing mine.c int
    expect 'an overflow ends at three values' 0 '\["WA","3"\]' stress '[.verdict, (.input | split("\n")[0])]' problems/long mine.c
    summing mine.c long 'sum += i == 5000;'
    expect 'a small array ends at about its size' 0 '\["WA",true,true\]' stress \
        '[.verdict, (.input | split("\n")[0] | tonumber | . > 5000 and . < 5200), (.description | test("5,[01]"))]' problems/long mine.c
    summing mine.c long 'for (volatile int j = 0; j < i; j++);'
    expect 'a slow program has its times' 0 '\["TLE",100000,300,true\]' stress \
        '[.verdict, (.clues[] | select(.kind == "slow") | .size, .time_limit_ms, (.times | length > 1))]' problems/long mine.c
    expect 'and a report that is short' 1 $'*The input is large: *100,000*.\nInput:\n    100000\n*it took*s at *[0-9],[0-9][0-9][0-9], *over 0.3 s at *' \
        "$GAVEL" test problems/long mine.c
}

check_sizes() {
    first_line() { "$GAVEL" generate problems/long "$@" | head -n 1; }
    expect 'max' 0 100000 first_line --size max
    expect 'large' 0 10000 first_line --size large
    expect 'by name' 0 100000 first_line --test max-random
    expect 'they repeat' 0 "$("$GAVEL" generate problems/long --test max-random | cksum)" \
        sh -c "'$GAVEL' generate problems/long --test max-random --cache other | cksum"
    expect 'verify lists them' 0 $'*made    max-random*Bounds reached: 100,000; 1,000,000,000.\nPrograms are tried at*' \
        "$GAVEL" verify problems/long --seeds 2
}

check_doubts() {
    dropped() { json '[.made[].dropped // empty] | unique' verify "problems/$1" --seeds 1; }
    local name
    for name in overflowing wrapping disputed strained; do cp -r problems/long "problems/$name"; done

    summing problems/overflowing/correct.c int
    expect 'a solution that overflows' 0 '\["correct.c has undefined behaviour on it"\]' dropped overflowing
    expect 'fails no right program' 0 '"AC"' json .verdict test problems/overflowing problems/long/correct.c
    program problems/overflowing/generator.c 'puts("3\n1000000000 1000000000 1000000000");'
    expect "nor on its generator's input" 2 '*is at fault: correct.c overflows on the input*' "$GAVEL" test problems/overflowing problems/long/correct.c
    summing problems/wrapping/correct.c unsigned
    expect 'nor does one that wraps' 0 '\["AC",false\]' json '[.verdict, .full_size]' test problems/wrapping problems/long/correct.c
    cp -r problems/long problems/signed
    sed -i 's/a < 1 ||/a < -1000 ||/; s/100000)/10)/' problems/signed/validator.c
    summing mine.c long 'sum = sum < 0 ? (unsigned)sum : sum;'
    expect 'but a program that wraps is wrong' 0 '"WA"' json .verdict test problems/signed mine.c
    summing problems/disputed/correct_too.c long 'sum += i == 99999;'
    expect 'solutions that disagree' 0 '\["correct_too.c gives another answer"\]' dropped disputed
    summing problems/strained/correct.c long 'for (volatile int j = 0; j < i; j++);'
    expect 'a solution that is slow itself' 0 '*passed*tests. None is known to be of full size*' \
        "$GAVEL" test problems/strained problems/strained/correct.c
    summing problems/strained/correct.c long 'if (n > 9 && seen[0] != 1000000000) abort();'
    { echo 100000 && yes 1000000000 | head -n 100000 | paste -sd ' '; } >problems/strained/large.in
    expect "a folder's own large test counts" 0 true json .full_size test problems/strained problems/long/correct.c
}

check_python() {
    if ! command -v pypy3 >/dev/null; then
        echo 'skipped: PyPy, since pypy3 is not installed'
        return
    fi
    printf 'import sys\nn = int(input())\nwhile n > 9999 and sys.implementation.name != "pypy": pass\nprint(sum(map(int, input().split())))\n' >mine.py
    expect 'what passes as PyPy' 0 '\["TLE","pypy"\]' stress '[.verdict, .notes[].id]' problems/long mine.py --time-scale 0.3
    expect "Baekjoon's allowances" 0 '\["pypy",2900,655360\]' stress '[.language, .time_limit_ms, .memory_limit_kb]' \
        problems/long mine.py --language pypy
}

check_what_they_catch
check_sizes
check_doubts
check_python
