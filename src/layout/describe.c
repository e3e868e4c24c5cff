/* Says what an input is. Every statement comes from the census of what was written, and none from
 * what the plan meant to write. */
#include <sys/param.h>

#include "layout/learner.h"

enum { MOST_PARTS = 6 };

struct sentence {
    struct work *work;
    const struct grammar *grammar;
    const struct census *census;
    struct buffer text;
    int parts;
};

/* 1,000,000 */
static const char *grouped(struct work *work, int64_t value)
{
    if (value > -1000 && value < 1000)
        return work_printf(work, "%d", (int)value);
    return work_printf(work, "%s,%03d", grouped(work, value / 1000),
                       (int)(value < 0 ? -(value % 1000) : value % 1000));
}

static void add_part(struct sentence *sentence, const char *part)
{
    if (sentence->parts < MOST_PARTS)
        buffer_printf(&sentence->text, "%s%s", sentence->parts++ ? ", " : "", part);
}

static const char *name_of(const struct sentence *sentence, int at)
{
    struct text name = grammar_text(sentence->grammar, sentence->grammar->pieces[at].name);

    return name.size ? work_printf(sentence->work, "%.*s", TEXT_ARG(name)) : NULL;
}

static void add_range(struct sentence *sentence, const char *name, struct written written)
{
    struct work *work = sentence->work;
    enum language language = work->language;
    const char *least = grouped(work, written.least);
    const char *greatest = grouped(work, written.greatest);
    const char *order = written.rose == written.fell ? ""
                        : written.rose               ? SAY(language, " rising", " 오름차순")
                                                     : SAY(language, " falling", " 내림차순");

    if (written.times == 1)
        add_part(sentence, name ? work_printf(work, "%s = %s", name, least)
                                : work_printf(work, SAY(language, "the value %s", "값 %s"), least));
    else if (written.least == written.greatest)
        add_part(sentence, work_printf(work, SAY(language, "every %s %s", "모든 %s = %s"),
                                       name ? name : SAY(language, "value", "값"), least));
    else
        add_part(sentence,
                 work_printf(work, SAY(language, "%s%s between %s and %s", "%1$s %3$s~%4$s%2$s"),
                             name ? name : SAY(language, "values", "값"), order, least, greatest));
}

/* Whether a list's count or a word's length is in the sentence under a name. */
static bool is_told(const struct sentence *sentence, int at)
{
    struct formula exact = sentence->grammar->pieces[at].exact;

    return exact.operation == FORMULA_CONSTANT || (exact.operation && name_of(sentence, exact.a));
}

static void add_sizes(struct sentence *sentence)
{
    const struct grammar *grammar = sentence->grammar;
    struct work *work = sentence->work;
    int64_t lines = 0;
    int64_t items = 0;
    int64_t letters = 0;

    for (int at = 1; at < grammar->count; at++) {
        const struct piece *piece = &grammar->pieces[at];
        struct written written = sentence->census->pieces[at];

        if (!written.times || is_told(sentence, at))
            continue;
        if (piece->kind == PIECE_NUMBER && piece->is_size && name_of(sentence, at))
            add_range(sentence, name_of(sentence, at), written);
        else if (piece->kind == PIECE_WORD)
            letters = MAX(letters, written.greatest);
        else if (piece->kind == PIECE_LIST && grammar->pieces[piece->parent].kind == PIECE_LINE)
            items = MAX(items, written.greatest * (piece->end - at - 1));
        else if (piece->kind == PIECE_LIST)
            lines = sentence->census->lines;
    }
    if (lines > 1)
        add_part(sentence,
                 work_printf(work, SAY(work->language, "%s lines", "%s줄"), grouped(work, lines)));
    if (items > 1)
        add_part(sentence,
                 work_printf(work, SAY(work->language, "a list of %s values", "값 %s개의 목록"),
                             grouped(work, items)));
    if (letters > 1)
        add_part(sentence,
                 work_printf(work,
                             SAY(work->language, "a string of %s characters", "%s자의 문자열"),
                             grouped(work, letters)));
}

static void add_graph(struct sentence *sentence, enum shape shape, struct written written)
{
    enum language language = sentence->work->language;

    if (shape == SHAPE_RANDOM)
        return;
    if (shape == SHAPE_STAR)
        add_part(sentence,
                 written.left_tree
                     ? SAY(language, "pairs that begin with a star", "별 모양으로 시작하는 쌍들")
                     : SAY(language, "pairs that form a star", "별 모양을 이루는 쌍들"));
    else
        add_part(sentence,
                 written.left_tree
                     ? SAY(language, "pairs that begin with a path", "경로로 시작하는 쌍들")
                     : SAY(language, "pairs that form a path", "경로를 이루는 쌍들"));
}

/* Numbers that have no name are told together. */
static void add_values(struct sentence *sentence, const struct plan *plan)
{
    const struct grammar *grammar = sentence->grammar;
    struct written others = {0};
    int told = 0;

    for (int at = 1; at < grammar->count; at++) {
        struct written written = sentence->census->pieces[at];

        if (grammar->pieces[at].kind != PIECE_NUMBER || grammar->pieces[at].is_size ||
            !written.times)
            continue;
        if (written.edges) {
            /* Among other kinds of line, a graph has gaps. */
            if (written.edges > 2 &&
                grammar->pieces[grammar->pieces[grammar->pieces[at].parent].parent].kind !=
                    PIECE_KINDS)
                add_graph(sentence, plan->picks[at].shape, written);
            told++;
            at++;
        } else if (name_of(sentence, at)) {
            add_range(sentence, name_of(sentence, at), written);
            told++;
        } else if (!others.times) {
            others = written;
        } else {
            others =
                (struct written){others.times + written.times, MIN(others.least, written.least),
                                 .greatest = MAX(others.greatest, written.greatest)};
        }
    }
    if (others.times && told)
        add_range(sentence,
                  others.least == others.greatest
                      ? SAY(sentence->work->language, "other value", "나머지 값")
                      : SAY(sentence->work->language, "other values", "나머지 값"),
                  others);
    else if (others.times)
        add_range(sentence, NULL, others);
}

const char *describe_census(struct work *work, const struct grammar *grammar,
                            const struct plan *plan, const struct census *census)
{
    struct sentence sentence = {work, grammar, census, .text = buffer_start(work)};

    add_sizes(&sentence);
    add_values(&sentence, plan);
    if (!sentence.parts && census->lines == 1)
        return SAY(work->language, "one line", "한 줄");
    if (!sentence.parts)
        return work_printf(work, SAY(work->language, "%s lines", "%s줄"),
                           grouped(work, census->lines));
    return buffer_string(&sentence.text);
}
