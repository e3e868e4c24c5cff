#include <stdlib.h>

#include "languages/scan.h"
#include "submission/lines.h"

static const struct cause *match(struct work *work, const struct cause *causes, struct text text,
                                 struct text *groups)
{
    for (const struct cause *cause = causes; cause && cause->pattern; cause++)
        if (scan_match(work, text, cause->pattern, groups))
            return cause;
    return NULL;
}

/* A stack overflows wherever it happens to be full. The line to blame is the one that recurs. */
static int most_frequent_line(const struct moment *moment)
{
    int best = 0;
    int most = 0;

    for (int i = 0; i < moment->line_count; i++) {
        int count = 0;

        for (int other = i; other < moment->line_count; other++)
            count += moment->lines[other] == moment->lines[i];
        if (count > most) {
            most = count;
            best = moment->lines[i];
        }
    }
    return best;
}

/* Where exceptions have names, the tracer's own text is "NAME: MESSAGE". */
struct finding cause_of_moment(struct work *work, const struct build *build,
                               const struct moment *moment, const char **headline)
{
    const struct toolchain *toolchain = build->toolchain;
    const char *own = scan_find_last(work, moment->text, "\ngavel: [^|\n]*\\| ?([^\n]*)");
    struct text message = text_from(own);
    struct text name = text_cut(&message, ':');
    struct text groups[SCAN_GROUPS];
    const struct cause *cause =
        match(work, toolchain->tracing->causes,
              toolchain->patterns->aborts
                  ? moment->text
                  : text_from(work_printf(work, "| %.*s", TEXT_ARG(text_from(own)))),
              groups);
    struct finding finding = {moment->lines[0],
                              moment->kind == MOMENT_CRASH ? FINDING_CRASH : FINDING_UNDEFINED,
                              .blame = cause ? cause->blame : BLAME_NONE};

    if (cause ? !cause->words.english : toolchain->patterns->aborts)
        return (struct finding){0};
    if (finding.blame == BLAME_RECURSION && toolchain->patterns->aborts)
        finding.line = most_frequent_line(moment);
    *headline = on_line(work,
                        cause && cause->title.english ? scan_fill_in(work, cause->title, groups)
                                                      : text_excerpt(name).string,
                        finding.line);
    finding.message = work_printf(work, "%s: %s", *headline,
                                  cause ? scan_fill_in(work, cause->words, groups) : "");
    if (!cause && text_trim(message).size)
        finding.message =
            work_printf(work, "%s%.*s", finding.message, TEXT_ARG(text_trim(message)));
    else if (!cause)
        finding.message = *headline;
    return finding;
}

const struct finding *causes_of_warnings(struct work *work, const struct build *build)
{
    enum { MOST_WARNINGS = 20 };
    struct finding *findings = work_alloc(work, MOST_WARNINGS + 1, sizeof *findings);
    struct text rest =
        text_replace(work, text_replace(work, build->transcript, "‘", "'"), "’", "'");
    struct text groups[SCAN_GROUPS];

    for (int count = 0; rest.size && count < MOST_WARNINGS;) {
        struct text warning = text_cut(&rest, '\n');
        const char *line = text_starts_with(warning, build->saved_name)
                               ? scan_find(work, warning, build->toolchain->patterns->compile_line)
                               : NULL;
        const struct cause *cause =
            line ? match(work, build->toolchain->tracing->warnings, warning, groups) : NULL;

        if (!cause || !cause->words.english)
            continue;

        int number = (int)strtol(line, NULL, 10);
        findings[count++] = (struct finding){
            number, FINDING_WARNING, cause->blame,
            work_printf(work, "%s: %s",
                        on_line(work, scan_fill_in(work, cause->title, groups), number),
                        scan_fill_in(work, cause->words, groups))};
    }
    return findings;
}
