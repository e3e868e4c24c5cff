/* A toolchain is all that gavel knows about one programming language: how to compile and run it
 * with the machine's own tools, and how to read what those print. Each is one file in this folder,
 * and one line in the list in toolchain.c. See docs/adding-a-language.md.
 *
 * A command is words with spaces between them, and no shell reads it. Its first word is a tool's
 * name, unless it has a slash. To compile may take several commands, with " && " between them.
 * These names in braces are replaced:
 *
 *     {tool}      the installed one of the toolchain's `tools`
 *     {options}   the words of the variant that is built, and of any retry
 *     {judge}     `on_baekjoon`, for that judge's problems
 *     {build}     the folder where the source was compiled; a program runs in another
 *     {source}    the source file's name
 *     {tracer}    the path of the toolchain's tracer, in a variant that has it
 *     {precompiled}  the path of what `precompile` made; without that, the whole word is left out
 *     {main}      the unit's `main`
 *     {memory}    the memory limit, in MB
 *     {most}      seven eighths of it, for a collector to aim at
 *     {heap}      what is left of it beside the runtime itself, in MB */
#ifndef GAVEL_LANGUAGES_TOOLCHAIN_H
#define GAVEL_LANGUAGES_TOOLCHAIN_H

#include "base/language.h"
#include "base/work.h"
#include "judge/note.h"
#include "languages/syntax.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A source is saved under this name, since its own may mean something to a tool: queue.py would
 * hide a module. */
#define SOURCE_STEM "gavel-source"

/* A limit of the problem's is multiplied by `factor`, and then `extra` is added. These are
 * Baekjoon's. */
struct allowance {
    int factor;
    int extra; /* ms or MB */
    int least; /* what the language's runtime needs to start at all */
};

static inline int64_t allowance_on(struct allowance allowance, int limit)
{
    int64_t allowed = (int64_t)limit * allowance.factor + allowance.extra;

    return allowed < allowance.least ? allowance.least : allowed;
}

/* What a program is built for. */
enum variant {
    VARIANT_TIMED,    /* as a judge builds it */
    VARIANT_CUSTOM,   /* likewise, but with a client's options, and with the compiler's warnings */
    VARIANT_QUICK,    /* in the least time, for a program that does little */
    VARIANT_CHECKED,  /* to stop at undefined behaviour; only a language that has some has this */
    VARIANT_TRACED,   /* to tell where it crashes, or has undefined behaviour */
    VARIANT_SAMPLED,  /* to tell where its time goes */
    VARIANT_SWITCHED, /* quickly, and with every error: it holds many edits, and some are nonsense
                       */
    VARIANTS,
};

/* Another way to compile, for when the first has failed with `when` in its messages. */
struct retry {
    const char *when;
    const char *options;  /* to add, the one that sets a standard first; may be NULL */
    const char *without;  /* an option to leave out from now on; may be NULL */
    const char *standard; /* to tell the learner to choose on a judge; may be NULL */
    const char
        *after; /* if set, it only checks whether a program of that standard suits this one */
    bool (*is_hopeless)(struct work *work, struct text code,
                        struct text messages); /* may be NULL */
    const char *command; /* to use from now on, and its messages too; may be NULL */
};

/* A source on its way to the compiler. */
struct unit {
    struct text as_saved; /* in any encoding that has ASCII in it */
    struct text code;     /* to compile: UTF-8, unless the language takes another */
    const char *stem;     /* of the name to save it under */
    const char *main;     /* what to run, in a language that must be told */
    const char *error;    /* why it cannot run even if it compiles; NULL if it can */
    struct notes notes;
};

/* Regular expressions, as scan_find() takes them, for what the tools and the programs print. Any
 * may be NULL. */
struct patterns {
    const char *compile_line;  /* the source's line, in the compiler's messages */
    const char *exception;     /* an uncaught one's name and message, in standard error */
    const char *crash_line;    /* the source's line, likewise */
    const char *only_name;     /* no pattern, but the name of all exceptions, if they have none */
    bool last_counts;          /* of several matches of those two, and not the first */
    bool aborts;               /* an exception ends a program by a signal, and never by an exit */
    const char *machine_fault; /* in the compiler's messages: it was killed, or lacked something */
    const char *out_of_memory; /* what the runtime prints when it dies for want of memory */
    bool dies_at_length;       /* it may print pages more after that */
    /* The name of a file that the program could not open. It is for standard error or, if the
     * language fails to open a file silently, for the source. */
    const char *missing_file;
    bool opens_silently;
};

/* A kind of fault, where that tells something more than its message does. */
enum blame {
    BLAME_NONE,
    BLAME_OVERFLOW,
    BLAME_INDEX,
    BLAME_RECURSION,
    BLAME_NO_RETURN,
    BLAME_EXIT
};

/* Plain words for what a runtime or a compiler says. */
struct cause {
    const char *pattern; /* as scan_find() takes it */
    struct phrase title; /* none for an exception, which has a name */
    struct phrase
        words; /* with {1} for the pattern's first group, and so on; none to say nothing */
    enum blame blame;
};

#define EXIT_WORDS                                                                                                          \
    {                                                                                                                       \
        "the program ends with a status other than 0, which a judge takes for a crash.",                                    \
            "프로그램이 0이 아닌 종료 코드로 끝나며, 채점기는 이것을 런타임 에러로 봅니다." \
    }

/* How gavel finds the line at fault. See runner/tracing.h. Without a tracer, it has only what the
 * runtime prints at a crash. If that names no line, and there is a `run`, it tries VARIANT_TRACED.
 */
struct tracing {
    const char *tracer; /* a file of hosts/; may be NULL */
    const char *run;
    const char *locate; /* turns the addresses on its input into lines, as addr2line; may be NULL */
    const char *closer_checks; /* options that only a small input has the time for; may be NULL */
    const char *unconfined_checks; /* those that do not work in the sandbox; may be NULL */
    const struct cause *causes;    /* the first that matches counts; a NULL pattern ends them */
    const struct cause *warnings;  /* the compiler's, likewise; may be NULL */
};

/* What the language is to a client of Judge0. */
struct in_judge0 {
    int ids[8];          /* those of its own versions, and of the hosted ones; 0 ends them */
    const char *maker;   /* for the "GCC" in "C (GCC 12.2.0)"; may be NULL */
    const char *options; /* matches each harmless option of the compiler; NULL if it takes none */
};

/* What the language is to the playground. */
struct in_editor {
    const char *file; /* of CodeMirror's modes; Makefile.am finds it after `.editor = {` */
    const char *mode;
    const char *sign; /* JavaScript's pattern for a line that no other language has; may be NULL */
};

/* The lists end with NULL. */
struct toolchain {
    const char *id;   /* "cpp" */
    const char *name; /* "C++" */
    const char *const *extensions;
    const char *const *tools; /* any one will do */
    const char *version;      /* the command that tells it; NULL for "{tool} --version" */
    const char *settings;     /* a glob for what it must read in /etc; may be NULL */
    const char *package;      /* Debian's */
    struct in_judge0 judge0;
    struct in_editor editor;

    void (*prepare)(struct work *work, struct unit *unit); /* may be NULL */
    const char *helper; /* a file of hosts/, to copy to hosts/ beside the source; may be NULL */
    const char *compile_helper; /* into the product, if that is done apart; may be NULL */
    const char *compile;        /* or only check the syntax */
    const char *options[VARIANTS];
    /* One of those options, which slows the build to speed each start. May be NULL. */
    const char *for_many_runs;
    const char *on_baekjoon; /* an option that defines BOJ */
    const struct retry *retries;
    /* Adds notes on a compile error whose messages would puzzle a learner. May be NULL. */
    void (*explain)(struct work *work, struct text messages, struct notes *notes);
    const char *header;     /* one that is worth precompiling, or NULL */
    const char *precompile; /* makes the file "precompiled"; header.h includes the header. See
                               runner/precompiled.h. */
    const char *product;    /* the file or folder that compiling makes, if any */
    const char *run;
    const char *run_warm; /* starts a host (see supervisor.h); NULL if a new process is cheap */

    struct allowance time;
    struct allowance memory;
    int wraps_at_bit; /* an int loses the bits from this one up, and no check tells; 0 if it cannot
                       */
    int stack_mb;     /* 0 for the memory limit. A runtime reserves this much for each thread. */

    const struct patterns *patterns;
    const struct tracing *tracing;
    const struct syntax *syntax; /* NULL if gavel is to try no repair */
    const struct toolchain
        *faster; /* one that runs the same source, for a program that is slow; or NULL */
};

/* Of a folder's solutions we prefer one in an earlier language, and an extension means the first
 * that has it. Ended by NULL. */
extern const struct toolchain *const toolchains[];

/* The one for the file's extension, or NULL. */
const struct toolchain *toolchain_of_file(struct text file_name);

/* The one that `id` names or, if that is empty, the one for the file's extension. Fails with
 * FAULT_UNSUPPORTED_LANGUAGE if there is none. */
const struct toolchain *toolchain_choose(struct work *work, struct text id, struct text file_name);

/* The path of its tool, or NULL if none is installed. A sandbox sees only the system's. Otherwise
 * we search PATH, but try /usr/bin first if it is there: a version manager's wrapper script can
 * take longer than the program. */
const char *toolchain_locate(struct work *work, const struct toolchain *toolchain, bool sandboxed);

/* The same, but fails with FAULT_UNSUPPORTED_LANGUAGE, and names the package to install. */
const char *toolchain_require(struct work *work, const struct toolchain *toolchain, bool sandboxed);

#endif
