#!/usr/bin/env bash
# Runs the real HAProxy configuration in front of a replica and a runner replica on loopback.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/../cli/harness.sh"

have_runners 'replicas with runners' || exit 0
start_server "$GAVEL" serve --port 0 --runners 2
runner=$server_address runner_pid=$server_pid
start_server "$GAVEL" serve --port 0 --time-limit-ms 60000
replica=$server_address

free_address
proxy=$free_address

LISTEN=$proxy REPLICA_1=$replica REPLICA_2=$replica REPLICA_3=$replica RUNNER_1=$runner \
    RUNNER_2=$runner haproxy -db -f "$SOURCE_DIR/deploy/compose/haproxy.cfg" 2>/dev/null &

echo 'int main() { puts("1"); }' >"$scratch/one.c"
echo 'int main() { sleep(20); }' >"$scratch/asleep.c"
expect '/languages goes to a runner' 0 '' eventually '"id":"c"' curl -s "http://$proxy/languages"
expect 'other routes do not' 0 '*"runners":0,*' curl -fs "http://$proxy/info"
expect "/submit does, from the proxy's own page too" 0 '*"verdict":"AC"*' \
    curl -fs -H "Origin: http://$proxy" -F "source=@$scratch/one.c" -F 'input=3 2 MGD TGT THT' \
    "http://$proxy/submit/mecho"
expect 'and /run' 0 '*"verdict":"AC"*' curl -fs -F "source=@$scratch/one.c" "http://$proxy/run"

curl -s -F "source=@$scratch/asleep.c" "http://$proxy/submit/mecho" &
expect 'a submission starts' 0 '' eventually '^gavel_runners_busy 1' curl -s "http://$runner/metrics"
kill $!
expect 'the runner sees its client leave' 0 '' eventually 'status="499"' curl -s "http://$runner/metrics"

jq -n '{requests: [range(100) | {op: "judge", problem: "mecho", test: "max-01", output: "-7"}]}' >"$scratch/batch"
curl -s -d "@$scratch/batch" "http://$proxy/batch" &
expect 'a batch starts' 0 '' eventually '^gavel_workers_busy 1' curl -s "http://$replica/metrics"
kill $!
expect 'the replica sees its client leave' 0 '' eventually 'status="499"' curl -s "http://$replica/metrics"

kill "$runner_pid"
expect 'without runners there are no languages' 0 '' \
    eventually '"languages":\[\]' curl -s "http://$proxy/languages"
