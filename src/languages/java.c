#include "base/buffer.h"
#include "languages/scan.h"
#include "languages/toolchain.h"

/* Each is empty if the source has none. */
struct names {
    struct text package;
    struct text public_class; /* after which javac wants the file named */
    struct text main_class;   /* with its outer classes, as in "Outer$Inner" */
};

static struct text take_package(struct work *work, struct text *rest)
{
    struct buffer name = buffer_start(work);

    for (struct text word = scan_word(rest);
         word.size && (is_in_name(word.data[0]) || text_is(word, ".")); word = scan_word(rest))
        buffer_add_text(&name, word);
    return buffer_text(&name);
}

/* Where a scan of the source stands. */
enum { MOST_DEPTH = 8 };
struct outline {
    struct names names;
    int depth;                       /* of braces */
    struct text classes[MOST_DEPTH]; /* by depth: the class last declared there */
    bool saw_public;                 /* since the last top-level brace */
    int main_rank;
};

static bool declares_class(struct text word)
{
    return text_is(word, "class") || text_is(word, "interface") || text_is(word, "enum") ||
           text_is(word, "record");
}

static void add_class(struct outline *outline, struct text name)
{
    if (outline->depth >= MOST_DEPTH)
        return;
    outline->classes[outline->depth] = name;
    if (outline->depth == 0 && outline->saw_public && !outline->names.public_class.size)
        outline->names.public_class = name;
}

/* Of several main methods we take the public class's, else Main's, else a top-level class's. */
static void add_main(struct work *work, struct outline *outline)
{
    struct text outermost = outline->classes[0];
    int rank = outline->depth > 1                                    ? 1
               : text_equals(outermost, outline->names.public_class) ? 4
               : text_is(outermost, "Main")                          ? 3
                                                                     : 2;
    struct buffer name = buffer_start(work);

    if (rank <= outline->main_rank || outline->depth > MOST_DEPTH)
        return;
    for (int depth = 0; depth < outline->depth; depth++) {
        buffer_add(&name, depth ? "$" : "");
        buffer_add_text(&name, outline->classes[depth]);
    }
    outline->names.main_class = buffer_text(&name);
    outline->main_rank = rank;
}

static struct names find_names(struct work *work, struct text source)
{
    struct outline outline = {0};
    struct text before = TEXT("");

    for (struct text word; (word = scan_word(&source)).size; before = word) {
        if (text_is(word, "{")) {
            outline.depth++;
            outline.saw_public = false;
        } else if (text_is(word, "}") && outline.depth > 0) {
            outline.depth--;
        } else if (text_is(word, "public") && outline.depth == 0) {
            outline.saw_public = true;
        } else if (text_is(word, "package") && !before.size) {
            outline.names.package = take_package(work, &source);
        } else if (declares_class(before) && is_in_name(word.data[0])) {
            add_class(&outline, word);
        } else if (text_is(before, "void") && text_is(word, "main") && outline.depth > 0) {
            add_main(work, &outline);
        }
    }
    return outline.names;
}

static void add_notes(struct work *work, const struct names *names, struct notes *notes)
{
    if (!text_is(names->main_class, "Main"))
        notes_add(
            notes,
            (struct note){
                "class-name",
                work_printf(work,
                            SAY(work->language,
                                "Your main class is %s. Baekjoon and most other judges run only "
                                "a class named Main.",
                                "main이 %s 클래스에 있습니다. 백준 등 대부분의 채점기는 Main "
                                "클래스만 실행합니다."),
                            text_excerpt(names->main_class).string),
                .is_warning = true});
    if (names->package.size)
        notes_add(
            notes,
            (struct note){
                "package",
                SAY(work->language,
                    "Remove the package line before you submit: with it, a judge cannot find "
                    "your class.",
                    "제출하기 전에 package 줄을 지우세요. 이 줄이 있으면 채점기가 클래스를 찾지 "
                    "못합니다."),
                .is_warning = true});
}

static void prepare(struct work *work, struct unit *unit)
{
    enum { MOST_CLASS_NAME = 200 };
    struct names names = find_names(work, unit->code);

    if (names.public_class.size && names.public_class.size <= MOST_CLASS_NAME)
        unit->stem = text_to_string(work, names.public_class);
    if (!names.main_class.size) {
        unit->error = SAY(work->language, "no class has public static void main(String[] args)",
                          "public static void main(String[] args) 메서드가 있는 클래스가 없습니다");
        return;
    }
    unit->main = work_printf(work, "%.*s%s%.*s", TEXT_ARG(names.package),
                             names.package.size ? "." : "", TEXT_ARG(names.main_class));
    add_notes(work, &names, &unit->notes);
}

/* A fixed young generation keeps garbage from counting as the program's memory. A short stack trace
 * keeps its first line within the end of standard error, which is all that a report shows. With
 * -Xrs, a signal from outside kills the JVM, where it would otherwise look like an exit. */
#define JVM_OPTIONS "-XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr"
#define JAVA                                                                                       \
    "java " JVM_OPTIONS " -Xss256m -Xmx{heap}m -Xmn24m -XX:+ExitOnOutOfMemoryError "               \
    "-XX:MaxJavaStackTraceDepth=8 -Xrs -Djava.io.tmpdir=. -DONLINE_JUDGE=true {judge} -cp {build}/classes"

#define JAVAC                                                                                        \
    "{tool} -J-Xrs -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Xlog:disable " \
    "-J-Xmx512m -J-Xss64m -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 10 "                          \
    "-XDstringConcat=inline -XDsuppressNotes -cp classes -d classes "

/* In a stack trace, the library's calls have their module's name and a slash. */
static const struct patterns patterns = {
    .compile_line = "\\.java:([0-9]+): error",
    .exception = "Exception in thread \"[^\"\n]*\" ([^\n]+)",
    .crash_line = "\n\tat [^/\n]*\\.java:([0-9]+)",
    .out_of_memory = "java\\.lang\\.OutOfMemoryError",
    .missing_file = "(FileNotFound|NoSuchFile)Exception: ([^(\n]*[^ (\n])",
};

static const struct cause causes[] = {
    {"Index:? (-?[0-9]+)( out of bounds for length|, Size:) ([0-9]+)",
     .words = {"the index is {1}, and the length is {3}.", "인덱스가 {1}인데 길이는 {3}입니다."},
     BLAME_INDEX},
    {"String index out of range: (-?[0-9]+)",
     .words = {"the index is {1}, which is outside the string.",
               "인덱스({1})가 문자열의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"StackOverflowError",
     .words = {"the recursion is too deep, or never ends.", "재귀가 너무 깊거나 끝나지 않습니다."},
     BLAME_RECURSION},
    {"For input string: \"(-?[0-9]+)\"",
     .words = {"{1} does not fit the type that it is read as.",
               "값({1})이 읽으려는 자료형의 범위를 넘습니다."},
     BLAME_OVERFLOW},
    {"For input string: (\"[^\n]*\")",
     .words = {"the text {1} is not one number.", "문자열({1})이 수 하나가 아닙니다."}},
    {"InputMismatchException", .words = {"the next token is not of the type that is read.",
                                         "다음 값이 읽으려는 자료형과 맞지 않습니다."}},
    {"NoSuchElementException|EmptyStackException",
     .words = {"it takes another token or item, and there is none.",
               "더 읽을 값이나 꺼낼 원소가 없습니다."}},
    {"ConcurrentModificationException",
     .words = {"the collection was changed while a loop was going through it.",
               "반복문으로 순회하는 도중에 컬렉션을 바꾸었습니다."}},
    {"/ by zero", .words = {"the divisor is 0.", "나누는 수가 0입니다."}},
    {"NullPointerException: .* because (the return value of )?\"([^\"]*)\" is null",
     .words = {"`{2}` is null.", "`{2}`의 값이 null입니다."}},
    {"\\| exit status", {"System.exit", "System.exit"}, EXIT_WORDS, BLAME_EXIT},
    {0},
};

/* Without that option, the JVM cannot be stopped for a sample within a simple loop. */
static const struct tracing tracing = {
    "Tracer.java",
    JAVA
    " -XX:MaxJavaStackTraceDepth=32 -XX:+UseCountedLoopSafepoints -XX:LoopStripMiningIter=1000 gavel.Tracer {main}",
    .causes = causes};

/* A switched program ends itself when its time is up, since a new JVM is dear. */
static const struct syntax syntax = {
    .keywords =
        " boolean break byte case catch char class continue default do double else extends false final finally float for if implements import "
        "instanceof int interface long new null package private protected public return short static switch this throw throws true try var void while ",
    .swaps = LIST(" min max ", " true false ", " floor ceil round ", " MAX_VALUE MIN_VALUE ",
                  " pollFirst pollLast ", " addFirst addLast ", " print println ",
                  " floorKey lowerKey ", " ceilingKey higherKey ", " next nextLine ",
                  " getFirst getLast ", " first last ", " indexOf lastIndexOf ",
                  " contains startsWith endsWith ", " HashSet LinkedHashSet TreeSet ", " err out "),
    .widenings = LIST("int", "long", "Integer", "Long", "nextInt", "nextLong", "parseInt",
                      "parseLong", "float", "double", "var", "long"),
    .wide_factor = "1L * ",
    .equals = "equals",
    .absolute = "Math.abs",
    .huge = "1000000000000000000L",
    .has_switch_values = true,
    .choice = "GavelChoice.of",
    .postlude =
        "\nclass GavelChoice { static final String[] ORDER = gavel.Host.arguments();\n"
        "  static final int PLACE = Integer.parseInt(ORDER[0]), EDIT = Integer.parseInt(ORDER[1]);\n"
        "  static final long END = System.nanoTime() + 1000000 * Long.parseLong(ORDER[2]);\n"
        "  static final boolean[] SEEN = new boolean[65536]; static int calls;\n"
        "  static int of(int place) { if (++calls % 1024 == 0 && System.nanoTime() > END) throw new Error();\n"
        "    if (PLACE == 0 && !SEEN[place]) { SEEN[place] = true; System.err.println(\"\\ngavel: place \" + place + \" |\"); }\n"
        "    return place == PLACE ? EDIT : 0; } }\n",
};

const struct toolchain java_toolchain = {
    .id = "java",
    .name = "Java",
    .extensions = LIST(".java"),
    .tools = LIST("javac"),
    .settings = "java*",
    .package = "default-jdk-headless",
    .judge0 = {{62, 91}, "OpenJDK", "-g|-nowarn"},
    .editor = {"clike", "text/x-java", NULL},
    .prepare = prepare,
    .helper = "Host.java",
    .precompile = JAVAC "-J-XX:ArchiveClassesAtExit=precompiled hosts/Host.java",
    .compile_helper = JAVAC "hosts/Host.java",
    .compile = JAVAC "-J-XX:SharedArchiveFile={precompiled} {source} {tracer} {options}",
    .options = {[VARIANT_TRACED] = "-g",
                [VARIANT_SWITCHED] = "-Xmaxerrs 9999 -XDshould-stop.ifError=FLOW"},
    .on_baekjoon = "-DBOJ=1",
    .product = "classes",
    .run = JAVA " {main}",
    /* A switched program has huge methods, which would otherwise only be interpreted. */
    .run_warm = JAVA " -XX:-DontCompileHugeMethods gavel.Host {main}",
    .time = {2, .extra = 1000},
    .memory = {2, 16, .least = 128},
    .wraps_at_bit = 31,
    .stack_mb = 8, /* -Xss is what counts */
    .patterns = &patterns,
    .tracing = &tracing,
    .syntax = &syntax,
};
