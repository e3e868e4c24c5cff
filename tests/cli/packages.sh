#!/usr/bin/env bash
# Kattis packages. tests/cli/export.sh judges with gavel's own exports.
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"

# put FILE TEXT
put() { mkdir -p "$(dirname "$1")" && printf '%b\n' "$2" >"$1"; }

# prints TEXT: a program.
prints() { program prints.c "fputs(\"$1\", stdout);" && echo prints.c; }

put legacy/problem.yaml 'name: Sums\nvalidation: custom\nvalidator_flags: 1\nlimits:\n  memory: 64'
put legacy/domjudge-problem.ini "timelimit = '0.2'\r"
put legacy/data/sample/1.in '2\n5 7' && put legacy/data/sample/1.ans 12
put legacy/data/secret/a/b/1.in '1\n77' && put legacy/data/secret/a/b/1.ans 77
put legacy/data/secret/a/testdata.yaml 'input_validator_flags: 1'
put legacy/problem_statement/problem.en.tex '\\problemname{Sums}'
put legacy/input_validators/rules.ctd 'INT(1, 9)'
put legacy/output_validators/near/near.h '#define REFUSES 43'
mkdir -p legacy/submissions/{accepted,wrong_answer,time_limit_exceeded,run_time_error}
program legacy/input_validators/count.c 'int n; scanf("%d", &n); return n <= (argc > 1 ? atoi(argv[1]) : 9) ? 42 : 1;'
program legacy/output_validators/near/near.c '
#include "near.h"
    int right, given = 0; char path[99]; fscanf(fopen(argv[2], "r"), "%d", &right); scanf("%d", &given);
    if (abs(right - given) <= atoi(argv[4])) return 42;
    sprintf(path, "%sjudgemessage.txt", argv[3]); fprintf(fopen(path, "w"), "too far: %d", given); return REFUSES;'
cp right.c legacy/submissions/accepted/
cp wrong.c legacy/submissions/wrong_answer/
put legacy/submissions/accepted/a.py '#!/usr/bin/env python2\nprint 1'
cp problems/endless/correct.c legacy/submissions/time_limit_exceeded/
cp problems/crashing/correct.c legacy/submissions/run_time_error/

expect 'the description' 0 '\["Sums",200,64,"sample-1",1,"problem.en.tex"]' \
    jq -c '[.title, .time_limit_ms, .memory_limit_mb, .examples[].name, .hidden_tests, .statement_files[]]' <("$GAVEL" show ./legacy --json)
expect 'a right program' 0 '*sample-1*secret/a/b/1*passed 2 of 2*' "$GAVEL" test ./legacy right.c
expect 'one that only a secret test fails' 1 '*the hidden test secret/a/b/1 fails*' "$GAVEL" test ./legacy wrong.c
expect "an output validator's flags" 0 '*AC*' "$GAVEL" judge ./legacy input <(echo 13)
expect 'and its message' 1 '*too far: 14*' "$GAVEL" judge ./legacy input <(echo 14)
expect 'an input validator' 1 '*count.c refuses*' "$GAVEL" validate ./legacy <<<10
expect 'each submission has its verdict' 0 '*skipped *a.py*RTE on*TLE on*WA on data/secret/a/b/1.in*No fault*' "$GAVEL" verify legacy
mv legacy/submissions/{run_time_error/correct.c,wrong_answer/}
mv legacy/submissions/{time_limit_exceeded/correct.c,accepted/slow.c}
put legacy/data/secret/a/2.in '2\n1 1' && put legacy/data/secret/a/2.ans 2
expect 'or verify fails it' 1 '*failed *2.in*illegal*failed *slow.c*TLE*failed *correct.c*RTE*' "$GAVEL" verify legacy
program legacy/output_validators/near/near.c 'return 0;'
expect 'status 0 is no verdict' 2 '*exit status 0, where 42*' "$GAVEL" test ./legacy right.c
rm legacy/output_validators/near/near.c
expect 'tokens never stand in for a validator' 2 '*needs a checker*' "$GAVEL" test ./legacy right.c

put new/problem.yaml 'problem_format_version: 2025-09\nname: {sv: Ja, en: Yes}\nconstants: {word: {value: YES}, n: 7}'
put new/data/sample/1.in '' && put new/data/sample/1.ans 'Yes 1.0'
put new/statement/problem.en.md 'Say {{word}} {{n}} times.' && put new/statement/problem.ko.md '예'
expect 'a statement' 0 '# Yes*Say YES 7 times.' "$GAVEL" show ./new
expect 'in Korean' 0 '*예' "$GAVEL" show ./new --lang ko

# compares FLAGS OUTPUT STATUS
compares() {
    put new/data/sample/test_group.yaml "output_validator_args: [$1]"
    expect "[$1] on '$2'" "$3" '*' "$GAVEL" test ./new "$(prints "$2")"
}
compares '' ' yES\n\n1.0' 0
compares '' 'Yes 1' 1
compares case_sensitive 'YES 1.0' 1
compares space_change_sensitive 'yes 1.0\n' 0
compares space_change_sensitive 'Yes  1.0\n' 1
compares 'float_tolerance, "1e-2"' 'Yes 1.005' 0
compares 'float_absolute_tolerance, 1e-3' 'Yes 1.005' 1
compares 'float_relative_tolerance, 0' 'Yes 1e0' 0
compares unheard '' 2

rm new/data/sample/test_group.yaml
mkdir -p new/submissions/accepted
program new/submissions/accepted/slow.c 'while (clock() < 150000); puts("{{word}} 1.0");'
echo 'limits: {time_multipliers: {ac_to_time_limit: 15}}' >>new/problem.yaml
expect "the solution's time sets the limit" 0 '*"time_limit_ms":[3-9]000,*' "$GAVEL" test ./new "$(prints 'yes 1.0')" --json

for kind in 'type: interactive' 'type: [pass-fail, multi-pass]' 'type: scoring' 'validation: custom interactive' 'validation: custom score'; do
    put new/problem.yaml "$kind"
    word=${kind##* }
    expect "$kind" 2 "*does not judge*${word:0:4}*" "$GAVEL" test ./new right.c
done
