#!/usr/bin/env bash
# The line at fault: crashes, undefined behaviour, warnings, hot loops and repairs. Each program is
# for the folder that asks for a sum, and runs on the input "2 / 5 7".
# shellcheck disable=SC2016 # the backquotes are those of the messages
# shellcheck source=tests/cli/folder_harness.sh
. "$(dirname "$0")/folder_harness.sh"

echo 'timeLimitMs: 500' >problems/sum/metadata.yaml
have_runners 'lines in the sandbox' && start_server "$GAVEL" serve --port 0 --runners 2 --problems problems

# save FILE LINE...
save() { printf '%s\n' "${@:2}" >"$1"; }

# judge FILTER FILE [FIELD]: in the sandbox, if there is one.
judge() {
    if [ -n "${server_address-}" ]; then
        curl -s "$server_address/submit/sum" -F "source=@$2" -F input=@input ${3:+-F "$3=true"}
    else
        "$GAVEL" test problems/sum "$2" --input input --json ${3:+"--$3"}
    fi | jq -r "$1"
}

# finds NAME PATTERN FILE LINE...: the pattern is for "VERDICT KIND LINE MESSAGE" of each finding.
finds() {
    save "${@:3}"
    expect "$1" 0 "$2" judge '[.verdict, (.lines[] | .kind, .line, .message)] | join(" ")' "$3"
}

# mends NAME LINE AFTER FILE LINE...
mends() {
    save "${@:4}"
    expect "$1" 0 "$2 $3" judge '"\(.repair.line) \(.repair.after)"' "$4" repair
}

installed() { command -v "$1" >/dev/null || ! echo "skipped: the lines of a program for $1, which is not installed"; }

c_head='#include <stdio.h>'
c_read='int main(void) { int n, a, b; scanf("%d %d %d", &n, &a, &b);'
c_end='printf("%d\n", a + b); }'

check_c() {
    finds 'a null pointer' 'RTE crash 4 Bad memory access on line 4: a pointer is null.' a.c \
        "$c_head" 'int *volatile p;' "$c_read" '*p = 1;' "$c_end"
    expect 'is the headline' 0 'Bad memory access on line 4 4' judge '"\(.detail) \(.source_line)"' a.c
    finds 'a crash in the library' 'RTE crash 3 Segmentation fault*' a.c "$c_head" "$c_read" 'scanf("%n", (int *)8);' "$c_end"
    finds 'endless recursion' '[MR][LT]E crash 3 Stack overflow on line 3*' a.c \
        "$c_head" 'int down(volatile int n) { volatile char room[99999]; room[n % 9] = 1;' 'return down(n + 1) * room[0] + n; }' \
        "$c_read" 'down(0);' "$c_end"
    finds 'a write that spoils the stack' 'RTE crash 4 *' a.c "$c_head" '#include <string.h>' "$c_read" \
        'char word[9], *volatile to = word; memset(to, 49, (size_t)a * 999999); puts(to);' "$c_end"
    finds 'a second free' 'RTE crash 4 *freed already*' a.c "$c_head" '#include <stdlib.h>' "$c_read" \
        'void *volatile p = malloc(8); free(p); free(p);' "$c_end"
    finds 'a missing &' 'WA warning 3 Missing & on line 3*' a.c "$c_head" "$c_read" 'if (scanf("%d", n) < 1) a++;' "$c_end"
    finds "a local variable's address" 'WA warning 2 Local variable returned on line 2*' a.c "$c_head" \
        'int *make(void) { int n = 1; return &n; }' "$c_read" 'a++;' "$c_end"
    finds 'an overflow in a wrong answer' 'WA undefined 3 Overflow on line 3: 5 \* 1000000000 does not fit the type `int`.' a.c \
        "$c_head" "$c_read" 'volatile int big = a * 1000000000; a = big / 1000000000;' "$c_end"
    finds 'an index in an accepted program' 'AC undefined 4 *the index is 5, and the array has 5 items.' a.c \
        "$c_head" 'volatile int row[5];' "$c_read" 'n = row[a];' "$c_end"
    expect 'gets a note' 0 'undefined 4 true' judge '.notes[] | "\(.id) \(.source_line) \(.warning)"' a.c
    finds 'void main' 'RTE crash 2 void main on line 2*' a.c "$c_head" "${c_read/int main/void main}" "$c_end"
    finds 'a return of 1' 'RTE crash 3 `main` returns 1 on line 3*' a.c "$c_head" "$c_read" 'if (a) return 1;' "$c_end"
    finds 'an exit' 'RTE crash 3 Early exit on line 3*' a.c "$c_head" "void exit(int); $c_read" 'if (a) exit(3);' "$c_end"
    finds 'a stray semicolon, and =' 'WA warning 3 The `;`* warning 4 *assigns*' a.c "$c_head" "$c_read" 'if (a < 0); a++;' 'if (n = 1) b++;' "$c_end"
    finds 'a format, and no value' 'WA warning 3 Wrong format*`%d` is for `int`, but is given `double`. warning 4 *`c` is read before*' a.c \
        "$c_head" "$c_read" 'printf("0%d", 0.5);' 'int c; b += c;' "$c_end"
    finds 'no noise' 'WA' a.c "$c_head" 'int idle(int n) { if (n) puts("0"); }' "$c_read" \
        'idle(n); printf("%d %ld", sizeof n, 1LL); while (n = 0); if ((n = 1)) a++;' "$c_end"
    finds 'a loop that never ends' 'TLE hot 3 *the loop on line 3.' a.c "$c_head" "$c_read" 'for (volatile unsigned i = 0; n; i++)' '  i ^= 4;' "$c_end"
    mends 'C' 3 'for (int i = 0; i <= n - 1; i++)' a.c "$c_head" 'int main(void) { int n; long a, sum = 0; scanf("%d", &n);' \
        'for (int i = 0; i < n - 1; i++)' '{ scanf("%ld", &a); sum += a; }' 'printf("%ld\n", sum); }'
}

check_cpp() {
    local head=$'#include <cstdio>\n#include <vector>'
    finds "a vector's index" 'WA undefined 4 *the index is 5, and the container has 2 items.' a.cpp \
        "$head" "${c_read/(void)/()}" 'std::vector<int> row(n); a = row[a];' "$c_end"
    finds 'a missing return' '* 4 Missing return on line 4*' a.cpp \
        "$head" '[[gnu::noinline]] int twice(int n) { if (n > 9) return puts("");' '}' "$c_read" 'a = twice(a);' "$c_end"
    mends 'C++' 4 'while (n--) { scanf("%ld", &a); sum += a; }' a.cpp "$head" 'int main() { int n; long a, sum = 0; scanf("%d", &n);' \
        'while (n--) { scanf("%ld", &a); sum -= a; }' 'printf("%ld\n", sum); }'
}

check_python() {
    local read='n = int(input()); row = list(map(int, input().split()))'
    finds 'an IndexError' 'RTE crash 3 IndexError on line 3: `i + 1` is 2, and the length of `row` is 2.' a.py \
        "$read" 'for i in range(n):' '    print(row[i] + row[i + 1])'
    finds 'a RecursionError' 'RTE crash 2 RecursionError on line 2: *1,000*' a.py 'def down(n):' '    return down(n + 1)' 'down(0)'
    finds "never the library's line" 'RTE crash 2 *' a.py 'import fractions' 'fractions.Fraction(1, 0)'
    finds 'the limit on digits' 'RTE crash 1 ValueError on line 1: *4,300*' a.py 'print(10 ** 5000)'
    finds 'text for a number' 'RTE crash 1 TypeError on line 1: text is used*' a.py 'print(input() + 1)'
    finds "a variable with a function's name" 'RTE crash 2 TypeError on line 2: *`int` is called*' a.py 'sum = 0' 'sum([1])'
    finds 'a float for an index' 'RTE crash 2 TypeError on line 2: an integer is needed*' a.py "$read" 'print(row[n / 2])'
    finds 'an exit' 'RTE crash 2 SystemExit on line 2*' a.py "$read" 'exit(3)'
    finds 'a slow recursion' 'TLE hot 5 *' a.py "$read" 'def f(k):' '    if k < 2:' '        return k' '    return f(k - 1) + f(k - 2)' 'f(60)'
    finds 'a slow loop' 'TLE hot 3 *' a.py "$read" 'for i in range(2):' '    while row:' '        n += 1'
    installed pypy3 && [ -n "${server_address-}" ] && expect 'PyPy adds nothing to standard error' 0 '*"stderr":""*' \
        curl -s "$server_address/submit/sum" -F 'source=print(1)' -F language=pypy -F input=@input
    mends 'Python' 3 'for i in range(0, n):  # 합' a.py "$read"$'\r' $'total = 0\r' $'for i in range(1, n):  # 합\r' $'    total += row[i]\r' 'print(total)'
    mends 'an indent' 5 'print(total)' a.py "$read" 'total = 0' 'for a in row:' '    total += a' '    print(total)'
    mends 'a line that belongs in the loop' 5 '    total = more' a.py "$read" 'total = 0' 'for a in row:' '    more = total + a' 'total = more' 'print(total)'
    mends 'no fix that only this input passes' null null a.py "$read" 'print(11)'
}

check_java() {
    local head='public class Main { public static void main(String[] words) { var in = new java.util.Scanner(System.in);'
    finds 'an index in Java' 'RTE crash 3 ArrayIndexOutOfBoundsException on line 3: the index is 5, and the length is 2.' Main.java \
        "$head" 'int[] row = new int[in.nextInt()];' 'row[in.nextInt()]++; } }'
    finds 'a list that changes in its loop' 'RTE crash 3 *the collection was changed*' Main.java "$head" \
        'var row = new java.util.ArrayList<Integer>(); row.add(1);' 'for (int a : row) row.add(a); } }'
    finds 'a hang in Java' 'TLE hot 2 *' Main.java "$head" 'for (long n = in.nextInt(); n != 1; )' 'n += 2; } }'
    mends 'Java' 3 'while (n-- > 0) sum += in.nextLong();' Main.java "$head" 'long n = in.nextInt(), sum = 0;' \
        'while (n-- > 1) sum += in.nextLong();' 'System.out.println(sum); } }'
    mends 'a value in Java, beside edits of other types' 2 'boolean no = false; int n = in.nextInt(), i = 0; long sum = 0;' Main.java "$head" \
        'boolean no = false; int n = in.nextInt(), i = 1; long sum = 0;' 'while (i++ < n) sum += in.nextLong();' 'System.out.println(sum); } }'
}

check_javascript() {
    local read='const [n, ...row] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number)'
    finds 'undefined in JavaScript' 'RTE crash 2 TypeError on line 2: *`length`*undefined*' a.js "$read" 'console.log(row[n].length)'
    finds 'a hang in JavaScript' 'TLE hot 2 *' a.js "$read" 'while (n > 0) {' '  row[0] = (row[0] * 3) % 1001' '}'
    mends 'JavaScript' 2 'let sum = 0' a.js "$read" 'let sum = 1' 'for (const a of row) sum += a' 'console.log(sum)'
}

check_command_line() {
    save a.c "$c_head" '#include <stdlib.h>' "$c_read" 'volatile int *row = malloc(8); a = row[n];' "$c_end"
    expect 'ASan, where there is no sandbox' 1 $'*\na.c:4: Bad index on line 4: *8 bytes.\n    volatile int \*row*' "$GAVEL" test problems/sum a.c --input input
    expect 'in Korean' 1 '*a.c:4: 4번째 줄에서 잘못된 인덱스: *' "$GAVEL" test problems/sum a.c --input input --lang ko
    local report
    report=$("$GAVEL" stress problems/sum wrong.c --seed 1)
    expect 'a report ends with a command' 0 '    gavel test problems/sum wrong.c --input *' tail -n 1 <<<"$report"
    expect 'which runs its input' 1 $'Wrong answer (WA)*Input:\n    1\n    77\n*' eval "'$GAVEL' ${report##*    gavel }"
    expect 'nor of a command' 2 '*--repair is for a source file*' "$GAVEL" test problems/sum --repair -- true
    save a.py 'input()' 'print(sum(map(int, input().split())) + 1)'
    installed python3 && expect 'a repair' 1 $'*a.py:2: A small change*Change it to:\n    print(sum(map(int, input().split())))\n*' \
        "$GAVEL" stress problems/sum a.py --repair
}

check_c
installed g++ && check_cpp
installed python3 && check_python
installed javac && check_java
installed node && check_javascript
check_command_line
