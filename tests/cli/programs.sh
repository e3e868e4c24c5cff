#!/bin/sh
# gavel test and gavel stress, on right programs, wrong ones and unruly ones.
# shellcheck disable=SC2016 # The programs' own shells, and jq, expand what is in single quotes.
set -eu

misbehave=$(dirname "$GAVEL")/tests/cli/misbehave
learner=$(dirname "$GAVEL")/tests/cli/learner
TMPDIR=$(mktemp -d)
export TMPDIR LC_ALL=C
trap 'rm -rf "$TMPDIR"' EXIT
mkdir "$TMPDIR/folder"
cd "$TMPDIR/folder"
reply=$TMPDIR/reply

fail() {
    echo "FAIL: $*" >&2
    head -c 4000 "$reply" >&2
    exit 1
}

# gives STATUS ARGUMENT...: runs gavel, and keeps all that it prints.
gives() {
    expected=$1
    shift
    status=0
    "$GAVEL" "$@" >"$reply" 2>&1 || status=$?
    [ "$status" = "$expected" ] || fail "gavel $* gave $status, not $expected"
}

says() {
    grep -qF -- "$1" "$reply" || fail "expected \"$1\""
}

holds() {
    jq -e "$1" "$reply" >/dev/null || fail "expected $1"
}

# first_run VERDICT [OPTION...] -- COMMAND...: the verdict on the first input, at the cost of few runs.
first_run() {
    verdict=$1
    shift
    gives 1 stress adult-shark --json --jobs 1 --shrink-seconds 0 "$@"
    holds ".verdict == \"$verdict\" and .runs == 1"
}

all_gone() {
    [ $# -gt 0 ] || fail "no process was started"
    for pid in "$@"; do
        [ ! -e "/proc/$pid" ] || fail "process $pid was left behind"
    done
}

check_right_programs() {
    gives 0 test adult-shark --json -- "$learner"
    holds '.verdict == "AC" and (.tests | length >= 30 and all(.verdict == "AC"))'
    gives 0 stress adult-shark --json --seconds 0.3 -- "$learner"
    holds '.found == false and .runs > 0'
    gives 0 stress adult-shark --seconds 0 -- sh -c '"$0" </dev/stdin; yes | head -99999 >&2' "$learner"
    gives 0 stress adult-shark --seconds 0 -- "$misbehave" recurse "$learner"
}

check_wrong_answers() {
    gives 1 test adult-shark -- "$learner" trap-limit-1000
    says "WA   trap-limit-1000"
    says "[trap-limit-1000]"
    says "gavel generate adult-shark --test trap-limit-1000"
    gives 1 test adult-shark --json -- true
    holds '.verdict == "WA" and .passed == 0 and (.hints[0].id | startswith("slip-"))'
    first_run WA -- printf '\377\376\061'
}

# The largest inputs are megabytes, which `true` never reads and `cat` echoes as it reads.
check_large_inputs() {
    gives 1 test hamiltonian-tour --json -- cat
    holds 'all(.tests[]; .verdict == "WA")'
    gives 1 test hamiltonian-tour --json -- true
    holds 'all(.tests[]; .verdict == "WA")'
    holds '.tests | map(.memory_kb) | max < min + 2048' # gavel's own growth is not the program's
}

check_limits() {
    first_run OLE -- yes
    first_run MLE --memory-scale 0.1 -- "$misbehave" hoard
    says --memory-scale
    first_run MLE --memory-scale 0.1 -- sh -c '"$0" hoard; true' "$misbehave"
    gives 1 test adult-shark --json --time-scale 0.02 -- sh -c '"$0" spin & wait' "$misbehave"
    holds '.verdict == "TLE" and (.tests | length == 3) and .skipped > 0'
    says "of CPU time"
    holds '.clues[0].kind == "hang" and (tostring | contains("--time-scale") | not)'
}

check_crashes() {
    gives 1 stress adult-shark --shrink-seconds 0 -- "$misbehave" crash
    says SIGSEGV
    says '\x1b[2Jlast words'
    ! grep -q "noise 1$" "$reply" || fail "expected only the end of standard error"
    first_run RTE -- sh -c '"$0"; exit 3' "$learner"
    says "exit status 3"
}

# shellcheck disable=SC2046 # The file is a list of numbers.
check_no_process_is_left() {
    pids=$TMPDIR/pids
    first_run TLE --time-scale 0.05 -- \
        sh -c '[ ! -e "$0" ] || exit 1; sleep 60 & echo $! $$ >"$0"; wait' "$pids"
    all_gone $(cat "$pids")
    first_run WA -- "$misbehave" escape
    all_gone $(jq -r .stderr "$reply")

    for signal in INT TERM KILL; do
        rm "$pids"
        env --default-signal=INT "$GAVEL" test adult-shark --time-scale 50 -- \
            sh -c 'sleep 60 & echo $! $$ >"$0"; wait' "$pids" >"$reply" &
        running=$!
        until [ -s "$pids" ]; do sleep 0.05; done
        kill -s "$signal" "$running"
        ! wait "$running" || fail "SIG$signal gave status 0"
        # Killed outright, gavel cannot wait for the clearing up.
        [ "$signal" != KILL ] ||
            timeout 10 sh -c 'for pid; do while [ -e "/proc/$pid" ]; do sleep 0.05; done; done' \
                sh $(cat "$pids")
        all_gone $(cat "$pids")
    done
}

check_output_is_judged_as_bytes() {
    first_run WA -- sh -c 'printf "\357\273\277"; "$0"' "$learner"
    says "byte order mark"
    first_run WA -- sh -c '"$0"; printf "\302\240"' "$learner"
    says "no-break space"
    first_run WA -- sh -c '"$0" | iconv -t UTF-16' "$learner"
    gives 0 stress adult-shark --seconds 0 -- sh -c '"$0"; printf " \t\r\n"' "$learner"
}

# shellcheck disable=SC3045 # dash and bash both have ulimit -s.
check_a_low_stack_limit_is_named() (
    ulimit -s 8192
    first_run RTE -- "$misbehave" recurse "$learner"
    says "hard stack limit is 8 MB"
)

# The program fails its first input, and hangs on the next, which shrinking gives it.
check_interrupted_shrinking() {
    mark=$TMPDIR/mark
    env --default-signal=INT "$GAVEL" stress adult-shark --jobs 1 --time-scale 50 -- \
        sh -c 'if [ -e "$0" ]; then echo >"$0"; sleep 60; fi; : >>"$0"; echo 12345' "$mark" >"$reply" &
    running=$!
    until [ -s "$mark" ]; do sleep 0.05; done
    kill -s INT "$running"
    status=0
    wait "$running" || status=$?
    [ "$status" = 1 ] || fail "Ctrl-C gave status $status"
    says "Interrupted"
    says "    12345"
}

check_unwritable_reports() {
    mkfifo "$TMPDIR/pipe"
    for redirection in '>/dev/full' '>&-' '3<>"$2" >"$2" 3<&-'; do
        status=0
        sh -c 'exec "$0" stress adult-shark --seconds 0 -- "$1" '"$redirection" \
            "$GAVEL" "$learner" "$TMPDIR/pipe" 2>"$reply" || status=$?
        [ "$status" = 2 ] || fail "$redirection gave status $status"
    done
}

check_usage() {
    for command in test stress; do
        gives 2 "$command" adult-shark -- ./no-such-program
        says "cannot run './no-such-program'"
        gives 2 "$command" adult-shark -- "$reply"
        gives 2 "$command" adult-shark "$learner"
        gives 2 "$command" adult-shark --time-scale 0 -- "$learner"
    done
}

# No stored case shows this bug, so the seed decides the finding.
check_finding() {
    for jobs in 1 5; do
        gives 1 stress adult-shark --json --seed 7 --jobs "$jobs" --shrink-seconds 600 -- \
            "$learner" unlisted-twentieth-column
        jq 'del(.search_ms, .hints)' "$reply" >"$TMPDIR/finding-$jobs"
    done
    cmp "$TMPDIR/finding-1" "$TMPDIR/finding-5"
    holds '.verdict == "WA" and (.input | test("^20 2 "))'
    jq -j .input "$reply" >"$TMPDIR/input"
    [ "$("$GAVEL" solve adult-shark "$TMPDIR/input")" = "$(jq -j .expected "$reply")" ] ||
        fail "expected is not the right output"
    [ "$("$learner" unlisted-twentieth-column <"$TMPDIR/input")" = "$(jq -j .actual "$reply")" ] ||
        fail "actual is not the program's output"
}

check_printed_commands() {
    gives 1 stress adult-shark --lang ko -- sh -c "'$learner' trap-limit-1000"
    says "[trap-limit-1000]"
    says "오답입니다"
    [ "$(sh -c "$(grep ' < ' "$reply")")" = -1 ] || fail "the saved input does not repeat the run"
    tail -n 3 "$reply" | grep -q '^    http://localhost:8080/#problem=adult-shark&input=.*&mistake=trap-' ||
        fail "expected the playground's link near the end"
    PATH=$(dirname "$GAVEL"):$PATH sh -c "$(tail -n 5 "$reply" | head -n 1)" | grep -q '^#0 start' ||
        fail "expected the command that traces the input before it"
    first=$(head -n 1 "$reply")
    again=$(PATH=$(dirname "$GAVEL"):$PATH sh -c "$(grep ' gavel stress ' "$reply")" | sed -n 1p)
    [ "$again" = "$first" ] || fail "the repeated search gave: $again"
}

check_right_programs
check_wrong_answers
check_large_inputs
check_limits
check_crashes
check_no_process_is_left
check_output_is_judged_as_bytes
check_a_low_stack_limit_is_named
check_interrupted_shrinking
check_unwritable_reports
check_usage
check_finding
check_printed_commands
[ -z "$(ls -A)" ] || fail "files were left in the working folder: $(ls -A)"
