#!/usr/bin/env bash
# Two runner replicas share their results through a real Redis, behind the real HAProxy configuration.
# shellcheck source=tests/cli/judge0_harness.sh
. "$(dirname "$0")/../cli/judge0_harness.sh"

have_runners 'replicas that share results' || exit 0
free_address
store=$free_address
start_store() {
    redis-server --bind 127.0.0.1 --port "${store#*:}" --requirepass 'p@ss' --appendonly yes --dir "$scratch" >/dev/null &
    store_pid=$!
}

# start_replica NUMBER PORT: each lists the keys in another order.
start_replica() {
    printf '%s\n' "other-$1" sesame | sort "$([ "$1" = 1 ] && echo -r || echo -f)" >"keys-$1"
    start_server "$GAVEL" serve --port "$2" --runners 1 --api-keys-file "keys-$1" --results "redis://:p%40ss@$store/3"
    pids[$1]=$server_pid addresses[$1]=$server_address
}

expect 'a bad URL is not shown' 2 '*--results must be redis://*TLS' "$GAVEL" serve --runners 1 --results rediss://:p@host
start_replica 1 0
start_replica 2 0
free_address
proxy=$free_address
LISTEN=$proxy REPLICA_1=${addresses[1]} REPLICA_2=${addresses[2]} REPLICA_3=${addresses[2]} RUNNER_1=${addresses[1]} \
    RUNNER_2=${addresses[2]} haproxy -db -f "$SOURCE_DIR/deploy/compose/haproxy.cfg" 2>/dev/null &
as=(-H 'X-Auth-Token: sesame')

base=${addresses[1]}
expect 'without the store' 0 '503 *not available*' post submissions echo.c . .error
expect 'the rest works' 0 '*"verdict":"AC"*' curl -s "${as[@]}" -F source=@echo.c "$base/run"
start_store
for base in "${addresses[@]}" "$proxy"; do
    expect 'the store is found' 0 '' eventually '^404' ask submissions/x .error
done

kept=$(token_of echo.c '{stdin: "kept"}')
for base in "${addresses[@]}" "$proxy"; do
    expect 'any replica answers' 0 '' eventually '^200 kept kept' ask "submissions/$kept?fields=stdin,stdout" '"\(.stdin) \(.stdout)"'
done
expect 'waiting' 0 '201 now' post 'submissions?wait=true' echo.c '.stdin = "now"' .stdout
expect "another's key" 0 '*404*' curl -s -H 'X-Auth-Token: other-1' "${addresses[1]}/judge0/submissions/$kept"
expect 'the store has no key and no token' 1 '' grep -rlE "sesame|$kept" appendonlydir

base=${addresses[1]}
token=$(token_of asleep.c '{stdin: 1}')
kill "${pids[1]}"
wait "${pids[1]}"
start_replica 1 "${addresses[1]#*:}"
expect 'a replica finishes its work, and answers after a restart' 0 '200 3' ask "submissions/$token" .status.id

token=$(token_of asleep.c '{stdin: 1}')
eventually '^200 2' ask "submissions/$token" .status.id
kill "$store_pid"
wait "$store_pid"
expect 'a poll while the store is down' 0 '503 *' ask "submissions/$token" .error
sleep 1.5
start_store
base=${addresses[2]}
expect 'no result is lost to that' 0 '' eventually '^200 3 awake' ask "submissions/$token" '"\(.status.id) \(.stdout)"'

base=${addresses[1]}
running=$(token_of asleep.c '{stdin: 9}')
waiting=$(token_of echo.c)
kill -KILL "${pids[1]}"
wait "${pids[1]}" 2>/dev/null
base=$proxy
expect "a dead replica's submissions end" 0 '' eventually '^200 \[13,13,3]' \
    ask "submissions/batch?tokens=$running,$waiting,$kept" '.submissions | map(.status.id)'

base=${addresses[2]}
kill -STOP "$store_pid"
expect 'a store that hangs' 0 '503 *' ask "submissions/$kept" .error
kill -CONT "$store_pid"
