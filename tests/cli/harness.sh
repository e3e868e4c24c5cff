# shellcheck shell=bash
# For the shell tests: a scratch folder, checks that print TAP-like lines, and daemons.
set -u
GAVEL=${GAVEL:-$PWD/gavel}
SOURCE_DIR=${SOURCE_DIR:-$PWD/..}
export LC_ALL=C.UTF-8

scratch=$(mktemp -d)
failures=0

finish() {
    local status=$? pid
    for pid in $(jobs -p); do
        kill "$pid" 2>/dev/null
    done
    wait
    rm -rf "$scratch"
    [ "$status" -eq 0 ] && [ "$failures" -eq 0 ] || exit 1
}
trap finish EXIT

# expect NAME STATUS PATTERN COMMAND...: the command exits so, and all that it prints matches the
# shell pattern.
expect() {
    local name=$1 wanted=$2 pattern=$3 output status
    shift 3
    output=$("$@" 2>&1)
    status=$?
    # shellcheck disable=SC2053 # it is a pattern
    if [ "$status" -eq "$wanted" ] && [[ $output == $pattern ]]; then
        echo "ok - $name"
    else
        printf 'not ok - %s\nexit status %d, output:\n%s\n' "$name" "$status" "$output"
        failures=$((failures + 1))
    fi
}

# have_runners WHAT: false, and says that WHAT is skipped, if this kernel has no Landlock. It asks the
# kernel and not gavel, or a fault in gavel's runners would skip the tests of them. In CI it fails.
have_runners() {
    printf '#include <sys/syscall.h>\n#include <unistd.h>\nint main(void) { return syscall(SYS_landlock_create_ruleset, 0, 0, 1) < 1; }\n' |
        cc -x c -o "$scratch/landlock" - && "$scratch/landlock" && return
    echo "skipped: $1, because this kernel has no Landlock"
    [ -z "${CI-}" ] || failures=$((failures + 1))
    return 1
}

# start_server COMMAND...: starts what says "listening on http://..." when it is ready, and sets
# server_pid and server_address (HOST:PORT). The rest of its log is read and dropped.
start_server() {
    local log
    log=$(mktemp -p "$scratch")
    "$@" 2> >(head -n 1 >"$log" && exec cat >/dev/null) &
    # shellcheck disable=SC2034 # for the caller
    server_pid=$!
    for _ in $(seq 600); do
        server_address=$(sed -n 's|^listening on http://||p' "$log")
        [ -z "$server_address" ] || return 0
        sleep 0.05
    done
    cat "$log"
    exit 1
}

# free_address: sets that variable to an address on which nothing listens.
free_address() {
    start_server "$GAVEL" serve --port 0
    kill -KILL "$server_pid"
    wait "$server_pid" 2>/dev/null
    # shellcheck disable=SC2034 # for the caller
    free_address=$server_address
}

# eventually PATTERN COMMAND...: repeats the command until it prints a line that matches.
eventually() {
    for _ in $(seq 600); do
        "${@:2}" 2>&1 | grep -q "$1" && return
        sleep 0.05
    done
    "${@:2}"
    return 1
}
