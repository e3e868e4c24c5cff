#!/usr/bin/env bash
# Judge0's protocol, with the results in memory. tests/deploy/results.sh has them in Redis.
# shellcheck disable=SC2016 # the dollars are jq's
# shellcheck source=tests/cli/judge0_harness.sh
. "$(dirname "$0")/judge0_harness.sh"

have_runners "Judge0's routes" || exit 0
serve() {
    start_server "$GAVEL" serve --port 0 "$@"
    base=$server_address
}

# judged FILE FIELDS FILTER
judged() { post 'submissions/?wait=true&fields=*' "$1" ". + $2" "$3"; }

serve
expect 'without runners' 0 '404 *--runners*' ask languages .error
serve --runners 2 --cors-origin https://site.example

expect 'about' 0 '200 1.13.1' ask about .version
expect 'statuses' 0 '200 14 Runtime Error (NZEC)' ask statuses '"\(length) \(.[10].description)"'
expect 'languages' 0 '200 C (GCC [0-9]*)' ask languages '.[] | select(.id == 103).name'
expect 'one language, after two slashes' 0 '200 false' ask /languages/50 .is_archived
expect 'the limits' 0 '200 \[5,15,20,false]' ask config_info '[.cpu_time_limit, .max_cpu_time_limit, .max_submission_batch_size, .enable_callbacks]'
expect 'no such route' 0 '404 Not Found' ask workers .error
expect 'no list' 0 '403 *token' ask submissions .error

expect 'the default fields' 0 \
    '201 {"compile_output":"null","memory":"number","message":"null","status":"object","stderr":"null","stdout":"string","time":"string","token":"string"}' \
    post 'submissions?wait=true' echo.c '.stdin = "hi"' 'to_entries | sort_by(.key) | from_entries | map_values(type)'
expect 'all fields' 0 '201 \["한글\\u0000","5.0",50,0,null,false,3]' judged echo.c '{stdin: "한글\u0000", language_id: "50", unheard: 1}' \
    '[.stdin, .cpu_time_limit, .language.id, .exit_code, .expected_output, .enable_network, .status_id]'
expect 'a form' 0 '201 a b' ask 'submissions?wait=true' .stdout -d language_id=50 -d stdin=a+b --data-urlencode source_code@echo.c

token=$(post 'submissions?base64_encoded=true' echo.c '{language_id, source_code: (.source_code | @base64), stdin: "/w=="}' .token | cut -d' ' -f2)
expect 'a token' 0 '????????-????-4???-????-????????????' echo "$token"
expect 'polling' 0 '' eventually '^200 {"stdout":"/w==\\n","status":{"id":3,"description":"Accepted"}}$' \
    ask "submissions/$token?base64_encoded=true&fields=status,stdout" .
expect 'bytes that are no text' 0 '400 *base64_encoded=true*' ask "submissions/$token" .error
expect 'unknown fields' 0 '400 invalid fields: \[x, y]' ask "submissions/$token?fields=x,time,y" .error
expect 'an unknown token' 0 '404 Not Found' ask submissions/x .error

# batch FILE ITEMS FILTER: waits for each of them.
batch() {
    local tokens
    tokens=$(post submissions/batch "$1" ". as \$base | {submissions: ($2 | map(\$base + .))}" 'map(.token // "x") | join(",")' | cut -d' ' -f2)
    eventually '^200 true' ask "submissions/batch?tokens=$tokens" 'all(.submissions[]; (.status.id // 3) > 2)' &&
        ask "submissions/batch?tokens=$tokens&fields=*" ".submissions | map($3) | join(\" \")"
}

expect 'comparing' 0 '200 3 3 4 4 4 3 4' batch echo.c \
    '[["1 \t\r\n2\n\n", "1\n2"], ["1", "1 \n"], [" 1", "1"], ["1  2", "1 2"], ["\n1", "1"], ["", ""], ["1", ""]] | map({stdin: .[0], expected_output: .[1]})' .status_id
program moods.c 'int c = getchar(); volatile int zero = 0; if (c == 116) for (;;); if (c == 119) pause();
    if (c == 115) return *(volatile int *)0; if (c == 111) for (;;) puts("y"); if (c == 102) return c / zero;
    if (c == 97) abort(); if (c == 109) for (;;) *(volatile char *)malloc(4096) = 1; return 3;'
expect 'each status' 0 '200 5 5 7 8 9 10 11 12' batch moods.c \
    '[{stdin: "t", cpu_time_limit: 0.05}, {stdin: "w", wall_time_limit: 1}] + ("sofax" / "" | map({stdin: .})) + [{stdin: "m", memory_limit: 9000}]' .status_id
expect 'a batch of several sources, and a bad item' 0 '200 3:a 6:null null:null 3:b 6:null' batch echo.c \
    '[{stdin: "a"}, {source_code: "?"}, {language_id: 1}, {stdin: "b"}, {source_code: "?"}]' '"\(.status_id):\(.stdout)"'
if [[ $(ask languages/71 .id) == 200* ]]; then
    expect 'a script has no compiler' 0 '200 null' ask languages/71 .compile_cmd
    echo 'print((' >open.py
    expect 'so its syntax error is a run that fails' 0 '200 \[11,1,null,false,true] \[11,1,null,true,false]' batch open.py \
        '[false, true] | map({language_id: 71, redirect_stderr_to_stdout: .})' \
        '[.status_id, .exit_code, .compile_output, (.stdout, .stderr | . // "" | contains("SyntaxError"))] | tojson'
fi
program stamp.c 'puts(__TIME__); usleep(400000);'
expect 'one source is compiled once' 0 1 eval \
    'batch stamp.c "[range(4) | {compiler_options: \"-O1\", memory_limit: (9000 + .)}]" .stdout | grep -o "..:..:.." | uniq | wc -l'

program words.c 'while (*++argv) fprintf(stderr, "<%s>", *argv); int idle;'
expect 'arguments' 0 '201 <a><b c><><$d;><e"f>' judged words.c \
    '{command_line_arguments: " a  \"b c\" \u0027\u0027 $d; e\\\"f", redirect_stderr_to_stdout: true}' .stdout
expect 'warnings' 0 '201 3 true' judged words.c '{compiler_options: "-Wall -std=c99 -DX=1"}' '"\(.status_id) \(.compile_output | contains("idle"))"'
echo 'int main(void) { return 0; }' >strict.c
for options in '50 -std=c89' '54 --std=c++17 -Wold-style-cast -Wuseless-cast'; do
    expect "our own code passes ${options#* }" 0 '201 3 null' judged strict.c \
        "{language_id: ${options%% *}, compiler_options: \"${options#* } -Wall -Wextra -Werror -pedantic-errors\"}" '"\(.status_id) \(.compile_output)"'
done

# refuses FIELD VALUE PATTERN
refuses() { expect "refuses $1 $2" 0 "422 $3" post submissions echo.c ".$1 = $2" ".$1[0]"; }
refuses source_code '" "' "can't be blank"
refuses language_id 150000 "language with id 150000 doesn't exist"
refuses cpu_time_limit 16 'must be less than or equal to 15.0'
refuses memory_limit '"much"' 'is not a number'
refuses number_of_runs 2 'must be less than or equal to 1'
refuses stdin '[1]' '*array*'
refuses callback_url '"http://site.example/"' '*calls no address*'
refuses enable_network true '*network'
refuses additional_files '"UEs="' '*additional files'
refuses command_line_arguments '"\"a"' '*quote*'
for option in -Wl,-x -B. @file -fplugin=x '-include x' '-DX={build}' -o; do
    refuses compiler_options "\"-O2 $option\"" "*option ${option% *} for C"
done
expect 'broken base64' 0 '422 *base64*' post 'submissions?base64_encoded=true' echo.c . '.source_code[0]'
expect 'too large a batch' 0 '400 *20' post submissions/batch echo.c '{submissions: [limit(21; repeat(.))]}' .error
expect 'an empty batch' 0 '400 *at least one*' ask submissions/batch .error
expect 'a preflight' 0 '*Allow-Origin: https://site.example*X-Auth-Token*X-RapidAPI-Host*' \
    curl -si -X OPTIONS -H 'Origin: https://site.example' "$base/judge0/submissions"
expect "another site's page" 0 '403 *' ask submissions .error -H 'Origin: https://other.example' -d x=1
expect 'a new submission in the metrics' 0 '*route="/judge0/?",problem="none",status="201"*' curl -s "$base/metrics"
expect 'metrics' 0 '*gavel_submissions_total{language="c",verdict="CE"} 2*' curl -s "$base/metrics"

printf 'first\nsecond\n' >keys
serve --runners 1 --runner-queue 3 --api-keys-file keys --results-ttl 2
expect 'no key' 0 '401 *key*' ask about .error
as=(-H 'X-Auth-Token: first')
token=$(token_of echo.c)
as=(-H 'X-RapidAPI-Key: second')
expect "another's key" 0 '404 *' ask "submissions/$token" .error
as=(-H 'Authorization: Bearer first')
expect "one's own" 0 '' eventually '^200 3' ask "submissions/$token" .status.id
sleeper=$(token_of asleep.c '{stdin: 9}')
expect 'processing' 0 '' eventually '^200 2' ask "submissions/$sleeper" .status.id
expect 'in the queue' 0 '200 1' ask "submissions/$(token_of echo.c)" .status.id
token_of echo.c >/dev/null
expect 'a full queue' 0 '503 queue is full' post submissions echo.c . .error
as=(-H 'X-Auth-Token: second')
expect 'has room for another client' 0 '201 *' post submissions echo.c . .token
as=(-H 'X-Auth-Token: first')
expect 'a result expires' 0 '' eventually '^404' ask "submissions/$token" .status.id

serve --runners 1 --submit-timeout 2
program nap.c 'usleep(700000);'
expect 'a batch may outlast the timeout' 0 '200 3 3 3 3' batch nap.c '[range(4) | {}]' .status_id

# Each result takes 400 kB, of the 2 MB that results may have.
serve --runners 1 --max-memory 4MiB
program long.c 'printf("%300000d", 1);'
read -ra tokens < <(post submissions/batch long.c '{submissions: [limit(6; repeat(.))]}' 'map(.token) | join(" ")' | cut -d' ' -f2-)
expect 'unread results fill their share' 0 '' eventually '^503 .*nobody has read' post submissions echo.c '.source_code = "?"' .error
for token in "${tokens[@]}"; do
    expect 'and none is dropped' 0 '' eventually '^200 300000' ask "submissions/$token" '.stdout | length'
done
expect 'reading makes room' 0 '201 3' judged echo.c '{}' .status_id

# A client polls for all of a batch until the last result is there.
serve --runners 1 --max-memory 4MiB
read -ra tokens < <(post submissions/batch long.c '{submissions: [., ., ., .source_code = "?"]}' 'map(.token) | join(" ")' | cut -d' ' -f2-)
for token in "${tokens[@]:0:3}"; do
    eventually '^200 3' ask "submissions/$token" .status.id
done
expect 'reading part of a batch makes no room' 0 '503 *nobody has read*' post submissions echo.c . .error
expect 'and all of it stays' 0 '200 3' ask "submissions/${tokens[0]}" .status.id
eventually '^200 6' ask "submissions/${tokens[3]}" .status.id
expect 'until the rest is read' 0 '201 3' judged echo.c '{}' .status_id

# One client leaves more unread than all may hold. The other's result is the oldest.
serve --runners 1 --max-memory 4MiB --api-keys-file keys
as=(-H 'X-Auth-Token: second')
token=$(token_of echo.c)
as=(-H 'X-Auth-Token: first')
read -ra tokens < <(post submissions/batch long.c '{submissions: [., ., ., .]}' 'map(.token) | join(" ")' | cut -d' ' -f2-)
eventually '^200 3' ask "submissions/${tokens[3]}" .status.id
expect 'the client that holds the most is refused' 0 '503 *nobody has read*' post submissions echo.c . .error
as=(-H 'X-Auth-Token: second')
expect 'another is served' 0 '201 3' judged echo.c '{}' .status_id
expect 'and has lost nothing' 0 '200 3' ask "submissions/$token" .status.id
as=(-H 'X-Auth-Token: first')
expect "the first one's oldest result made room" 0 '404 *' ask "submissions/${tokens[0]}" .error
expect 'and no other' 0 '200 3' ask "submissions/${tokens[1]}" .status.id

# Submissions that wait cannot be dropped, so one client's must leave room.
serve --runners 1 --max-memory 4MiB --api-keys-file keys
bulky='.stdin = "9" + " " * 200000'
for _ in 1 2 3; do post submissions asleep.c "$bulky" .token >/dev/null; done
expect 'much that waits is refused' 0 '503 *' post submissions asleep.c "$bulky" .error
as=(-H 'X-Auth-Token: second')
expect 'while another client has room' 0 '201 *' post submissions asleep.c "$bulky" .token
