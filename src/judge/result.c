#include "judge/result.h"

#include "judge/verbatim.h"

const char *const verdict_codes[VERDICTS] = {
    [VERDICT_AC] = "AC",   [VERDICT_WA] = "WA",
    [VERDICT_TLE] = "TLE", [VERDICT_MLE] = "MLE",
    [VERDICT_OLE] = "OLE", [VERDICT_RTE] = "RTE",
    [VERDICT_CE] = "CE",   [VERDICT_UNFINISHED] = "UNFINISHED",
};

const char *verdict_name(enum verdict verdict, enum language language)
{
    static const struct phrase names[VERDICTS] = {
        [VERDICT_AC] = {"Accepted", "맞았습니다"},
        [VERDICT_WA] = {"Wrong answer", "틀렸습니다"},
        [VERDICT_TLE] = {"Time limit exceeded", "시간 초과"},
        [VERDICT_MLE] = {"Memory limit exceeded", "메모리 초과"},
        [VERDICT_OLE] = {"Output limit exceeded", "출력 초과"},
        [VERDICT_RTE] = {"Runtime error", "런타임 에러"},
        [VERDICT_CE] = {"Compile error", "컴파일 에러"},
        [VERDICT_UNFINISHED] = {"Unfinished", "채점 미완료"},
    };

    return phrase_in(names[verdict], language);
}

/* For a result that has no detail of its own. */
static const struct phrase plain_details[VERDICTS] = {
    [VERDICT_TLE] = {"the program ran out of time", "프로그램이 시간 제한을 넘겼습니다"},
    [VERDICT_MLE] = {"the program ran out of memory", "프로그램이 메모리 제한을 넘겼습니다"},
    [VERDICT_OLE] = {"the program printed too much", "프로그램의 출력이 너무 많습니다"},
    [VERDICT_RTE] = {"the program crashed", "프로그램이 비정상 종료했습니다"},
};

struct judgement judge_result(struct work *work, const struct solved *solved,
                              const struct result *result)
{
    struct text start = result->output;

    if (result->verdict == VERDICT_AC)
        return judge_verbatim(work, solved, result->output);
    if (start.size > RESULT_ABNORMAL_OUTPUT)
        start.size = RESULT_ABNORMAL_OUTPUT;
    return (struct judgement){
        .verdict = result->verdict,
        .output = start,
        .detail = result->detail ? result->detail
                                 : phrase_in(plain_details[result->verdict], work->language),
    };
}

bool crashes_alike(const struct crash *a, const struct crash *b)
{
    return a->exit_status == b->exit_status && a->signal == b->signal &&
           strcmp(a->exception, b->exception) == 0;
}

const char *on_line(struct work *work, const char *what, int line)
{
    return work_printf(work, SAY(work->language, "%s on line %d", "%2$d번째 줄에서 %1$s"), what,
                       line);
}
