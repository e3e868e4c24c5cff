#include "languages/gcc.h"

#include "languages/scan.h"

const struct patterns gcc_patterns = {
    .compile_line = SOURCE_STEM "\\.[a-z]+:([0-9]+):[0-9:]* ",
    .exception = "terminate called after throwing an instance of '([^'\n]+)|: (Assertion [^\n]*)",
    .crash_line = SOURCE_STEM "\\.[a-z]+:([0-9]+): [^\n]*Assertion",
    .aborts = true,
    .machine_fault =
        "(^|\n)((gcc|g\\+\\+|collect2|cc1|cc1plus|[^ :\n]*(as|ld)): [^\n]*((Killed|Terminated|Interrupt|Hangup)[] ]|No space left|quota exceeded|temporarily unavailable)[^\n]*)",
    .out_of_memory = "gavel: an allocation was refused|std::bad_alloc", /* see hosts/runtime.c */
    .missing_file = "(freopen|fopen|open|ifstream[ \t]+[[:alnum:]_]+)[ \t]*\\([ \t]*\"([^\"]+)\"",
    .opens_silently = true,
};

#define NAMED "'([^']*)'"
#define BAD_INDEX                                                                                  \
    {                                                                                              \
        "Bad index", "잘못된 인덱스"                                                         \
    }
#define BAD_ACCESS                                                                                 \
    {                                                                                              \
        "Bad memory access", "잘못된 메모리 접근"                                          \
    }
#define OVERFLOW                                                                                   \
    {                                                                                              \
        "Overflow", "오버플로"                                                                 \
    }
#define EMPTY                                                                                      \
    {                                                                                              \
        "Empty container", "빈 컨테이너"                                                      \
    }
#define MISUSE                                                                                     \
    {                                                                                              \
        "Misuse of the library", "라이브러리의 잘못된 사용"                             \
    }

/* What UBSan, ASan, libstdc++, the C library and hosts/tracer.c say. */
static const struct cause causes[] = {
    {"integer overflow: ([^\n]*) cannot be represented in type '([^']*)'",
     OVERFLOW,
     {"{1} does not fit the type `{2}`.", "{1}의 값이 `{2}` 범위를 넘습니다."},
     BLAME_OVERFLOW},
    {"([^ ]+) is outside the range of representable values of type '([^']*)'",
     OVERFLOW,
     {"{1} does not fit the type `{2}`.", "값({1})이 `{2}` 범위를 넘습니다."},
     BLAME_OVERFLOW},
    {"hift exponent (-?[0-9]+) is (too large|negative)",
     OVERFLOW,
     {"a value of this type cannot be shifted by {1} bits.",
      "이 자료형의 값은 {1}비트만큼 시프트할 수 없습니다."},
     BLAME_OVERFLOW},
    {"ndex (-?[0-9]+) out of bounds for type '[^'[]*\\[([0-9]+)]",
     BAD_INDEX,
     {"the index is {1}, and the array has {2} items.",
      "인덱스가 {1}인데 배열의 크기는 {2}입니다."},
     BLAME_INDEX},
    {"ndex (-?[0-9]+) out of bounds",
     BAD_INDEX,
     {"the index is {1}, which is outside the array.", "인덱스({1})가 배열의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"out-of-bounds[ \n]+index[ \n]+(-?[0-9]+),[^0-9]*([0-9]+)",
     BAD_INDEX,
     {"the index is {1}, and the container has {2} items.",
      "인덱스가 {1}인데 컨테이너의 크기는 {2}입니다."},
     BLAME_INDEX},
    {"\\(which is ([0-9]+)\\) >=? [^\n]*\\(which is ([0-9]+)\\)",
     BAD_INDEX,
     {"the index is {1}, and the size is {2}.", "인덱스가 {1}인데 크기는 {2}입니다."},
     BLAME_INDEX},
    {"Assertion '__(n|pos) <=? (this->)?size",
     BAD_INDEX,
     {"the index is outside the vector or the string.",
      "인덱스가 벡터나 문자열의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"empty[ \n]+container|Assertion '!(this->)?empty",
     EMPTY,
     {"an item is read or removed where there is none.", "원소가 없는데 읽거나 꺼내려고 합니다."},
     BLAME_NONE},
    {"irreflexive",
     MISUSE,
     {"the comparison says that an item is less than itself. Use < and not <=.",
      "비교 함수가 같은 두 값에 대해 참을 반환합니다. <= 대신 <를 쓰세요."},
     BLAME_NONE},
    {"are[ \n]+not[ \n]+(partitioned|sorted)",
     MISUSE,
     {"the range is not sorted, and it must be.",
      "정렬되어 있어야 하는 범위가 정렬되어 있지 않습니다."},
     BLAME_NONE},
    {"\nError: [^.]*iterator",
     MISUSE,
     {"an iterator is outside its container, or is no longer valid.",
      "반복자가 컨테이너의 범위를 벗어났거나 더는 유효하지 않습니다."},
     BLAME_NONE},
    {"end of a value-returning function",
     {"Missing return", "return 누락"},
     {"the function ends without returning a value.", "함수가 값을 반환하지 않고 끝납니다."},
     BLAME_NO_RETURN},
    {"ivision by zero|signal 8\n",
     {"Division by zero", "0으로 나누기"},
     {"the divisor is 0.", "나누는 수가 0입니다."},
     BLAME_NONE},
    {"null pointer", BAD_ACCESS, {"a pointer is null.", "포인터가 널(null)입니다."}, BLAME_NONE},
    {"ariable length array bound evaluates to non-positive value (-[0-9]+)",
     BAD_INDEX,
     {"an array is given the size {1}.", "배열의 크기가 {1}입니다."},
     BLAME_NONE},
    {"heap-buffer-overflow.* ([0-9]+)-byte region",
     BAD_INDEX,
     {"it reaches outside a block of {1} bytes.", "{1}바이트짜리 메모리의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"AddressSanitizer: [a-z-]*buffer-(over|under)flow",
     BAD_INDEX,
     {"it reaches outside an array.", "배열의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"AddressSanitizer: [a-z-]*use-after",
     BAD_ACCESS,
     {"the memory has been freed, or its variable has gone.",
      "이미 해제되었거나 수명이 끝난 메모리를 씁니다."},
     BLAME_NONE},
    {"attempting double-free|double free",
     BAD_ACCESS,
     {"this memory has been freed already, or was overwritten.",
      "이미 해제했거나 덮어쓴 메모리를 해제합니다."},
     BLAME_NONE},
    {"attempting free on address|free\\(\\): invalid pointer",
     BAD_ACCESS,
     {"it frees an address that `malloc` or `new` did not give.",
      "`malloc`이나 `new`로 받지 않은 주소를 해제합니다."},
     BLAME_NONE},
    {"\\| stack overflow",
     {"Stack overflow", "스택 오버플로"},
     {"the recursion is too deep or never ends, or a local array is too large.",
      "재귀가 너무 깊거나 끝나지 않거나, 지역 배열이 너무 큽니다."},
     BLAME_RECURSION},
    {"instance of '([^'\n]+)'\n *what\\(\\): *([^\n]*)",
     {"{1}", "{1}"},
     {"nothing catches this exception ({2}).", "이 예외를 잡는 곳이 없습니다({2})."},
     BLAME_NONE},
    {"Assertion `([^\n]*)' failed",
     {"Failed assertion", "assert 실패"},
     {"`{1}` is false.", "`{1}` 조건이 거짓입니다."},
     BLAME_NONE},
    {"\\| exit status", {"Early exit", "0이 아닌 종료 코드"}, EXIT_WORDS, BLAME_EXIT},
    {"\\| signal (7|11)\n",
     {"Segmentation fault", "세그멘테이션 오류"},
     {"an index or a pointer is bad.", "인덱스나 포인터가 잘못되었습니다."},
     BLAME_INDEX},
    {.pattern = "AddressSanitizer"},
    {"\\| signal",
     {"Crash", "비정상 종료"},
     {"the program was stopped here.", "프로그램이 여기서 중단되었습니다."},
     BLAME_NONE},
    {0},
};

/* The mismatches of a format that do no harm come first. */
static const struct cause warnings[] = {
    {.pattern =
         "format .*(\\(\\*\\)\\[|size_t|size_type|long unsigned int'|long[a-z ]* int.*has type.*long[a-z ]* int)"},
    {"format " NAMED
     " expects argument of type '(int|long int|long long int|float|double) ?\\*'.* has type '(int|long int|long long int|float|double)'",
     {"Missing &", "& 누락"},
     {"`{1}` needs the address of a variable. Put `&` before its name.",
      "`{1}` 서식에는 변수의 주소가 필요합니다. 변수 이름 앞에 `&`를 붙이세요."},
     BLAME_NONE},
    {"format " NAMED " expects argument of type " NAMED ".* has type " NAMED,
     {"Wrong format", "잘못된 서식"},
     {"`{1}` is for `{2}`, but is given `{3}`.",
      "`{1}` 서식은 `{2}`용인데 `{3}` 값이 주어졌습니다."},
     BLAME_OVERFLOW},
    {"format " NAMED " expects a matching",
     {"Wrong format", "잘못된 서식"},
     {"`{1}` has no argument.", "`{1}` 서식에 해당하는 인자가 없습니다."},
     BLAME_NONE},
    {NAMED " is used uninitialized",
     {"No value yet", "초기화하지 않은 변수"},
     {"`{1}` is read before it is set.", "`{1}` 변수에 값을 넣기 전에 읽습니다."},
     BLAME_NONE},
    {"returns address of local variable|to local variable .* returned|address of local variable .* returned",
     {"Local variable returned", "지역 변수 반환"},
     {"the variable is gone once the function returns, so its address is of no use.",
      "지역 변수는 함수가 끝나면 사라지므로, 그 주소를 쓸 수 없습니다."},
     BLAME_NONE},
    {"control reaches end of non-void|no return statement in function",
     {"Missing return", "return 누락"},
     {"the function can reach its end without returning a value.",
      "함수가 값을 반환하지 않고 끝날 수 있습니다."},
     BLAME_NO_RETURN},
    {"return type of 'main' is not",
     {"void main", "void main"},
     {"its exit status is whatever was left in a register. Write `int main`.",
      "종료 코드가 쓰레기 값이 됩니다. `int main`으로 쓰세요."},
     BLAME_EXIT},
    {0},
};

/* ASan needs terabytes of address space and /proc, which the sandbox refuses. */
const struct tracing gcc_tracing = {
    .tracer = "tracer.c",
    .run = "{build}/program",
    .locate = "addr2line -a -i -s -e program",
    .closer_checks = "-D_GLIBCXX_DEBUG",
    .unconfined_checks = "-fsanitize=address",
    .causes = causes,
    .warnings = warnings,
};

const struct syntax gcc_syntax = {
    .has_directives = true,
    .keywords =
        " auto bool break case char class const constexpr continue default define delete do double else endl "
        "enum false float for goto if include inline int long namespace new nullptr operator private public return short signed sizeof "
        "static std struct switch template this true typedef typename unsigned using void while cin cout ",
    .swaps = LIST(" min max ", " true false ", " front back ", " first second ",
                  " lower_bound upper_bound ", " floor ceil round ", " push_back push_front ",
                  " pop_back pop_front ", " min_element max_element ", " less greater "),
    .widenings = LIST("int", "long long", "short", "int", "float", "double", "stoi", "stoll"),
    .wide_factor = "1LL * ",
    .absolute = "abs",
    .huge = "1000000000000000000",
    .choice = "gavel_choice",
    .prelude =
        "static long gavel_order[3]; static char gavel_seen[65536];\n"
        "long gavel_write(long, const void *, long) __asm__(\"write\");\n"
        "__attribute__((constructor(101))) static void gavel_start(long count, char **words) {\n"
        "  for (long i = 0; i < 2; i++) for (char *c = words[i + 1]; *c; c++) gavel_order[i] = gavel_order[i] * 10 + *c - 48; }\n"
        "static long gavel_choice(long place) { char line[40];\n"
        "  if (!gavel_order[0] && !gavel_seen[place]) { gavel_seen[place] = 1;\n"
        "    gavel_write(2, line, __builtin_sprintf(line, \"\\ngavel: place %ld |\\n\", place)); }\n"
        "  return place == gavel_order[0] ? gavel_order[1] : 0; }\n",
};

void gcc_explain(struct work *work, struct text messages, struct notes *notes)
{
    if (scan_find(work, messages, "relocation truncated to fit"))
        notes_add(
            notes,
            (struct note){
                "large-globals",
                SAY(work->language,
                    "Your global arrays take more than 2 GB, which is why the program does not "
                    "link. Make them smaller.",
                    "전역 배열이 2 GB를 넘어서 링크되지 않습니다. 크기를 줄이세요."),
                .is_warning = false});
}
