/* A sample lies in a chain of places: the loops round its line from the inside out, then the call
 * that led there and the loops round that, and so on. We name the innermost place that nearly all
 * samples share. A line within a loop is never named for its own work, since a runtime may take its
 * samples only at certain points of the loop. */
#include "submission/lines.h"

struct hot_line {
    int loop;  /* the line of the innermost loop that this line lies in or begins; 0 for none */
    int outer; /* if it begins one, the line of the loop round that */
    int samples;
    int depths; /* the sum of its positions in those samples' chains */
    int last_sample;
};

static void find_loops(const struct words *words, struct hot_line *lines)
{
    enum { MOST_LOOPS = 2000 };
    int loops = 0;

    for (const struct word *word = words->first; word != words->end && loops < MOST_LOOPS; word++) {
        if (!word_is(word, " for while do ") || word->in_directive ||
            lines[word->line].loop == word->line)
            continue;

        bool is_comprehension = words->syntax->is_indented && !word->starts_line;
        int last = is_comprehension ? word->line : words_statement_end(words, word)->line;
        lines[word->line].outer = lines[word->line].loop;
        for (int line = word->line; line <= last; line++)
            lines[line].loop = word->line;
        loops++;
    }
}

static void count(struct hot_line *line, int sample, int *depth)
{
    if (line->last_sample == sample)
        return;
    line->last_sample = sample;
    line->samples++;
    line->depths += (*depth)++;
}

static void count_sample(struct hot_line *lines, int line_count, const struct moment *moment,
                         int sample)
{
    int depth = 0;

    for (int i = 0; i < moment->line_count && moment->lines[i] <= line_count; i++) {
        struct hot_line *line = &lines[moment->lines[i]];

        if (i > 0 || !line->loop)
            count(line, sample, &depth);
        for (int loop = line->loop; loop; loop = lines[loop].outer)
            count(&lines[loop], sample, &depth);
    }
}

/* A loop that never ends has all of the time, where one inside it has only most. */
struct finding hot_find(struct work *work, const struct words *words, struct moments moments,
                        bool hangs)
{
    enum { FEWEST_SAMPLES = 20 };
    int line_count = words->end[-1].line;
    struct hot_line *lines = work_alloc(work, (size_t)line_count + 1, sizeof *lines);
    int samples = 0;
    int best = 0;

    find_loops(words, lines);
    for (const struct moment *moment = moments.items; moment != moments.items + moments.count;
         moment++)
        if (moment->kind == MOMENT_SAMPLE && (moment->line_count || !hangs))
            count_sample(lines, line_count, moment, ++samples);
    for (int line = 1; line <= line_count && samples >= FEWEST_SAMPLES; line++)
        if (100 * lines[line].samples >= (hangs ? 97 : 70) * samples &&
            (!best || lines[line].depths * (int64_t)lines[best].samples <
                          lines[best].depths * (int64_t)lines[line].samples))
            best = line;
    if (!best)
        return (struct finding){0};
    return (struct finding){
        best, FINDING_HOT,
        .message = work_printf(
            work,
            lines[best].loop == best
                ? SAY(work->language, "%d%% of the time goes to the loop on line %d.",
                      "실행 시간의 %d%%가 %d번째 줄의 반복문에 쓰입니다.")
                : SAY(work->language, "%d%% of the time goes to line %d, and to what it calls.",
                      "실행 시간의 %d%%가 %d번째 줄과 그 줄이 호출하는 코드에 쓰입니다."),
            100 * lines[best].samples / samples, best)};
}
