#!/usr/bin/env bash
# What makes a submission quick: the cache, the early report and the order of the queue. None of it
# may change a verdict. Nothing here is timed.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"

check_verifying_a_set() {
    mkdir set && cp -r problems/sum problems/misspelt set/
    expect 'a set of folders' 1 $'*ok      set/sum*Folders with a fault: 1 of 2.' "$GAVEL" verify set
    expect 'as JSON' 0 '\[false,\[\["misspelt",false\],\["sum",true\]\]\]' \
        sh -c "'$GAVEL' verify set/* --json | jq -c '[.ok, ([.problems[] | [.problem, .ok]] | sort)]'"
    local before
    before=$(ls cache)
    "$GAVEL" test set/sum right.c >/dev/null
    expect 'it leaves nothing to be made' 0 "$before" ls cache
    echo 'int main() { return 1; }' >set/sum/generator.c
    expect 'a changed folder has new tests' 2 '*generator.c failed*' "$GAVEL" test set/sum right.c
}

check_verifying_a_set
have_runners 'the shortcuts of /submit' || exit 0
start_server "$GAVEL" serve --port 0 --runners 1 --problems problems --rate-limit 0.01 --rate-burst 30

# submit FILE PROBLEM [CURL'S OPTIONS]: prints each line as it comes.
submit() {
    curl -sN -H 'Accept: application/x-ndjson' "$server_address/submit/$2" -F "source=@$1" "${@:3}"
}
result() { submit "${@:2}" | tail -n 1 | jq -c "$1"; }
once() { result .verdict "$1" sum -F input=@input; }
await() { for _ in $(seq 1200); do "$@" && return; sleep 0.05; done; }
has_header() { [ -n "$(find cache -maxdepth 1 -size +50M)" ]; }
count_built() { find cache/submissions -type f | wc -l; }

check_building() {
    local main='int main() { long n, a, b; std::cin >> n >> a >> b; std::cout << a + b; }'
    expect 'a first run' 0 '"AC"' once right.c
    expect 'is kept' 0 1 count_built
    expect 'for the next' 0 '"AC"' once right.c
    expect 'and is not built again' 0 1 count_built
    printf '#include "%s"\n' "$(find "$PWD/cache/submissions" -type f)" >thief.c
    expect 'no other can read it' 0 '*Permission denied*' result .compiler thief.c sum
    printf '#include <bits/stdc++.h>\n%s\n' "$main" >all.cpp
    expect 'C++ without the precompiled header' 0 '"AC"' once all.cpp
    await has_header
    expect 'which is then made' 0 '' has_header
    printf '#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n%s\n' "$main" >twice.cpp
    expect 'it may be included twice' 0 '"AC"' once twice.cpp
    printf '#include <cstdio>\n%s\n' "$main" >forgetful.cpp
    expect 'a forgotten include still fails' 0 '"CE"' once forgetful.cpp
    printf '#include <chrono>\n#include <iostream>\nusing namespace std::chrono;\ndays week{7};\n%s\n' "$main" >later.cpp
    expect 'a short name of a later standard is no slip' 0 '"AC"' once later.cpp
    printf '#define NDEBUG\n#include <bits/stdc++.h>\nint x = (assert(0), 0);\n%s\n' "$main" >macro.cpp
    expect 'a macro before it still counts' 0 '"AC"' once macro.cpp
}

check_building_java() {
    command -v javac >/dev/null || { echo "skipped: Java's archive, since javac is not installed" && return; }
    has_archive() { [ -n "$(find cache -maxdepth 1 -type f -size +5M -size -50M)" ]; }
    adder() {
        echo "class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);
            in.next(); System.out.println(in.nextLong() $1 in.nextLong()); } }" >Main.java
        once Main.java
    }
    expect "Java without the archive of javac's classes" 0 '"AC"' adder +
    await has_archive
    expect 'which is then made' 0 '' has_archive
    expect 'with it, a program is still its own' 0 '"WA"' adder -
    expect 'and an error is still one' 0 '"CE"' adder @
}

check_early_reports() {
    reports() { submit "$@" | jq -c '(.report // select(.problem)) | [.verdict, .input]' | uniq -c | tr -d ' \n'; }
    expect 'the failure comes before the result' 0 '2\["WA","1\\n77\\n"\]' reports wrong.c sum -F seed=1
    program sleepy.c 'long n, a, sum = 0; scanf("%ld", &n); while (n-- && scanf("%ld", &a)) sum += a;
        while (sum == 6 && clock() < 1.3 * CLOCKS_PER_SEC); printf("%ld\n", sum);'
    folder patient generator.c && echo 'timeLimitMs: 5000' >problems/patient/metadata.yaml
    kill "$server_pid" && wait "$server_pid"
    start_server "$GAVEL" serve --port 0 --runners 1 --problems problems --rate-limit 0.01 --rate-burst 30
    expect 'a slow run is shown, and may still pass' 0 '1\["UNFINISHED","3\\n123\\n"\]1\["AC",null\]' \
        reports sleepy.c patient
}

# Two wrong programs wait behind one that sleeps. Their lines go to one file, in the order of arrival.
check_the_queue() {
    program blocker.c 'sleep(100);'
    submit blocker.c mecho >blocked &
    await grep -q '"tests"' blocked
    local pupils=() pupil
    for pupil in 1 2; do
        program "pupil$pupil.c" "puts(\"$pupil\");"
        submit "pupil$pupil.c" baby-shark -F seed=1 >>lines &
        pupils+=($!)
        await grep -q "\"place\":$pupil" lines
    done
    wait "${pupils[@]}"
    expect 'each is told its place' 0 '\[1,2*' jq -sc 'map(.place // empty)' lines
    expect 'verdicts come before explanations' 0 '\["report","report","result","result"\]' \
        jq -sc 'map(if .report then "report" elif .problem then "result" else empty end)' lines
    expect 'a pause changes nothing' 0 "$(result 'del(.search_ms, .results[].time_ms, .results[].memory_kb) | tojson | @base64' pupil1.c baby-shark -F seed=1)" \
        jq -c 'select(.actual == "1\n") | del(.search_ms, .results[].time_ms, .results[].memory_kb) | tojson | @base64' lines
}

statuses() { curl -s -w '%{http_code}\n' -o /dev/null "$server_address/info?[1-40]" | grep -x '[0-9]*' | uniq -c | tr -d ' ' | xargs; }

check_building
check_building_java
check_early_reports
check_the_queue
expect 'a burst is allowed, and no more' 0 '25200 15429' statuses
