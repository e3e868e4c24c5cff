#!/usr/bin/env bash
# gavel test and gavel stress on source files, as learners write and save them. How each language
# behaves when it runs, warm or not, is in ../unit/runner.c.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

right=$(cd "$SOURCE_DIR/bench/languages" && pwd)
mkdir "$scratch/tmp"
export TMPDIR=$scratch/tmp
cd "$scratch" || exit

installed() {
    command -v "$1" >/dev/null || ! echo "skipped: $2, since $1 is not installed"
}

# A folder with one test of baby-shark's.
mkdir one
cp "$SOURCE_DIR/bench/right/baby-shark.c" one/correct.c
"$GAVEL" generate baby-shark --test example-1 >one/1.in
echo 'externalLink: https://www.acmicpc.net/problem/16236' >one/metadata.yaml
export GAVEL_CACHE=$scratch/cache

# once FILE [OPTION...]: judges the file on that.
once() {
    "$GAVEL" stress ./one "$@"
}

# As an editor on Windows saves it, with a comment in UTF-8 and one in CP949.
as_on_windows() {
    printf '\357\273\277%s 아기 상어\n%s \276\306\261\342\n' "$1" "$1" | cat - "$2" | sed 's/$/\r/'
}

check_c() {
    expect 'C passes' 0 '*"verdict":"AC"*"language":"c","lines":\[\],"notes":\[\]}' \
        "$GAVEL" test baby-shark "$SOURCE_DIR/bench/right/baby-shark.c" --json
    printf '#include <stdio.h>\nint main(void) { puts("\276\306"); }\n' >old.c
    expect 'a source in CP949 is told so' 1 '*"id":"encoding"*Line 2 is not UTF-8*' once old.c --json
    printf 'int main(void)\n{\n    return x;\n}\n' >'-my file.c'
    expect 'a compile error has the name and the line' 1 $'Compile error (CE):*\n    -my file.c:3:12: error: *' \
        "$GAVEL" test baby-shark './-my file.c'
    expect 'a compile error in test --json' 1 \
        '{"problem":"baby-shark","verdict":"CE","passed":0,"skipped":[1-9]*,"tests":\[\],*"compiler":"-my file.c: *' \
        "$GAVEL" test baby-shark './-my file.c' --json
    expect 'a compile error in stress --json' 1 '*"verdict":"CE",*"found":true,"runs":0,*"compiler":*' \
        once './-my file.c' --json
    printf '#include <stdio.h>\n// freopen("old.txt", "r", stdin);\nint main(void) { freopen("sample.txt", "r", stdin); return getchar() > 0; }\n' >file.c
    expect 'C that wants another file' 1 "*wants the file 'sample.txt'*" once file.c
    printf '#include <stdio.h>\nint main(void) { freopen("output.txt", "w", stdout); putchar(getchar()); }\n' >file.c
    expect 'C that writes to a file' 1 '*writes to output.txt*' once file.c
    if [ "$(uname -m)" = x86_64 ]; then
        echo 'int a[99999][99999], b[99999][99999]; int main(void) { return a[1][1] + b[1][1]; }' >file.c
        expect 'globals too large to link' 1 '*(CE)*global arrays take more than 2 GB*' once file.c
    fi
    printf '#if defined BOJ && defined ONLINE_JUDGE\n#error for Baekjoon\n#endif\nint main(void) {}\n' >file.c
    expect "Baekjoon's macro" 1 '*for Baekjoon*"source_line":2*' once file.c --json
    expect "and no other judge's" 1 '*"verdict":"WA"*' "$GAVEL" stress mecho file.c --shrink-seconds 0 --json
    echo 'int main(void) { return 0; }' >idle.txt
    expect 'a program that never reads' 1 '*never reads its input*gavel stress * idle.txt --language c*' \
        once idle.txt --language c
    expect 'notes in Korean' 1 '*참고: *입력을 전혀 읽지 않습니다*' once idle.txt --language c --lang ko
}

check_cpp() {
    as_on_windows // "$right/baby-shark.cpp" >상어.cc
    expect 'C++ from Windows' 0 '*"language":"cpp"*' once 상어.cc --json
    printf '#include <iostream>\nusing namespace std;\nint size;\nint main() { cin >> size; cout << 0; }\n' >old.cpp
    expect 'a global named size' 1 '*compiles as C++14*' once old.cpp
    printf '#include <string>\nint main() { return std::string("ab").%s("a"); }\n' contains >new.cpp
    expect 'C++23' 1 '*compiles as C++23*' once new.cpp
    sed -i s/contains/starts_with/ new.cpp
    expect 'C++20' 1 '*compiles as C++20*' once new.cpp
}

check_java() {
    { echo 'package 백준.g3;' && sed 's/BabyShark/아기상어/; s/new InputStreamReader(System.in)/new java.io.FileReader("input.txt")/' "$right/BabyShark.java"; } >plain
    as_on_windows // plain >'16236 풀이.java'
    expect 'Java under any name, with its notes' 0 '*"found":false*"class-name"*아기상어*"package"*"input-file"*' \
        once '16236 풀이.java' --json
    sed 's/BabyShark/아기상어/' "$right/BabyShark.java" | iconv -t CP949 >Old.java
    expect 'Java with a Korean name in CP949' 0 '*"found":false*' once Old.java --json
    printf 'public class Main {\n    int x = "";\n}\n' >Mine.java
    expect 'a Java compile error' 1 '*Mine.java:2: error: incompatible*' once Mine.java
    printf 'class Main {\n static int f() { return Integer.parseInt(""); }\n public static void main(String[] a) { f(); } }\n' >Mine.java
    expect 'a Java exception' 1 '*"exception":"java.lang.NumberFormatException","source_line":2,*' once Mine.java --json
    echo 'class Solution { int solution() { return 0; } }' >Mine.java
    expect 'Java without main' 1 '*(CE)*no class has public static void main*' once Mine.java
    echo 'public class Main { static class In { public static void main(String[] a) throws Exception { new java.io.FileReader("res/a b.txt"); } } }' >Mine.java
    expect 'Java that wants another file' 1 "*wants the file 'res/a b.txt'*(Mine.java:1)*" once Mine.java
}

check_python() {
    as_on_windows '#' "$right/baby-shark.py" >collections.py
    expect 'Python named after a module' 0 'No failure on 1 tests*' once collections.py
    printf 'n = 1\nreturn n\n' >mine.py
    expect 'a Python syntax error' 1 '*(CE)*File "mine.py", line 2*SyntaxError*' once mine.py
    echo "open('16236.txt')" >mine.py
    expect 'Python that wants another file' 1 "*wants the file '16236.txt'*File \"mine.py\", line 1*" once mine.py
    { echo '# coding: euc-kr' && echo 'assert "상어" == "\uc0c1\uc5b4"' && cat "$right/baby-shark.py"; } >pasted.py
    iconv -t EUC-KR pasted.py >saved.py
    expect 'Python in the encoding that it names' 0 'No failure*' once saved.py
    expect 'the same, pasted as UTF-8' 0 'No failure*' once pasted.py
    { echo 'import sys; sys.stdin = open("input.txt")' && cat "$right/baby-shark.py"; } >mine.py
    expect 'a report leads with what a judge would refuse' 0 $'The original judge may refuse*\nNote: *input.txt*\nNo failure*' once mine.py
    printf 'import heapq\ndef f():\n    heapq.nsmallest(2, [1, "a", 2])\nf()\n' >mine.py
    expect "a crash's line is the innermost of the source's" 1 '*"exit_status":1,"exception":"TypeError","source_line":3,*' once mine.py --json
    echo 'oops' >mine.py
    expect 'an early crash is not blamed on the input' 1 '*"notes":\[\]*' once mine.py --json

    sed 's/ <= size:/ < size:/' "$right/baby-shark.py" >mine.py
    hunt() { "$GAVEL" stress baby-shark mine.py --seed 1 --shrink-seconds 600 --json "$@" | jq -c '[.verdict, .runs, .input, .actual]'; }
    expect 'a warm hunt finds what a cold one does' 0 "$(hunt --cold | sed 's/[][\\]/\\&/g; s/null/never/')" hunt
}

check_javascript() {
    as_on_windows // "$right/baby-shark.cjs" >mine.js
    expect 'JavaScript from Windows' 0 '*"language":"javascript"*' once mine.js --json
    printf 'let n;\nlet n;\n' >mine.js
    expect 'a JavaScript syntax error' 1 '*(CE)*    mine.js:2*SyntaxError*' once mine.js
    printf 'let n;\nn.x = 1;\n' >mine.js
    expect 'a JavaScript exception' 1 '*"exception":"TypeError","source_line":2,*' once mine.js --json
    echo 'require("fs").readFileSync("./예제.txt");' >mine.js
    expect 'JavaScript that wants another file' 1 "*wants the file './예제.txt'*" once mine.js
}

# judged FILE LINE...: saves the lines, and tells what became of them, in the sandbox if there is one.
judged() {
    printf '%s\n' "${@:2}" >"$1"
    if [ -n "${server_address-}" ]; then
        curl -s "$server_address/submit/sum" -F "source=@$1" -F input=@input
    else
        "$GAVEL" test problems/sum "$1" --input input --json
    fi | jq -r '[.verdict, .source_line // empty, .lines[]?.message] | join(" ")'
}

# The folder asks for a sum, which is 12.
serve_sum() {
    mkdir problems served
    cp -r "$SOURCE_DIR/tests/cli/folder" problems/sum
    chmod -R u+w problems
    echo 'timeLimitMs: 2000' >problems/sum/metadata.yaml
    printf '2\n5 7\n' >input
    have_runners 'Rust, Go and C# in the sandbox' &&
        TMPDIR=$scratch/served start_server "$GAVEL" serve --port 0 --runners 1 --problems problems
}

check_rust() {
    local n='let n = std::env::args().count();'
    expect 'Rust 2021 recurses deeply' 0 AC judged a.rs 'fn down(n: usize) { if n > 0 { down(n - 1); unsafe { std::ptr::read_volatile(&n); } } }' \
        "fn main() { $n down(n * 500000);" 'println!("{}", i32::try_from(12u8).unwrap()); }'
    expect 'a Rust compile error' 0 'CE 2' judged a.rs 'fn main() { let idle = 1;' 'x; }'
    expect 'an index in Rust' 0 'RTE 2 panic on line 2: the index is 6, and the length is 1.' judged a.rs \
        "fn main() { $n" 'println!("{}", vec![1; n][n + 5]); }'
    expect "a panic in Rust's library" 0 'RTE 2 panic on line 2: *huge*' judged a.rs \
        "fn main() { $n" 'println!("{:?}", vec![1u64; n - 2]); }'
    expect 'too much memory in Rust' 0 MLE judged a.rs "fn main() { $n" 'println!("{:?}", vec![1u8; n << 50]); }'
}

check_go() {
    local head='package main; import ("fmt"; "strings"); var n = len(strings.Fields("a"))'
    expect 'Go recurses deeply' 0 AC judged a.go "$head" 'func down(n int) int { if n == 0 { return 12 }; return down(n - 1) }' \
        'func main() { fmt.Println(down(500000)) }'
    expect 'a Go compile error' 0 'CE 2' judged a.go "$head" 'func main() { fmt.Println(x) }'
    expect "a panic in Go's library" 0 'RTE 2 panic on line 2: *negative*' judged a.go "$head" 'func main() { fmt.Println(strings.Repeat("a", -n)) }'
    expect 'too much memory in Go' 0 'MLE*' judged a.go "$head" 'func main() { fmt.Println(make([]byte, n << 46)[n]) }'
}

check_csharp() {
    local head='using System; using System.Linq; using System.Numerics; class Mine {'
    expect 'C# recurses deeply, with LINQ and BigInteger' 0 AC judged a.cs "$head" 'static int Down(int n) => n == 0 ? 0 : Down(n - 1) + 1;' \
        'static void Main() { Down(500000); Console.WriteLine(new BigInteger(new[] {5, 7}.Sum())); } }'
    expect 'a C# compile error' 0 'CE 2' judged a.cs "$head" 'static void Main() { x++; } }'
    expect "an exception in C#'s library" 0 'RTE 2 FormatException on line 2: the text is not one number.' judged a.cs \
        "$head" 'static void Main() { int.Parse("5 7"); } }'
    expect 'too much memory in C#' 0 'MLE*' judged a.cs "$head" 'static void Main() { Console.WriteLine(new long[200000, 200000]); } }'
}

check_usage() {
    touch mine.hs Main.java
    expect 'an unknown extension' 2 "*'mine.hs'*c, cpp, *, pypy or javascript with --language*" once mine.hs
    expect 'an unknown language' 2 "*found 'haskell'" once mine.hs --language haskell
    expect 'a missing file' 2 '*cannot read absent.py*' once absent.py
    expect 'a file and a command' 2 '*expected either*' once Main.java -- true
    expect 'a missing toolchain' 2 '*install the package default-jdk-headless' \
        env PATH=/nonexistent "$GAVEL" test baby-shark Main.java
}

scratch_folders() { find "$TMPDIR" -mindepth 1 -type d; }

# Its program makes a file in the scratch folder, and waits.
check_signals() {
    local signal
    printf '#include <stdio.h>\n#include <unistd.h>\nint main(void) { fopen("started", "w"); pause(); }\n' >wait.c
    for signal in TERM KILL; do
        "$GAVEL" test baby-shark wait.c --time-scale 100 &
        until compgen -G "$TMPDIR/*/*/started" >/dev/null; do sleep 0.05; done
        kill -s "$signal" $!
        wait $! 2>/dev/null
        for _ in $(seq 200); do
            if [ "$signal" = KILL ] && [ -n "$(scratch_folders)" ]; then sleep 0.05; fi
        done
        expect "no scratch folder is left after SIG$signal" 0 '' scratch_folders
    done
}

installed gcc C && check_c && check_signals
installed g++ C++ && check_cpp
installed javac Java && check_java
installed python3 Python && check_python
installed node JavaScript && check_javascript
serve_sum
installed /usr/bin/rustc Rust && check_rust
installed /usr/bin/go Go && check_go
installed /usr/bin/mcs C# && check_csharp
check_usage
expect 'no scratch folder is left' 0 '' scratch_folders
