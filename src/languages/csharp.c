#include "languages/toolchain.h"

/* A stack trace names a file only for the source's own calls. */
static const struct patterns patterns = {
    .compile_line = SOURCE_STEM "\\.cs\\(([0-9]+),[0-9]+\\): error",
    .exception = "Unhandled Exception:\n([^\n]* ---> )?([^\n]+)",
    .crash_line = SOURCE_STEM "\\.cs:([0-9]+)",
    .machine_fault = "(^|\n)([^ \n]*env: [^\n]*|[^\n]*(Disk full|No space left)[^\n]*)",
    .out_of_memory = "OutOfMemoryException|Garbage collector could not allocate",
    .dies_at_length = true,
    .missing_file = "FileNotFoundException: Could not find file [\"']([^\"'\n]*/)?([^\"'\n]+)",
};

static const struct cause causes[] = {
    {"IndexOutOfRangeException|ArgumentOutOfRangeException: Index",
     .words = {"an index is outside its array, list or string.",
               "인덱스가 배열이나 리스트, 문자열의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"StackOverflowException",
     .words = {"the recursion is too deep, or never ends.", "재귀가 너무 깊거나 끝나지 않습니다."},
     BLAME_RECURSION},
    {"OverflowException: Value was",
     .words = {"a number does not fit the type that it is read as.",
               "값이 읽으려는 자료형의 범위를 넘습니다."},
     BLAME_OVERFLOW},
    {"FormatException: Input string",
     .words = {"the text is not one number.", "문자열이 수 하나가 아닙니다."}},
    {"DivideByZeroException", .words = {"the divisor is 0.", "나누는 수가 0입니다."}},
    {"NullReferenceException|ArgumentNullException",
     .words = {"a value is null, as ReadLine() gives when the input has ended.",
               "값이 null입니다. 입력이 끝난 뒤에 부른 ReadLine()의 결과일 수 있습니다."}},
    {"KeyNotFoundException", .words = {"there is no such key.", "그런 키가 없습니다."}},
    {"InvalidOperationException: .*(empty|no elements)",
     .words = {"an item is taken where there is none.", "원소가 없는데 꺼내려고 합니다."}},
    {0},
};

static const struct tracing tracing = {.causes = causes};

static const struct syntax syntax = {
    .has_directives = true,
    .keywords =
        " bool break byte case catch char class const continue decimal default do double else false finally float for foreach if in int is long "
        "namespace new null out private public readonly ref return short static string struct switch this throw true try uint ulong using var void while ",
    .swaps = LIST(" Min Max ", " true false ", " Floor Ceiling Round ", " MaxValue MinValue ",
                  " First Last ", " Write WriteLine ", " OrderBy OrderByDescending "),
    .widenings = LIST("int", "long", "ToInt32", "ToInt64", "float", "double"),
    .wide_factor = "1L * ",
    .absolute = "System.Math.Abs",
    .huge = "1000000000000000000L",
    .choice = "GavelChoice.Of",
    .postlude =
        "\nclass GavelChoice { static string[] order = System.Environment.GetCommandLineArgs();\n"
        "  static int chosen = int.Parse(order[1]), edit = int.Parse(order[2]); static bool[] seen = new bool[65536];\n"
        "  public static int Of(int place) {\n"
        "    if (chosen == 0 && !seen[place]) { seen[place] = true; System.Console.Error.WriteLine(\"\\ngavel: place \" + place + \" |\"); }\n"
        "    return place == chosen ? edit : 0; } }\n",
};

/* The compiler runs on Mono too, and so it needs hosts/mono.c as the program does. */
#define FOR_MONO                                                                                   \
    "/usr/bin/env LC_ALL=C.UTF-8 MONO_DISABLE_SHARED_AREA=1 MONO_DEBUG=no-gdb-backtrace"

#define COMPILE                                                                                    \
    "/bin/mkdir -p made && "                                                                       \
    "/usr/bin/env gcc -D_GNU_SOURCE -shared -fPIC -pipe -o made/mono.so hosts/mono.c && " FOR_MONO \
    " LD_PRELOAD=./made/mono.so {tool} -codepage:utf8 -optimize+ -debug -unsafe "                  \
    "-r:System.Numerics -d:ONLINE_JUDGE {judge} {options} -out:made/program.exe {source}"

const struct toolchain csharp_toolchain = {
    .id = "csharp",
    .name = "C#",
    .extensions = LIST(".cs"),
    .tools = LIST("mcs"),
    .version = "mono --version",
    .settings = "mono/{config,4.5/machine.config}",
    .package = "mono-mcs",
    .judge0 =
        {{51},
         "Mono",
         "[-/](optimize|checked|unsafe|warnaserror)[-+]?|[-/]warn:[0-4]|[-/]nowarn:[0-9,]+|[-/]langversion:[.0-9A-Za-z]+|[-/](d|define):[A-Za-z_][A-Za-z0-9_]*"},
    .editor =
        {"clike", "text/x-csharp",
         "^\\s*using\\s+System\\b|\\bConsole\\.(Read|Write)|\\bstatic\\s+\\w+\\s+Main\\s*\\("},
    .helper = "mono.c",
    .compile = COMPILE,
    .options = {[VARIANT_TIMED] = "-warn:0"},
    .on_baekjoon = "-d:BOJ",
    .product = "made",
    .run = FOR_MONO
    " LD_PRELOAD={build}/made/mono.so "
    "MONO_GC_PARAMS=major=marksweep,soft-heap-limit={heap}m mono --debug {build}/made/program.exe",
    .time = {2, .extra = 1000},
    .memory = {2, 16, .least = 64},
    .wraps_at_bit = 31,
    .patterns = &patterns,
    .tracing = &tracing,
    .syntax = &syntax,
};
