#!/usr/bin/env bash
# Problem folders over HTTP.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"

# ask FILTER PATH [CURL'S OPTIONS]
ask() { curl -s "$server_address$2" "${@:3}" | jq -c "$1"; }
send() { ask "$1" "$2" --data-binary "@$3"; }

expect 'it needs runners' 2 '*--problems needs --runners*' "$GAVEL" serve --port 0 --problems problems
have_runners 'problem folders over HTTP' || exit 0
expect 'programs could read the solutions there' 2 "*could read the problems' solutions*" \
    "$GAVEL" serve --port 0 --runners 1 --problems /usr/include

echo secret >secret
folder nosy validator.c
program problems/nosy/correct.c "puts(fopen(\"$scratch/secret\", \"r\") ? \"open\" : \"closed\");"
for number in $(seq 120); do
    mkdir "problems/$number"
    echo "title: Number $((1000 + number))" >"problems/$number/metadata.yaml"
done
start_server "$GAVEL" serve --port 0 --runners 2 --problems problems

check_listing() {
    expect 'the first page' 0 '\[100,140,100,"mecho","1","2"\]' \
        ask '[(.problems | length), .total, .next, .problems[0, 13, 14].id]' /problems
    expect 'the last' 0 '\[40,null\]' ask '[(.problems | length), .next]' '/problems?from=100'
    expect 'past it' 0 '\[\]' ask .problems '/problems?from=999'
    expect 'a search puts whole names first' 0 '\["12","112","120"\]' \
        ask '[.problems[].id]' '/problems?search=12&count=3'
    expect 'by title' 0 '"7"' ask .id /problems/number%201007
    expect 'a problem' 0 '\["Print the sum*",\[{"name":"sample_1","input":"3\\n1 2 3\\n","output":"6\\n"}\]\]' \
        ask '[.statement, .examples]' /problems/sum
    expect 'viewing compiles nothing' 0 '' ls cache
    expect 'no path' 0 '"unknown_problem"' ask .code /problems/..%2Fproblems%2Fsum
}

check_operations() {
    expect 'solve' 0 '\["12","12\\n"\]' send '[.answer, .output]' /solve/sum windows
    expect 'an envelope' 0 '"5"' ask .answer /solve/sum -d '{"input":"1\n5"}'
    expect 'no JSON form' 0 '"not_supported"' ask .code /solve/sum -d '{"n":1}'
    expect 'an illegal input' 0 '\[422,"invalid_input","there are no numbers"\]' \
        ask '[.status, .code, .detail]' /solve/sum -d 0
    expect 'validate' 0 '\[true,"2\\n5 7\\n"\]' send '[.valid, .raw]' /validate/sum windows
    expect 'judge' 0 '\["WA","12\\n"\]' ask '[.verdict, .expected]' /judge/sum -F input=@input -F output=1
    expect 'generate' 0 "$("$GAVEL" generate problems/sum --seed 9 --json | jq '.output | tonumber')" \
        ask '.output | tonumber' '/generate/sum?seed=9'
    expect 'a test' 0 '"100\\n"' ask .output /problems/sum/tests/testcase_big.txt
    expect 'no trace' 0 '\[422,"not_supported"\]' send '[.status, .code]' /trace/sum input
    expect 'no batch' 0 '\[422,200\]' ask '[.responses[].status]' /batch \
        -d '{"requests":[{"op":"solve","problem":"sum","input":"1 1"},{"op":"solve","problem":"16236","input":"2 9 0 0 1"}]}'
}

check_faults() {
    for problem in crashing endless misspelt bad-yaml; do
        expect "$problem" 0 '\[500,"broken_problem"\]' send '[.status, .code]' "/solve/$problem" input
    done
    expect 'it is no verdict' 0 '\["broken_problem",null\]' ask '[.code, .verdict]' /submit/crashing -F source=@right.c
    rm -r problems/endless && folder Endless
    expect 'a folder that is gone' 0 '"unknown_problem"' send .code /solve/endless input
    expect 'the others are unharmed' 0 '"12"' send .answer /solve/sum input
    expect "a folder's program is in the sandbox" 0 '"closed"' send .answer /solve/nosy input
    program spy.c "puts(fopen(\"$scratch/problems/sum/correct.c\", \"r\") || fopen(\"$scratch/cache\", \"r\") ? \"open\" : \"closed\");"
    expect 'a submission cannot read the solution' 0 '"closed\\n"' ask .actual /submit/sum -F source=@spy.c -F input=@input
}

# Plays the client of /hunt, with a program that leaves out 77.
hunt() {
    local reply step='{"seed":1}'

    for _ in $(seq 100); do
        reply=$(ask . /hunt/sum --data-binary @- <<<"$step")
        [ "$(jq .done <<<"$reply")" = false ] || break
        step=$(jq -c '{state, results: [.inputs[] | [splits("\\s+") | select(. != "") | tonumber][1:]
            | {output: (map(select(. != 77)) | add // 0 | tostring)}]}' <<<"$reply")
    done
    jq -c '.report.input // .' <<<"$reply"
}

check_listing
check_operations
check_faults
expect 'a right submission' 0 '\["AC",30\]' ask '[.verdict, .passed]' /submit/sum -F source=@right.c -F seconds=0.2
expect 'a wrong one' 0 '\["WA","1\\n77\\n"\]' ask '[.verdict, .input]' /submit/sum -F source=@wrong.c -F seed=1
expect 'a hunt' 0 '"1\\n77\\n"' hunt
expect 'folders share one label' 0 $'folder\nnone' \
    sh -c "curl -s $server_address/metrics | sed -n 's/^gavel_requests_total.*problem=\"\([^\"]*\)\".*/\1/p' | sort -u"
expect 'no scratch folder is left' 0 '' find tmp -mindepth 1
