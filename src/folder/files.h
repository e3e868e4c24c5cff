/* The description of a problem's folder: what each of its files is, and what its settings say.
 * flat.c makes one of testcase.ac's layout, and package.c of a Kattis package. Nothing that uses
 * one knows which it was. */
#ifndef GAVEL_FOLDER_FILES_H
#define GAVEL_FOLDER_FILES_H

#include "folder/yaml.h"
#include "judge/outputs.h"
#include "languages/toolchain.h"
#include "problems/feature.h"

enum file_kind {
    FILE_SOLUTION,
    FILE_VALIDATOR,
    FILE_CHECKER,
    FILE_GENERATOR,
    FILE_SINGLE_GENERATOR, /* prints one fixed test */
    FILE_REJECTED,
    FILE_INPUT, /* the first kind that is no program */
    FILE_HIDDEN_INPUT,
    FILE_STATEMENT,
    FILE_UNKNOWN,
    FILE_DOWNLOAD, /* a statement that is not Markdown */
    FILE_OTHER,    /* settings, an answer, a header, a picture, or an editor's own file */
};

/* How a test is checked. The arguments are words with a space between them, or NULL. */
struct test_rules {
    struct comparison comparison; /* if there is no checker */
    const char *checker_arguments;
    const char *validator_arguments;
};

/* These have a bit for each verdict. */
struct expectation {
    unsigned required;  /* on some input */
    unsigned permitted; /* on the others */
};

struct file {
    const char *name; /* its path within the folder */
    const char *path;
    enum file_kind kind;

    const struct toolchain *toolchain; /* NULL unless it is a program that we can build */
    const char *options;               /* for its compiler; may be NULL */
    struct expectation expectation;    /* for a rejected solution */

    const char *test;               /* for an input or a single generator: the name of its test */
    bool is_example;                /* if it has an answer */
    const struct test_rules *rules; /* NULL for the folder's */
};

/* How a validator and a checker are called, and how they answer. */
struct convention {
    int accepts;           /* the exit status */
    uint64_t refuses;      /* for a checker: a bit for each exit status */
    const char *arguments; /* for a checker, before any of the test's */
    bool reads_output;     /* a checker gets that untouched, on standard input, and has feedback/ */
};

struct files {
    int count;
    struct file *items;

    const char *title; /* these two may be empty */
    const char *link;
    int time_limit_ms;
    double time_factor; /* unless 0, the limit is raised to so many times the solution's time */
    int memory_limit_mb;
    bool has_no_input;
    bool needs_checker;
    /* Its stored tests were a contest's, so they are taken as they are, and they alone can fail a
     * program. Its solutions must keep to a learner's limits. */
    bool is_from_contest;
    struct test_rules rules;
    const struct convention *convention;
    const struct node *constants;  /* for {{name}} in its programs and statements; may be NULL */
    const char *pictures;          /* the folder of the statement's, with a slash; or "" */
    const char *const *part_files; /* by enum part: what each would be called */
};

/* Takes note of the paths that a description depends on. Start from zero, but for `paths`. */
struct watchlist {
    struct buffer paths; /* a NUL follows each */
    uint64_t stamp;      /* of their state before they were read */
};

void watchlist_add(struct watchlist *list, const char *path);
bool watchlist_has_changed(const struct watchlist *list);

/* Fails with FAULT_BROKEN_PROBLEM, or with FAULT_NOT_SUPPORTED for a kind of problem that we do not
 * judge. `watchlist` may be NULL. A link counts only if it leads to a place beside or within the
 * folder, so that a stranger's folder cannot have us serve the machine's files. */
struct files files_read(struct work *work, const char *folder, struct watchlist *watchlist);

/* Whether it has settings, a solution, a validator or a test. */
bool files_hold_problem(const struct files *files);

/* These three pass over a program that we cannot build. */
int files_count(const struct files *files, enum file_kind kind);
const struct file *files_nth(const struct files *files, enum file_kind kind, int index);

static inline const struct file *files_first(const struct files *files, enum file_kind kind)
{
    return files_nth(files, kind, 0);
}

/* NULL if there is no such file. */
const struct file *files_find(const struct files *files, const char *name);

/* What the file with an input's answer may be called. The first choice that exists counts. */
enum { ANSWER_NAMES = 2 };
const char *answer_name(struct work *work, const char *input, int choice);
noreturn void answer_fail_to_find(struct work *work, enum fault_code code, const char *input);

/* The stored answer to an input or to a single generator's, or NULL. */
const struct file *files_answer(struct work *work, const struct files *files,
                                const struct file *test);

/* The text with the values of the folder's constants in it. */
struct text files_fill_in(struct work *work, const struct files *files, struct text text);

/* A bit for each enum part that it lacks. Fails if a hidden test could never get an answer. */
unsigned files_missing(struct work *work, const struct files *files);

#endif
