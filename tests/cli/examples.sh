#!/usr/bin/env bash
# Runs the `console` blocks of the README and the API manual against a real daemon. A line that
# starts with "$ " is a command, and the lines after it are its output, with … for anything.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

start_server "$GAVEL" serve --port 0 --runners auto
cd "$scratch" || exit
ln -s "$GAVEL" gavel
PATH=$scratch:$PATH
ln -s "$SOURCE_DIR/examples" examples

without_timings() { sed -E 's/"time_us":[0-9]+/"time_us":0/'; }
run() { bash -c "${1//localhost:8080/$server_address}" 2>&1 | without_timings; }

check_example() {
    local pattern
    [ -n "$command" ] || return
    [[ $command != */submit/* && $command != */run* ]] || have_runners 'an example of /submit' || return
    pattern=$(printf '%s' "$expected" | without_timings | sed 's/[][\\*?()|]/\\&/g; s/…/*/g')
    expect "$command" 0 "$pattern" run "$command"
    examples=$((examples + 1))
}

fence='```'
for page in README.md docs/api.md; do
    examples=0 command='' expected=''
    while IFS= read -r -u 3 line; do
        case $line in
        '$ '*) check_example; command=${line#\$ } expected= ;;
        "$fence"*) check_example; command='' ;;
        *) expected+=$line$'\n' ;;
        esac
    done 3< <(sed -n "/^${fence}console$/,/^$fence$/p" "$SOURCE_DIR/$page")
    expect "$page has examples" 0 '' test "$examples" -gt 0
done
expect "the example of a coach's is sound" 0 'ok *' gavel verify examples/problems --cache cache
