#include "base/buffer.h"
#include "languages/scan.h"
#include "languages/toolchain.h"

static bool is_ascii(struct text text)
{
    while (text.size && !(text.data[0] & 0x80))
        text = text_after(text, 1);
    return !text.size;
}

/* A comment in the first two lines may name the file's encoding. Python then reads the file as it
 * was saved. But code that was pasted has become UTF-8, whatever the comment says. */
static void prepare(struct work *work, struct unit *unit)
{
    const char *declaration =
        scan_find(work, unit->code, "^([^\n]*\n)?[ \t]*#[^\n]*(coding[:=][ \t]*[-_.[:alnum:]]+)");

    if (!declaration || strcasestr(declaration, "utf") || is_ascii(unit->as_saved))
        return;
    if (!text_is_utf8(unit->as_saved)) {
        unit->code = unit->as_saved;
        return;
    }

    const char *at = memmem(unit->code.data, unit->code.size, declaration, strlen(declaration));
    struct buffer code = buffer_start(work);
    buffer_add_text(&code, text_between(unit->code.data, at));
    buffer_add_text(&code,
                    text_between(at + strlen(declaration), unit->code.data + unit->code.size));
    unit->code = buffer_text(&code);
}

/* A traceback lists the innermost call last, and the exception after it. */
static const struct patterns patterns = {
    .compile_line = SOURCE_STEM "\\.py\", line ([0-9]+)",
    .exception = "\n  File \"[^\n]*\n( [^\n]*\n)*([^ \n][^\n]*)",
    .crash_line = SOURCE_STEM "\\.py\", line ([0-9]+)",
    .last_counts = true,
    .out_of_memory = "\nMemoryError",
    .missing_file = "FileNotFoundError: [^'\n]*'([^'\n]+)'",
};

/* hosts/tracer.py adds an index and its list to an IndexError. */
static const struct cause causes[] = {
    {"IndexError.* <`(-?[0-9]+)` [^ ]+ `(.*)` ([0-9]+)>",
     .words = {"the index is {1}, and the length of `{2}` is {3}.",
               "인덱스가 {1}인데 `{2}`의 길이는 {3}입니다."},
     BLAME_INDEX},
    {"IndexError.* <`(.*)` (-?[0-9]+) `(.*)` ([0-9]+)>",
     .words = {"`{1}` is {2}, and the length of `{3}` is {4}.",
               "`{1}`의 값이 {2}인데 `{3}`의 길이는 {4}입니다."},
     BLAME_INDEX},
    {"IndexError: .*empty|ValueError: (min|max).*empty",
     .words = {"an item is taken where there is none.", "원소가 없는데 꺼내려고 합니다."}},
    {"IndexError",
     .words = {"an index is outside its list or string.",
               "인덱스가 리스트나 문자열의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"RecursionError",
     .words =
         {"the calls go deeper than Python's limit, which is 1,000 unless you raise it. If the recursion does end, use sys.setrecursionlimit or a loop.",
          "호출 깊이가 파이썬의 한도(기본 1,000)를 넘습니다. 끝나는 재귀라면 sys.setrecursionlimit으로 한도를 늘리거나 반복문으로 바꾸세요."},
     BLAME_RECURSION},
    {"integer string conversion",
     .words =
         {"Python converts at most 4,300 digits between a number and text. Call sys.set_int_max_str_digits(0) first.",
          "파이썬은 4,300자리까지만 정수와 문자열 사이를 변환합니다. 먼저 sys.set_int_max_str_digits(0)을 호출하세요."}},
    {"invalid literal for int[^:]*: ([^\n]*)",
     .words = {"the text {1} is not one integer.", "문자열({1})이 정수 하나가 아닙니다."}},
    {"not enough values to unpack \\(expected ([0-9]+), got ([0-9]+)",
     .words = {"there are {1} names on the left, and the number of values is {2}.",
               "변수는 {1}개인데 값은 {2}개입니다."}},
    {"too many values to unpack \\(expected ([0-9]+)",
     .words = {"there are more values than the {1} names on the left.",
               "변수는 {1}개인데 값이 그보다 많습니다."}},
    {"KeyError: ([^\n]*)", .words = {"there is no key {1}.", "키({1})가 없습니다."}},
    {"ZeroDivisionError", .words = {"the divisor is 0.", "나누는 수가 0입니다."}},
    {"EOFError", .words = {"it reads another line, and the input has ended.",
                           "입력이 끝났는데 한 줄을 더 읽습니다."}},
    {"(NameError: name|UnboundLocalError: [a-z ]*) '([^']*)'",
     .words = {"`{2}` has been given no value by then.",
               "그때까지 `{2}`에 값을 넣은 적이 없습니다."}},
    {"'NoneType'", .words = {"a value is None, as from a function that ends without a return.",
                             "값이 None입니다. return 없이 끝난 함수의 결과일 수 있습니다."}},
    {"TypeError: '(int|float|str|list)' object is not callable",
     .words =
         {"a value of the type `{1}` is called. A variable may have taken a function's name, such as `sum` or `max`.",
          "`{1}` 값을 함수처럼 호출합니다. `sum`이나 `max` 같은 함수 이름을 변수 이름으로 썼을 수 있습니다."}},
    {"TypeError: (can only concatenate str|unsupported operand.*'str'|.* not supported between.*'str')",
     .words =
         {"text is used with a value of another type. What `input()` gives is text until `int()` converts it.",
          "문자열을 다른 자료형의 값과 함께 계산합니다. `input()`의 결과는 `int()`로 바꾸기 전까지 문자열입니다."}},
    {"TypeError: (.*indices must be integers.*float|'float' object cannot be interpreted)",
     .words =
         {"an integer is needed, and this is a float. `/` always gives a float, and `//` does not.",
          "정수가 필요한 곳에 실수를 썼습니다. `/`의 결과는 항상 실수이니 `//`를 쓰세요."}},
    {"SystemExit", .words = EXIT_WORDS, BLAME_EXIT},
    {0},
};

static const struct tracing tracing = {"tracer.py", "{tool} -I {build}/{tracer} {build}/{source}",
                                       .causes = causes};

static const struct syntax syntax = {
    .is_indented = true,
    .ends_at_line = true,
    .keywords =
        " False None True and as assert break class continue def del elif else except finally for from global if import in is "
        "lambda nonlocal not or pass raise return try while with yield int str float list map ",
    .swaps =
        LIST(" and or ", " min max ", " True False ", " if elif while ", " any all ",
             " pop popleft ", " append appendleft ", " floor ceil ", " bisect_left bisect_right ",
             " upper lower ", " int float ", " find rfind ", " combinations permutations "),
    .absolute = "abs",
    .huge = "10**18",
    .choice = "gavel_choice",
    .prelude =
        "def gavel_choice(place, order=list(map(int, __import__('sys').argv[1:])), seen=set(), write=__import__('os').write):\n"
        "    if not order[0] and place not in seen:\n"
        "        seen.add(place); write(2, b'\\ngavel: place %d |\\n' % place)\n"
        "    return order[1] if place == order[0] else 0\n",
};

#define PYTHON(tool)                                                                               \
    .extensions = LIST(".py"), .prepare = prepare, .helper = "host.py",                            \
    .compile = tool " -I hosts/host.py {source}", .run = tool " -I {build}/{source}",              \
    .run_warm = tool " -I {build}/hosts/host.py {build}/{source} {memory}",                        \
    .time = {3, .extra = 2000}, .stack_mb = 512, .patterns = &patterns, .tracing = &tracing,       \
    .syntax = &syntax, .settings = "{python3*,pypy3*}",                                            \
    .editor = {"python", "text/x-python", NULL}

/* Without that setting PyPy looks in /proc for the processor's cache, and warns when it cannot. */
const struct toolchain pypy_toolchain = {
    PYTHON("/usr/bin/env PYPY_GC_NURSERY=4M {tool}"),
    .id = "pypy",
    .name = "PyPy",
    .tools = LIST("pypy3"),
    .package = "pypy3",
    .judge0.ids = {28},
    .memory = {2, .extra = 128},
};

const struct toolchain python_toolchain = {
    PYTHON("{tool}"),
    .id = "python",
    .name = "Python",
    .tools = LIST("python3", "pypy3"),
    .package = "python3",
    .memory = {2, .extra = 32},
    .judge0.ids = {71, 92, 100, 109, 113, 25},
    .faster = &pypy_toolchain,
};
