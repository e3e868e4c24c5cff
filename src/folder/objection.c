#include "folder/objection.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "languages/scan.h"

/* testlib's messages. It names the line that it has come to, which after a line end is the next. */
static const struct {
    const char *pattern;
    struct phrase words; /* with {1} for the pattern's first group, and so on */
    bool is_past_line_end;
} rewordings[] = {
    {"^Unexpected character #1[03], but ' ' expected",
     {"this line has too few values", "이 줄에 값이 모자랍니다"},
     true},
    {"^Unexpected character .*, but ' ' expected",
     .words = {"one space must come between two values", "값 사이에는 공백이 하나 와야 합니다"}},
    {"^Expected EOLN", .words = {"this line has too many values", "이 줄에 값이 너무 많습니다"}},
    {"^Expected EOF",
     .words = {"the input should have ended before this", "이 앞에서 입력이 끝나야 합니다"}},
    {"^Unexpected end of file|^Expected line",
     .words = {"the input ends here, but more must follow",
               "입력이 여기서 끝나는데 값이 더 있어야 합니다"}},
    {"^Unexpected white-space", .words = {"a value is missing, or there is a spare blank",
                                          "값이 빠졌거나 필요 없는 공백이 있습니다"}},
    {"^Expected (unsigned )?int[a-z0-9]*, but (\".*\") found",
     .words = {"an integer must stand here, found {2}", "정수가 와야 하는데 {2}입니다"}},
    {"^Expected (strict )?double.*, but (\".*\") found",
     .words = {"a number in the problem's form must stand here, found {2}",
               "문제의 형식에 맞는 수가 와야 하는데 {2}입니다"}},
    {"^[A-Za-z ]*(parameter \\[name=|element )([^] ]*(\\[[0-9]+])?)]? equals to ([^ ]*), violates the range \\[(.*), (.*)]",
     .words = {"{2} must be from {5} to {6}, found {4}",
               "{2} 값은 {5} 이상 {6} 이하여야 하는데 {4}입니다"}},
    {"([^ ]*) violates the range \\[(.*), (.*)]",
     .words = {"a value must be from {2} to {3}, found {1}",
               "값은 {2} 이상 {3} 이하여야 하는데 {1}입니다"}},
    {"(\"[^\"]*\").* doesn't correspond to pattern \"(.*)\"",
     .words = {"{1} does not have the form {2}", "{1} 값이 {2} 형식에 맞지 않습니다"}},
    {"^Condition failed: \"(.*)\"",
     .words = {"this rule of the problem's is broken: {1}", "문제의 조건을 어겼습니다: {1}"}},
};

struct objection objection_read(struct work *work, const char *message)
{
    struct text groups[SCAN_GROUPS];
    struct text text = text_from(message);
    struct objection objection = {.reason = message};

    if (scan_match(work, text, "^(AssertionError: )?[Ll]ine ([0-9]{1,9}): (.*)", groups))
        return (struct objection){text_to_string(work, groups[3]),
                                  (int)strtol(groups[2].data, NULL, 10)};
    if (!text_starts_with(text, "FAIL "))
        return objection;
    text = text_after(text, strlen("FAIL "));
    if (scan_match(work, text, " \\((test case [0-9]+, )?stdin, line ([0-9]{1,9})\\)$", groups)) {
        objection.line = (int)strtol(groups[2].data, NULL, 10);
        text.size -= groups[0].size;
    }
    objection.reason = text_to_string(work, text);
    for (size_t i = 0; i < COUNT_OF(rewordings); i++)
        if (scan_match(work, text, rewordings[i].pattern, groups))
            return (struct objection){scan_fill_in(work, rewordings[i].words, groups),
                                      objection.line -
                                          (objection.line > 1 && rewordings[i].is_past_line_end)};
    return objection;
}
