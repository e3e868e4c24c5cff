#include "layout/parse.h"

#include <stdlib.h>
#include <sys/param.h>

int64_t parse_number(struct text token)
{
    size_t first_digit = text_starts_with(token, "-");
    int64_t value;

    if (!text_to_integer(token, &value) || token.data[0] == '+' ||
        (token.data[first_digit] == '0' && token.size > 1))
        return NOT_A_NUMBER;
    return value < -INT64_MAX || (value == INT64_MAX && !text_is(token, "9223372036854775807"))
               ? NOT_A_NUMBER
               : value;
}

static void note(struct parse *parse, struct sighting sighting)
{
    sighting.line = parse->line;
    sighting.place = parse->place;
    scope_follow(&parse->scope, &sighting);
    if (parse->sightings)
        buffer_add_text(parse->sightings, BYTES_OF(sighting));
}

static bool parse_piece(const struct grammar *grammar, struct parse *parse, int at);

static bool parse_children(const struct grammar *grammar, struct parse *parse, int at)
{
    for (int child = at + 1; child < grammar_end(grammar, at); child = grammar_end(grammar, child))
        if (!parse_piece(grammar, parse, child))
            return false;
    return true;
}

static bool parse_list(const struct grammar *grammar, struct parse *parse, int at)
{
    const struct piece *list = &grammar->pieces[at];
    const struct table *table = parse->table;
    bool in_line = grammar->pieces[list->parent].kind == PIECE_LINE;
    const int *position = in_line ? &parse->place : &parse->line;
    int end = (in_line ? table->lines[parse->line].count : table->line_count) - list->after;
    int64_t count = list->exact.operation ? formula_value(list->exact, &parse->scope) : 0;
    size_t start = parse->sightings ? parse->sightings->size : 0;
    int64_t row = 0;

    if (count < 0 || count > table->token_count + table->line_count + 1)
        return false;
    note(parse, (struct sighting){at, .quantity = count});
    while (list->exact.operation ? row < count : *position < end) {
        int before = *position;

        note(parse, (struct sighting){at, .row = ++row});
        parse->surprise += list->exact.operation ? 0 : FULL_SURPRISE;
        if (!parse_children(grammar, parse, at))
            return false;
        if (!list->end)
            return true;
        if (*position == before)
            return false;
    }
    parse->is_absent |= !list->end;
    parse->scope.quantities[at] = row;
    if (parse->sightings)
        ((struct sighting *)(parse->sightings->data + start))->quantity = row;
    return true;
}

static bool parse_kinds(const struct grammar *grammar, struct parse *parse, int at)
{
    const struct line *line = &parse->table->lines[parse->line];

    for (int kind = at + 1; line->count && kind < grammar_end(grammar, at);
         kind = grammar_end(grammar, kind))
        if (text_equals(line->tokens[0],
                        grammar_text(grammar, grammar->pieces[kind + 1].samples[0])))
            return parse_piece(grammar, parse, kind);
    return false;
}

/* Like tokens have like looks: numbers of about one size, or words of one length. */
static uint8_t look_of(struct text token, int64_t value)
{
    if (value == NOT_A_NUMBER)
        return (uint8_t)(128 + token.size % 16 * FULL_SURPRISE);
    return (uint8_t)(64 - __builtin_clzll((uint64_t)llabs(value) | 1));
}

static bool parse_token(const struct piece *piece, struct parse *parse, int at)
{
    const struct line *line = &parse->table->lines[parse->line];

    if (parse->place == line->count)
        return false;

    int last = piece->has_spaces ? line->count - 1 : parse->place;
    struct text text = text_between(line->tokens[parse->place].data,
                                    line->tokens[last].data + line->tokens[last].size);
    int64_t quantity = piece->kind == PIECE_NUMBER ? parse_number(text) : (int64_t)text.size;
    uint8_t look = look_of(text, quantity);

    note(parse, (struct sighting){at, .quantity = quantity, .text = text});
    parse->surprise += piece->has_spaces ? FULL_SURPRISE * line->count : 0;
    if (parse->looks[at])
        parse->line_surprise = MAX(parse->line_surprise, abs(look - parse->looks[at]));
    parse->looks[at] = look;
    parse->place = last + 1;
    return true;
}

static bool parse_piece(const struct grammar *grammar, struct parse *parse, int at)
{
    const struct piece *piece = &grammar->pieces[at];

    if (piece->kind == PIECE_LIST)
        return parse_list(grammar, parse, at);
    if (parse->line == parse->table->line_count)
        return false;
    if (piece->kind == PIECE_KINDS)
        return parse_kinds(grammar, parse, at);
    if (piece->kind != PIECE_LINE)
        return parse_token(piece, parse, at);
    if (!parse_children(grammar, parse, at) ||
        parse->place != parse->table->lines[parse->line].count)
        return false;
    parse->line++;
    parse->place = 0;
    parse->surprise += MIN(parse->line_surprise, FULL_SURPRISE);
    parse->line_surprise = 0;
    return true;
}

bool parse_input(struct work *work, const struct grammar *grammar, struct parse *parse)
{
    work_tick(work, 64 + 8 * (int64_t)(parse->table->token_count + parse->table->line_count));
    return parse_piece(grammar, parse, 0) &&
           (!grammar->pieces[0].end || parse->line == parse->table->line_count);
}
