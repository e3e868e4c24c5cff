#!/usr/bin/env bash
# Runs the real HAProxy configuration in front of three replicas on loopback, and restarts them one
# at a time under load. No request may fail.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/../cli/harness.sh"
export GAVEL_DRAIN_DELAY=2 GAVEL_TRUSTED_PROXY=127.0.0.1 # as in compose.yaml

for replica in 1 2 3; do
    start_server "$GAVEL" serve --port 0
    pids[replica]=$server_pid
    addresses[replica]=$server_address
done
free_address
addresses[0]=$free_address

LISTEN=${addresses[0]} REPLICA_1=${addresses[1]} REPLICA_2=${addresses[2]} REPLICA_3=${addresses[3]} \
    RUNNER_1=${addresses[1]} RUNNER_2=${addresses[2]} \
    haproxy -db -f "$SOURCE_DIR/deploy/compose/haproxy.cfg" 2>"$scratch/haproxy.log" &
expect 'HAProxy answers' 0 '*' \
    curl -fs --retry 20 --retry-connrefused --retry-delay 1 "http://${addresses[0]}/readyz"

# load NAME CONNECTIONS: posts one of mecho's tests until it is interrupted.
load() {
    "$GAVEL" generate mecho --test "$1" >"$scratch/$1.in"
    wrk -t1 -c"$2" -d120s --timeout 30s -s "$SOURCE_DIR/bench/post.lua" \
        "http://${addresses[0]}/solve/mecho" -- "$scratch/$1.in" >"$scratch/$1.report" &
    loads+=($!)
}

load example-1 16
load max-01 4 # too large for HAProxy to retry, so these depend on the draining alone
sleep 1
for replica in 1 2 3; do
    kill "${pids[replica]}"
    wait "${pids[replica]}"
    expect "replica $replica drains and exits 0" 0 '' test $? -eq 0
    start_server "$GAVEL" serve --port "${addresses[replica]##*:}"
    sleep 1.5
done
kill -INT "${loads[@]}"
wait "${loads[@]}"

expect 'HAProxy saw each replica go and return' 0 3 grep -c '^<.>Server replicas/.* is UP' "$scratch/haproxy.log"
for report in "$scratch"/*.report; do
    grep 'requests in' "$report"
    expect "${report##*/} has requests" 0 '* [1-9]* requests in*' cat "$report"
    expect "${report##*/} has no failure" 1 '' grep -E 'Non-2xx|Socket errors' "$report"
done
