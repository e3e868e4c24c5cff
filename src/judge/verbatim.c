#include "judge/verbatim.h"

#include "base/particle.h"

#include "judge/problem_ops.h"

struct text from_odd_byte(struct text text)
{
    size_t at = 0;

    while (at < text.size && ((text.data[at] >= ' ' && text.data[at] <= '~') ||
                              (text.data[at] >= '\t' && text.data[at] <= '\r')))
        at++;
    return text_after(text, at);
}

static const char *describe(struct work *work, struct text odd)
{
    if (text_starts_with(odd, "\ufeff"))
        return SAY(work->language, "a byte order mark (BOM)", "바이트 순서 표시(BOM)");
    if (text_starts_with(odd, "\u00a0"))
        return SAY(work->language, "a no-break space", "줄 바꿈 없는 공백");
    if (text_starts_with(odd, "\xff\xfe") || text_starts_with(odd, "\xfe\xff"))
        return "UTF-16";
    return work_printf(work,
                       SAY(work->language, "an invisible character (byte 0x%02x)",
                           "보이지 않는 문자(0x%02x 바이트)"),
                       (unsigned char)odd.data[0]);
}

struct judgement refuse_odd_bytes(struct work *work, struct judgement judgement,
                                  struct text expected, struct text output)
{
    struct text odd = judgement.verdict == VERDICT_AC ? from_odd_byte(output) : TEXT("");

    if (odd.size == 0 || from_odd_byte(expected).size > 0)
        return judgement;
    return (struct judgement){
        .verdict = VERDICT_WA,
        .output = output,
        .detail = work_printf(
            work,
            SAY(work->language, "the answer is right, but a judge refuses %s, at byte %zu",
                "답은 맞지만 채점기는 %s 받아들이지 않습니다(%zu번째 바이트)"),
            with_particle(work, describe(work, odd), "을", "를"), output.size - odd.size + 1),
    };
}

struct judgement judge_verbatim(struct work *work, const struct solved *input, struct text output)
{
    return refuse_odd_bytes(work, problem_ops(input->problem)->judge(work, input, output),
                            input->output, output);
}
