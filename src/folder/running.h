/* What the three files behind programs.h share. */
#ifndef GAVEL_FOLDER_RUNNING_H
#define GAVEL_FOLDER_RUNNING_H

#include "folder/memo.h"
#include "folder/prefetch.h"
#include "folder/programs.h"
#include "runner/program.h"

struct own_program {
    struct program program;
    bool is_built; /* whether or not it compiled */
};

/* What a catalogue keeps of a folder that is in use. */
struct running {
    struct running *next;
    const struct folder *folder;
    struct files files;
    struct own_program *
        *programs;          /* for each file, one for each variant; NULL until it is needed */
    struct scratch scratch; /* holds `cache`, for a folder with a reference */
    struct cache cache;
    void *kept;     /* see programs_keep() */
    uint64_t stamp; /* see programs_key() */
    struct prefetch prefetch;
    struct memo memo;
};

/* running.c */

struct running *running_of(struct work *work, const struct folder *folder);

/* compile.c */

enum variant compile_variant_for(const struct file *file, size_t input_size);

/* Compiles it if that is still to be done. Fails if it does not compile. */
struct program *compile_program(struct work *work, const struct folder *folder,
                                const struct file *file, enum variant variant);

/* The printable start of a compiler's or a program's messages. */
const char *quote_messages(struct work *work, struct text text);

#endif
