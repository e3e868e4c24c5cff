#include "languages/gcc.h"

#include "languages/scan.h"

const struct patterns gcc_patterns = {
    .compile_line = SOURCE_STEM "\\.[a-z]+:([0-9]+):[0-9:]* ",
    .exception = "terminate called after throwing an instance of '([^'\n]+)|: (Assertion [^\n]*)",
    .crash_line = SOURCE_STEM "\\.[a-z]+:([0-9]+): [^\n]*Assertion",
    .aborts = true,
    .machine_fault =
        "(^|\n)((gcc|g\\+\\+|collect2|cc1|cc1plus|[^ :\n]*(as|ld)): [^\n]*((Killed|Terminated|Interrupt|Hangup)[] ]|No space left|quota exceeded|temporarily unavailable)[^\n]*)",
    .out_of_memory = "gavel: an allocation was refused|std::bad_alloc", /* see hosts/runtime.c */
    .missing_file = "(freopen|fopen|open|ifstream[ \t]+[[:alnum:]_]+)[ \t]*\\([ \t]*\"([^\"]+)\"",
    .opens_silently = true,
};

void gcc_explain(struct work *work, struct text messages, struct notes *notes)
{
    if (scan_find(work, messages, "relocation truncated to fit"))
        notes_add(
            notes,
            (struct note){
                "large-globals",
                SAY(work->language,
                    "Your global arrays take more than 2 GB, which is why the program does not "
                    "link. Make them smaller.",
                    "전역 배열이 2 GB를 넘어서 링크되지 않습니다. 크기를 줄이세요."),
                false});
}
