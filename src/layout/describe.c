/* Says what an input is. Every statement comes from the census of what was written, and none from
 * what the plan meant to write. */
#include <ctype.h>
#include <inttypes.h>
#include <sys/param.h>

#include "layout/learner.h"

enum { MOST_PARTS = 7 };

static bool may_be_meant(const struct learner *learner, int at, int64_t value)
{
    const struct piece *pieces = learner->grammar->pieces;
    const struct written *written = &learner->census.pieces[at];
    bool is_on_first_line = pieces[1].kind == PIECE_LINE && strstr(learner->message, ", line 1)");

    return pieces[at].kind == PIECE_NUMBER && written->times && written->least <= value &&
           value <= written->greatest && (!is_on_first_line || at < pieces[1].end);
}

/* Testlib says "[name=N] equals to 7," or "element A[1] equals to 7,". */
void learn_name(struct learner *learner, int at, int64_t value)
{
    enum { LONGEST_NAME = 24 };
    static const char *const openings[] = {"[name=", "element "};
    struct piece *piece = &learner->grammar->pieces[at];
    const char *start = NULL;

    for (size_t i = 0; i < COUNT_OF(openings) && !start; i++)
        if ((start = strstr(learner->message, openings[i])))
            start += strlen(openings[i]);
    if (!start || piece->name.size ||
        !strstr(start, work_printf(learner->work, "] equals to %" PRId64 ",", value)))
        return;
    for (int other = 1; other < learner->grammar->count; other++)
        if (may_be_meant(learner, other, value) != (other == at))
            return;

    /* In a list, a name with a digit in it may be that of one item. */
    bool may_have_digits = !grammar_list_of(learner->grammar, at);
    const char *end = start;
    while (isalpha((unsigned char)*end) || *end == '_' ||
           (may_have_digits && isdigit((unsigned char)*end)))
        end++;
    if ((*end == ']' || *end == '[') && end - start <= LONGEST_NAME)
        piece->name = grammar_keep(learner->grammar, text_between(start, end));
}

struct sentence {
    struct work *work;
    const struct grammar *grammar;
    const struct census *census;
    struct buffer text;
    int parts;
};

static void add_part(struct sentence *sentence, const char *part)
{
    if (sentence->parts < MOST_PARTS)
        buffer_printf(&sentence->text, "%s%s", sentence->parts++ ? ", " : "", part);
}

static const char *name_of(const struct sentence *sentence, int at)
{
    struct text name = grammar_text(sentence->grammar, sentence->grammar->pieces[at].name);

    return name.size ? text_to_string(sentence->work, name) : NULL;
}

/* `one` stands before a single value, `every` before the value of all, and `many` before a range.
 */
static void add_range(struct sentence *sentence, struct written written, const char *one,
                      const char *every, const char *many)
{
    struct work *work = sentence->work;
    const char *least = with_commas(work, written.least);
    const char *order = written.rose == written.fell ? ""
                        : written.rose ? SAY(work->language, " (rising)", "(오름차순)")
                                       : SAY(work->language, " (falling)", "(내림차순)");

    if (written.least == written.greatest)
        add_part(sentence, work_printf(work, "%s %s", written.times == 1 ? one : every, least));
    else
        add_part(sentence,
                 work_printf(work,
                             SAY(work->language, "%s between %s and %s%s", "%s %s에서 %s 사이%s"),
                             many, least, with_commas(work, written.greatest), order));
}

static void add_named(struct sentence *sentence, int at)
{
    struct work *work = sentence->work;
    const char *name = name_of(sentence, at);

    add_range(sentence, sentence->census->pieces[at], work_printf(work, "%s =", name),
              work_printf(work, SAY(work->language, "every %s =", "모든 %s ="), name), name);
}

static void add_word(struct sentence *sentence, struct written written, bool with_length)
{
    struct work *work = sentence->work;
    const char *length = with_commas(work, written.greatest);

    if (with_length && written.times == 1)
        add_part(sentence,
                 work_printf(work,
                             SAY(work->language, "a string of %s characters", "%s자의 문자열"),
                             length));
    else if (with_length)
        add_part(sentence, work_printf(work,
                                       SAY(work->language, "strings of up to %s characters",
                                           "최대 %s자의 문자열들"),
                                       length));
    if (written.letter > 0)
        add_part(sentence,
                 work_printf(work, SAY(work->language, "every character '%c'", "모든 문자 '%c'"),
                             written.letter));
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

    for (int at = 1; at < grammar->count; at++) {
        const struct piece *piece = &grammar->pieces[at];
        struct written written = sentence->census->pieces[at];

        if (!written.times || is_told(sentence, at))
            continue;
        if (piece->kind == PIECE_NUMBER && piece->is_size && name_of(sentence, at))
            add_named(sentence, at);
        else if (piece->kind == PIECE_LIST && grammar->pieces[piece->parent].kind == PIECE_LINE)
            items = MAX(items, written.greatest * (piece->end - at - 1));
        else if (piece->kind == PIECE_LIST)
            lines = sentence->census->lines;
    }
    if (lines > 1)
        add_part(sentence, work_printf(work, SAY(work->language, "%s lines", "%s줄"),
                                       with_commas(work, lines)));
    if (items > 1)
        add_part(sentence,
                 work_printf(work, SAY(work->language, "a list of %s values", "값 %s개의 목록"),
                             with_commas(work, items)));
}

/* Several kinds of word are told as one. */
static void add_words(struct sentence *sentence)
{
    struct written all = {0};
    bool with_length = false;

    for (int at = 1; at < sentence->grammar->count; at++) {
        struct written written = sentence->census->pieces[at];

        if (sentence->grammar->pieces[at].kind != PIECE_WORD || !written.times)
            continue;
        all.letter = !all.times || all.letter == written.letter ? written.letter : -1;
        all.times += written.times;
        all.greatest = MAX(all.greatest, written.greatest);
        with_length |= !is_told(sentence, at);
    }
    if (all.greatest > 1)
        add_word(sentence, all, with_length);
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
    enum language language = sentence->work->language;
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
            add_named(sentence, at);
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
        add_range(sentence, others, SAY(language, "one more value of", "나머지 값"),
                  SAY(language, "all other values", "나머지 값은 모두"),
                  SAY(language, "other values", "나머지 값"));
    else if (others.times)
        add_range(sentence, others, SAY(language, "the value", "값"),
                  SAY(language, "every value", "모든 값"), SAY(language, "values", "값"));
}

const char *describe_census(struct work *work, const struct grammar *grammar,
                            const struct plan *plan, const struct census *census)
{
    struct sentence sentence = {work, grammar, census, .text = buffer_start(work)};

    add_sizes(&sentence);
    add_words(&sentence);
    add_values(&sentence, plan);
    if (!sentence.parts && census->lines == 1)
        return SAY(work->language, "one line", "한 줄");
    if (!sentence.parts)
        return work_printf(work, SAY(work->language, "%s lines", "%s줄"),
                           with_commas(work, census->lines));
    return buffer_string(&sentence.text);
}
