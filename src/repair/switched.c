#include "repair/switched.h"

/* A new indent comes right before a place, and is no part of it. */
static int place_of(const struct source_places *places, const struct source_edit *edit)
{
    const struct text old = edit->old;
    bool is_indent = !old.size && !edit->new[strspn(edit->new, " \t")];
    int low = 0;

    for (int high = places->count; low < high;) {
        int middle = (low + high) / 2;

        if (places->items[middle].first->text.data <= old.data)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0 || is_indent)
        return 0;

    const struct text last = places->items[low - 1].last->text;
    return old.data + old.size <= last.data + last.size ? low : 0;
}

struct switched switched_start(struct work *work, const struct words *words,
                               struct source_edits edits)
{
    struct switched switched = {words, source_places_find(work, words), .count = edits.count,
                                .owners = buffer_start(work)};

    switched.is_unfit = work_alloc(work, (size_t)switched.places.count + 1, sizeof(bool));
    switched.candidates = work_alloc(work, (size_t)edits.count + 1, sizeof *switched.candidates);
    for (int i = 0; i < edits.count; i++)
        switched.candidates[i] =
            (struct candidate){&edits.items[i], place_of(&switched.places, &edits.items[i]),
                               .rank = edits.items[i].rank};
    return switched;
}

struct writing {
    struct switched *switched;
    struct buffer out;
    size_t counted; /* bytes of it whose lines have their owners */
};

/* Says who owns the lines that have been begun since the last call. */
static void own_lines(struct writing *writing, int owner)
{
    for (; writing->counted < writing->out.size; writing->counted++)
        if (writing->out.data[writing->counted] == '\n')
            buffer_add_text(&writing->switched->owners, BYTES_OF(owner));
}

/* One arm of a choice, on a line of its own. The number 0 is the place's own text. */
static void write_arm(struct writing *writing, int place_number, int number, struct text text)
{
    const struct syntax *syntax = writing->switched->words->syntax;
    const struct source_place *place = &writing->switched->places.items[place_number - 1];
    struct buffer *out = &writing->out;
    const char *test = work_printf(out->work, "%s(%d) == %d", syntax->choice, place_number, number);

    if (syntax->is_indented && place->is_statement) {
        const struct word *start = place->first;

        while (!start->starts_line)
            start--;
        buffer_printf(out, "\n%.*s%s%s %s: %.*s", start->indent, start->text.data - start->indent,
                      start == place->first ? "" : " ", number ? "elif" : "if", test,
                      TEXT_ARG(text));
    } else if (syntax->is_indented) {
        buffer_printf(out, "\n(%.*s) if %s else", TEXT_ARG(text), test);
    } else if (syntax->has_switch_values && !place->is_statement) {
        buffer_printf(out, "\n%s -> (%.*s);",
                      number ? work_printf(out->work, "case %d", number) : "default",
                      TEXT_ARG(text));
    } else {
        buffer_printf(out,
                      place->is_statement ? "\nif (%s) { %.*s; } else" : "\n%s ? (%.*s) :", test,
                      TEXT_ARG(text));
    }
}

/* The place's own text comes first, so that it costs one test. It comes again where a choice must
 * end in something. */
static void write_place(struct writing *writing, int number)
{
    struct switched *switched = writing->switched;
    const struct source_place *place = &switched->places.items[number - 1];
    const struct text own = words_text(place->first, place->last);
    const struct syntax *syntax = switched->words->syntax;
    bool is_indented = syntax->is_indented;
    struct buffer *out = &writing->out;
    int held = 0;

    buffer_add(out, !place->is_statement ? "(" : is_indented ? "" : "{");
    if (syntax->has_switch_values && !place->is_statement)
        buffer_printf(out, "switch (%s(%d)) {", syntax->choice, number);
    write_arm(writing, number, 0, own);
    own_lines(writing, -number);
    for (int i = 0; i < switched->count; i++) {
        struct candidate *candidate = &switched->candidates[i];

        if (candidate->state != CANDIDATE_IS_HELD || candidate->place != number)
            continue;
        candidate->number = ++held;
        write_arm(writing, number, held, source_edit_apply(out->work, candidate->edit, own));
        own_lines(writing, i + 1);
    }
    if (syntax->has_switch_values && !place->is_statement)
        buffer_add(out, "\n})");
    else if (!place->is_statement || !is_indented)
        buffer_printf(out, place->is_statement ? "\n{ %.*s; } }" : "\n(%.*s))", TEXT_ARG(own));
    own_lines(writing, -number);
}

struct text switched_write(struct work *work, struct switched *switched)
{
    const struct words *words = switched->words;
    struct writing writing = {switched, .out = buffer_start(work)};
    const struct word *start = words->first;

    while (start->in_directive)
        start++;

    const char *copied = start->kind ? start->text.data : words->code.data;
    switched->owners.size = 0;
    buffer_add_text(&writing.out, text_between(words->code.data, copied));
    buffer_add_text(&writing.out, text_from(words->syntax->prelude));
    for (int number = 1; number <= switched->places.count; number++) {
        const struct source_place *place = &switched->places.items[number - 1];
        const struct word *last =
            place->last +
            (place->is_statement && !words->syntax->is_indented && word_is(place->last + 1, " ; "));

        if (switched->is_unfit[number])
            continue;
        buffer_add_text(&writing.out, text_between(copied, place->first->text.data));
        own_lines(&writing, 0);
        write_place(&writing, number);
        copied = last->text.data + last->text.size;
    }
    buffer_add_text(&writing.out, text_between(copied, words->code.data + words->code.size));
    buffer_add_text(&writing.out, text_from(words->syntax->postlude));
    return buffer_text(&writing.out);
}

bool switched_drop(struct switched *switched, int line)
{
    int owner = 0;

    if (line >= 2 && (size_t)line - 1 <= switched->owners.size / sizeof owner)
        memcpy(&owner, switched->owners.data + (size_t)(line - 2) * sizeof owner, sizeof owner);
    if (owner > 0)
        switched->candidates[owner - 1].state = CANDIDATE_IS_DONE;
    else if (owner < 0)
        switched->is_unfit[-owner] = true;
    return owner != 0;
}
