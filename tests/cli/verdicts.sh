#!/usr/bin/env bash
# What a verdict of /submit promises: no Accepted without proof, and no failure that is the machine's.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"
have_runners 'the verdicts of /submit' || exit 0

# submit FILTER PROBLEM FILE [CURL'S OPTIONS]
submit() { curl -s "$server_address/submit/$2" -F "source=@$3" "${@:4}" | jq -c "$1"; }
status() { curl -s -o /dev/null -w '%{http_code}' "$server_address$1" "${@:2}"; }

# pairs NAME METADATA: a folder that asks for a + b, and has no test yet.
pairs() {
    mkdir "problems/$1"
    program "problems/$1/correct.c" 'long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b);'
    echo "$2" >"problems/$1/metadata.yaml"
    echo '1 2' >"problems/$1/1.in"
}

pairs many 'timeLimitMs: 20000'
for number in $(seq 2 73); do echo "$number 1" >"problems/many/$number.in"; done
echo '2000000000 2000000000' >problems/many/74.in
pairs patient 'timeLimitMs: 20000'
program problems/patient/generator.c 'printf("%s 1\n", argv[1]);'
pairs tiny 'memoryLimitMb: 2'
pairs small 'memoryLimitMb: 16'
program narrow.c 'int a, b; scanf("%d %d", &a, &b); usleep(300000); printf("%d\n", a + b);'
sed 's/int a, b/long a, b/; s/%d/%ld/g' narrow.c >sleepy.c
program picky.c 'long a, b; scanf("%ld %ld", &a, &b); if (a > 20) pause(); printf("%ld\n", a + b);'
for problem in many patient; do "$GAVEL" generate "problems/$problem" --test 1 >/dev/null; done
"$GAVEL" generate problems/patient >/dev/null

start_server "$GAVEL" serve --port 0 --runners 3 --problems problems --submit-timeout 6
hurried=$server_address
start_server "$GAVEL" serve --port 0 --runners 1 --problems problems --max-body 30000000

check_unfinished() {
    local server_address=$hurried others

    submit '[.verdict, .source]' many narrow.c >narrow &
    others=$!
    submit '[.verdict, .detail]' many sleepy.c >sleepy &
    expect 'a hang that only the search meets' 0 '\["UNFINISHED","*a run*stopped after*before its limit of 20 s*"\]' \
        submit '[.verdict, .detail]' patient picky.c
    wait "$others" $!
    expect 'the largest test comes early' 0 '\["WA","74"\]' cat narrow
    expect 'tests that were not run' 0 '\["UNFINISHED","* of the 74 tests left*"\]' cat sleepy
}

check_memory() {
    expect "gavel's own memory is not the program's" 0 '"AC"' submit .verdict tiny problems/tiny/correct.c
    { echo '1 2' && head -c 20000000 /dev/zero | tr '\0' x; } >long
    program reader.c 'while (getchar() != EOF); puts("3");'
    expect "nor is the input's" 0 '"AC"' submit .verdict small reader.c -F input=@long
    program hoarder.c 'volatile char *m = malloc(20 << 20); for (int i = 0; i < 20 << 20; i += 4096) m[i] = 1; puts("3");'
    expect 'but its own is' 0 '"MLE"' submit .verdict small hoarder.c -F test=1
}

# The process that runs in a scratch folder of ours under that name.
await_process() {
    for _ in $(seq 600); do
        for pid in $(pgrep -x "$1"); do
            [[ $(readlink "/proc/$pid/cwd") == "$TMPDIR"/*/$2 ]] && echo "$pid" && return
        done
        sleep 0.02
    done
}

check_the_machines_faults() {
    program waiting.c 'pause();'
    submit '[.status, .code, .verdict]' patient waiting.c -F test=1 >reply &
    kill -KILL "$(await_process program 'run-*')"
    wait $!
    expect 'a program that is killed from outside' 0 '\[500,"internal_error",null\]' cat reply

    { echo '#define X(x) x x x x x x x x x x' && echo 'int main() { X(X(X(X(X(X(puts("");)))))) }'; } >vast.c
    submit '[.status, .code, .verdict]' mecho vast.c >reply &
    kill -KILL "$(await_process cc1 build)"
    wait $!
    expect 'a compiler that is' 0 '\[500,"internal_error",null\]' cat reply

    mkdir full
    if ! unshare -m true 2>/dev/null; then
        echo 'skipped: a full disk, because we may not mount one'
        return
    fi
    # shellcheck disable=SC2016 # that shell expands them
    expect 'a full disk' 2 '*No space left on device*' unshare -m sh -c \
        'mount -t tmpfs -o size=200k none full && TMPDIR=$PWD/full "$0" test mecho right.c' "$GAVEL"
}

check_notes() {
    echo 'int a[99999][99999], b[99999][99999]; int main(void) { return a[1][1] + b[1][1]; }' >globals.c
    if [ "$(uname -m)" = x86_64 ]; then
        expect 'a compile error has its notes' 0 '\["CE","large-globals"\]' submit '[.verdict, .notes[].id]' sum globals.c
    fi
    sed 's/printf("%ld/printf(" %ld/' problems/many/correct.c >indented.c
    expect 'an odd layout is a warning' 0 '\["AC","layout",true\]' submit '[.verdict, (.notes[] | .id, .warning)]' small indented.c
    rm -r problems/small && touch problems/small
    expect "an error has none of the server's paths" 0 true \
        jq '.detail | contains("small") and (contains("/small") | not)' <(curl -s "$server_address/problems/small")
}

check_other_sites() {
    local path
    for path in /generate/patient /problems/patient /problems/patient/tests/1; do
        expect "$path from another site" 0 403 status $path -H 'Origin: https://other.example'
        expect 'as a picture' 0 403 status $path -H 'Sec-Fetch-Site: cross-site'
        expect 'under another name' 0 403 status $path -H 'Host: other.example'
        expect 'from our own page' 0 200 status $path -H "Referer: http://$server_address/"
    done
    expect "a folder's /solve" 0 403 status /solve/patient -H 'Origin: https://other.example' -d '1 2'
    expect "a built-in problem's" 0 200 status /solve/16236 -H 'Origin: https://other.example' -d '2 9 0 0 1'

    start_server "$GAVEL" serve --port 0 --runners 1 --problems problems --cors-origin '*'
    expect '* opens a route that takes no code' 0 200 status /solve/patient -H 'Origin: https://other.example' -d '1 2'

    # As in a container, whose port may be published on loopback alone.
    start_server "$GAVEL" serve --port 0 --host 0.0.0.0 --runners 1 --rate-limit 1000 --cors-origin https://school.example
    server_address=127.0.0.1:${server_address##*:}
    page() { status /submit/mecho -H "Host: $1" -H "Origin: http://$1" -d ''; }
    expect 'a site that points its name at us' 0 403 page other.example:8080
    expect 'a name that the operator gave' 0 400 page school.example
    expect 'an address' 0 400 page 192.0.2.1:8080
    expect 'a client that is no browser' 0 400 status /submit/mecho -H 'Host: gavel:8080' -d ''
}

descendants() { for pid in $(pgrep -P "$1"); do echo "$pid" && descendants "$pid"; done; }

check_abandoned_folders() {
    local all
    start_server "$GAVEL" serve --port 0 --runners 1 --problems problems
    submit . patient waiting.c -F test=1 >/dev/null &
    await_process program 'run-*' >/dev/null
    mapfile -t all < <(echo "$server_pid" && descendants "$server_pid")
    kill -STOP "${all[@]}" && kill -KILL "${all[@]}"
    wait $! "$server_pid" 2>/dev/null
    expect 'a folder is left if every process is killed' 0 '*gavel-scratch-*' ls tmp
    start_server "$GAVEL" serve --port 0 --runners 1
    expect 'and the next daemon removes it' 0 '' ls tmp
}

check_unfinished
check_memory
check_the_machines_faults
check_notes
check_other_sites
check_abandoned_folders
