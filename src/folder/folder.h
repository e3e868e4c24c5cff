/* A problem that is a folder of programs and tests. docs/folders.md has the layouts.
 *
 *   catalogue.c   finds problems, among the built-in ones and the folders
 *   files.c       describes a folder, with flat.c or package.c, and yaml.c
 *   statement.c   gives its statement, and the files that go with that
 *   programs.c    runs the folder's own programs, with memo.c
 *   compile.c     compiles them, with headers.c and prefetch.c
 *   running.c     keeps them ready
 *   validate.c    asks the validator about an input, with objection.c
 *   compare.c     judges an output
 *   tests.c       lists and loads the tests
 *   full_size.c   makes tests at the problem's limits, and doubt.c says which to leave out
 *   ops.c         makes of those what the rest of gavel asks of any problem
 *   verify.c      checks a folder for its author */
#ifndef GAVEL_FOLDER_FOLDER_H
#define GAVEL_FOLDER_FOLDER_H

#include "folder/catalogue.h"
#include "judge/problem_ops.h"
#include "runner/build.h"

struct folder {
    struct problem problem; /* first, so that a pointer to it can be cast to the folder */
    const char *path;
    const struct source *reference; /* a user's solution, or NULL */
    struct catalogue *catalogue;
    const struct files *files; /* NULL, except from folder_with_files() */
};

static inline const struct folder *folder_of(const struct problem *problem)
{
    return (const struct folder *)problem;
}

static inline struct solved folder_solved(const struct folder *folder, struct text raw,
                                          struct text output)
{
    return (struct solved){&folder->problem, .input = {.count = 1}, raw, output};
}

/* The same problem, with a user's program as the solution that it lacks. */
const struct problem *folder_with_reference(struct work *work, const struct problem *problem,
                                            struct source reference);

/* The same problem, for several questions in a row. If the folder would be read from disk for each,
 * this is a copy in the work's memory that has read it once. */
const struct problem *folder_with_files(struct work *work, const struct problem *problem);

extern const struct problem_ops folder_ops;

#endif
