# shellcheck shell=bash
# For the tests of Judge0's routes. They go to $base, with curl's options in `as`.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "${BASH_SOURCE[0]}")/folder_harness.sh"

base=
as=()

# ask PATH FILTER [CURL'S OPTIONS]: prints the status, and the filtered reply.
ask() {
    curl -s -o "$scratch/reply" -w '%{http_code} ' "${as[@]}" "${@:3}" "$base/judge0/$1" && jq -rc "$2" "$scratch/reply"
}

# post PATH FILE BODY FILTER: the body is jq's, and `.` in it is a submission of that C file.
post() {
    jq -n --rawfile source_code "$2" "{\$source_code, language_id: 50} | $3" |
        ask "$1" "$4" -H 'Content-Type: application/json' --data-binary @-
}

# token_of FILE [FIELDS]
token_of() { post submissions "$1" ". + ${2-null}" .token | cut -d' ' -f2; }

program echo.c 'for (int c; (c = getchar()) != EOF;) putchar(c);'
program asleep.c 'int seconds; scanf("%d", &seconds); sleep(seconds); puts("awake");'
