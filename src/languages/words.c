#include "languages/words.h"

#include <ctype.h>

#include "base/buffer.h"
#include "languages/scan.h"

enum { MARGIN = 8, MOST_DEPTH = 256 };

bool text_is_among(struct text text, const char *list)
{
    const char *end = list + strlen(list);

    for (const char *at = list;
         text.size && (at = memmem(at, (size_t)(end - at), text.data, text.size)); at++)
        if (at > list && at[-1] == ' ' && at[text.size] == ' ')
            return true;
    return false;
}

static enum word_kind kind_of(struct text text, const struct syntax *syntax)
{
    if (isdigit((unsigned char)text.data[0]))
        return WORD_NUMBER;
    if (is_in_name(text.data[0]))
        return text_is_among(text, syntax->keywords) ? WORD_KEYWORD : WORD_NAME;
    return strchr("\"'`", text.data[0]) ? WORD_STRING : WORD_MARK;
}

static void pair_brackets(struct word *first, const struct word *end, const struct syntax *syntax)
{
    struct word *open[MOST_DEPTH];
    int depth = 0;

    for (struct word *word = first; word != end; word++) {
        if (syntax->is_indented && (depth || word_is(word - 1, " \\ ")))
            word->starts_line = false;
        if (!word->starts_line)
            word->indent = word[-1].indent;
        if (word_is(word, " ( [ { ") && depth < MOST_DEPTH) {
            open[depth++] = word;
        } else if (word_is(word, " ) ] } ") && depth > 0) {
            word->partner = open[--depth];
            open[depth]->partner = word;
        }
    }
}

struct words words_of(struct work *work, struct text code, const struct syntax *syntax)
{
    size_t count = 0;

    for (struct text rest = code; scan_next(&rest, syntax->is_indented).size;)
        count++;

    struct word *first =
        (struct word *)work_alloc(work, count + 2 * MARGIN, sizeof *first) + MARGIN;
    const char *counted = code.data;
    const char *line_start = code.data;
    struct text rest = code;
    int line = 1;
    for (struct word *word = first; word != first + count; word++) {
        word->text = scan_next(&rest, syntax->is_indented);
        for (; counted != word->text.data; counted++) {
            line += *counted == '\n';
            line_start = *counted == '\n' ? counted + 1 : line_start;
        }
        word->kind = kind_of(word->text, syntax);
        word->line = line;
        word->starts_line = word == first || word[-1].text.data + word[-1].text.size < line_start;
        word->indent = (int)(word->text.data - line_start);
        word->in_directive = word->starts_line && !word_is(word - 1, " \\ ")
                                 ? syntax->has_directives && word_is(word, " # ")
                                 : word[-1].in_directive;
    }
    for (int i = 0; i < MARGIN; i++) {
        first[-1 - i].text.data = code.data;
        first[count + (size_t)i].text.data = code.data + code.size;
    }
    pair_brackets(first, first + count, syntax);
    return (struct words){code, syntax, first, first + count};
}

const struct word *words_statement_end(const struct words *words, const struct word *first)
{
    const struct word *word = first;

    if (words->syntax->is_indented) {
        while (word[1].kind && !(word[1].starts_line && word[1].indent <= first->indent))
            word++;
        return word;
    }
    for (; word->kind && !word_is(word, " } ) "); word = word_after(word)) {
        const struct word *last = word_after(word) - 1;

        if (word_is(word, " ; { ") && !word_is(last + 1, " else "))
            return last;
    }
    return word - 1;
}

struct text code_line(struct text code, int number)
{
    struct text line = TEXT("");

    for (; number > 0; number--)
        line = text_cut(&code, '\n');
    line.size -= text_ends_with(line, "\r");
    return line;
}
