#!/usr/bin/env bash
# POST /run and gavel run: a program on tests of one's own.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"

program echo.c 'for (int c; (c = getchar()) != EOF;) putchar(c);'
program hex.c 'for (int c; (c = getchar()) != EOF;) printf("%02x", c);'
program moods.c 'int c = getchar(); puts("1"); fflush(stdout);
    if (c == 116) for (;;); if (c == 120) return 3; if (c == 115) return *(volatile int *)0;
    if (c == 109) for (;;) *(volatile char *)malloc(4096) = 1;'
mkdir tests
for name in 1 2 10; do echo "$name" >"tests/$name.in"; done
printf '\xef\xbb\xbf1\r\n' >tests/1.out
echo 2 >tests/2.ans
echo 11 >tests/10.out

expect 'the output is the program'\''s' 0 $'2\n5 7\nAccepted (AC)*' "$GAVEL" run echo.c --input input
expect 'a folder of tests' 1 $'AC  *1.in*\nAC  *2.in*\nWA  *10.in*found "10"\n\n*passed 2 of 3 tests.' "$GAVEL" run echo.c --tests tests
expect 'a tolerance' 0 '*"passed":3*' "$GAVEL" run echo.c --tests tests --tolerance 0.1 --json
expect 'in Korean' 1 '*3개 중 2개*' "$GAVEL" run echo.c --tests tests --lang ko
expect 'a time limit' 1 '*more than 0.05 s*' "$GAVEL" run moods.c --time-limit-ms 50 <<<t
expect 'a compile error' 1 '*(CE)*' "$GAVEL" run problems/misspelt/correct.c --input input
program blank.c 'for (int i = 0; i < 2000000; i++) puts(""); puts(" 2");'
expect 'millions of empty lines' 0 '*"verdict":"AC"*' "$GAVEL" run blank.c --input tests/2.in --expected tests/2.ans --json
rm tests/2.ans
expect 'an input without an answer' 2 '*tests/2.in has no .out or .ans*' "$GAVEL" run echo.c --tests tests

have_runners 'POST /run' || exit 0
start_server "$GAVEL" serve --port 0
expect 'it needs runners' 0 '*not_enabled*' curl -s -F source=@echo.c "$server_address/run"
start_server "$GAVEL" serve --port 0 --runners 1 --submit-timeout 20

# run FILE FIELDS FILTER: the fields are jq's.
run() {
    jq -n --rawfile source "$1" "{\$source, language: \"c\"} + $2" | curl -s --data-binary @- "$server_address/run" | jq -rc "$3"
}

expect 'the input arrives byte for byte' 0 efbbbf61200d0a00e290800a0a run hex.c '{input: "\ufeffa \r\n\u0000\u2400\n\n"}' .actual
printf '\xff\xfe\0 ' >bytes
expect 'from a form too' 0 '*"actual":"fffe0020"*' curl -s -F source=@hex.c -F input=@bytes "$server_address/run"
expect 'no test at all' 0 '\["AC","",0]' run echo.c '{input: null}' '[.verdict, .actual, .exit_status]'
expect 'an empty answer is an answer' 0 WA run echo.c '{input: "1", expected: ""}' .verdict
expect 'real numbers' 0 'AC AC WA WA' run echo.c \
    '{tolerance: 1e-6, tests: [["1.000000", "1.0"], ["2000001", "2e6"], ["1.00001", "1"], ["nan", "1"]] | map({input: .[0], expected: .[1]})}' \
    '[.results[].verdict] | join(" ")'
expect 'each test has its result' 0 'WA 1 AC:0 WA:0 RTE:3 RTE:-11 MLE:-9' run moods.c \
    '{memory_limit_mb: 16, tests: ([{expected: "1"}, {expected: "2"}] + ("xsm" / "" | map({input: .})))}' \
    '[.verdict, .passed, (.results[] | "\(.verdict):\(.exit_status // -.signal)")] | join(" ")'
expect 'the time limit is exact' 0 $'more than 0.05 s of CPU time 1' run moods.c '{input: "t", time_limit_ms: 50}' '"\(.detail) \(.actual)"'
echo 'while True: pass' >endless.py
command -v python3 >/dev/null &&
    expect 'in Python too' 0 'more than 0.2 s of CPU time' run endless.py '{language: "python", time_limit_ms: 200}' .detail
expect 'a compile error' 0 'CE 1 true' run problems/misspelt/correct.c '{}' '"\(.verdict) \(.source_line) \(.compiler | contains("oops"))"'

program noisy.c 'for (int i = 0; i < 200000; i++) { fprintf(stderr, i % 4 ? "" : "가%d\n", i); printf("%9d", i); }'
expect 'long texts are cut' 0 'true 1048576 가0 가199996 true' run noisy.c '{}' \
    '"\(.truncated) \(.actual | length) \(.stderr / "\n" | "\(.[0]) \(.[-2])") \(.stderr | utf8bytelength | . > 65500 and . <= 65536)"'

expect 'too much time' 0 '*10000 (--max-run-time)*' run echo.c '{time_limit_ms: 10001}' .detail
expect 'too much memory' 0 '*1024 (--max-run-memory)*' run echo.c '{memory_limit_mb: 1025}' .detail
expect 'too many tests' 0 '*at most 200*' run echo.c '{tests: [range(201) | {}]}' .detail
head -c 17M /dev/zero | tr '\0' 1 >large
expect 'too large a test' 0 '*at most 16 MiB*' curl -s -F source=@echo.c -F input=@large "$server_address/run"
expect 'a misspelt field' 0 /tests/1/output run echo.c '{tests: [{}, {output: "1"}]}' .pointer
expect 'both forms' 0 400 run echo.c '{input: "", tests: [{}]}' .status
expect "another site's page" 0 '*forbidden*' curl -s -H 'Origin: https://example.org' -F source=@echo.c "$server_address/run"
expect 'progress' 0 '{"phase":"queue"*"verdict":"AC"*' curl -s -H 'Accept: application/x-ndjson' -F source=@echo.c "$server_address/run"
expect 'metrics' 0 '*gavel_submissions_total{language="c",verdict="TLE"} 1*' curl -s "$server_address/metrics"

# What a grade rests on.
program children.c 'signal(17, (void *)1); for (int i = 0; i < 100; i++) {
    if (!fork()) { while (clock() < 4000); _exit(0); } wait(0); }'
expect 'children that nobody waits for are charged' 0 TLE run children.c '{time_limit_ms: 200}' .verdict
program hoard.c 'char seen[99] = ""; FILE *kept = fopen("kept", "a+"); fgets(seen, 99, kept); printf("%s", seen);
    fgets(seen, 99, stdin); fputs(seen, kept); printf("%s", seen); fcntl(0, 4, 02000);'
expect "no test's input reaches the next" 0 'first other' run hoard.c '{tests: [{input: "first"}, {input: "other"}]}' '[.results[].actual] | join(" ")'
# shellcheck disable=SC2016 # the program's shell expands these
program snoop.c 'return system("grep -rhs SECRET[0-9] . .. ../.. /proc/$PPID/fd/ /proc/$PPID/environ /dev/fd/; cat /dev/stdin; ls /proc") < 0;'
expect 'nor can it find an answer, or a later input' 0 own run snoop.c \
    '{tests: [{input: "own", expected: "SECRET1"}, {input: "SECRET2"}]}' '.results[0].actual'

start_server "$GAVEL" serve --port 0 --runners 1 --submit-timeout 2
program nap.c 'if (getchar() > 0) usleep(900000);'
expect 'tests that the time does not do for' 0 'UNFINISHED UNFINISHED 9' run nap.c '{tests: [range(9) | {input: "z"}]}' \
    '"\(.verdict) \(.results[-1].verdict) \(.results | length)"'
