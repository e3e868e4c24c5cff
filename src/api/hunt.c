/* POST /hunt: drives a hunt for a client that runs the program itself. A step restores the hunt
 * from the client's state, gives it the client's results, and replies with its next inputs. */
#include "api/operations.h"
#include "api/report.h"
#include "api/state.h"
#include "judge/problem_ops.h"

struct hunt_step {
    struct call *call;
    struct hunt *hunt;
    struct handout handout;
    int result_count;
    struct result results[HUNT_MAX_BATCH];
};

static int64_t hash_of(const struct solved *input)
{
    return (int64_t)(text_hash(TEXT_HASH_START, input->raw) >> 44);
}

struct reading {
    struct hunt_step *step;
    const cJSON *item;
};

static void read_result(struct work *work, void *context)
{
    const struct reading *reading = context;
    struct hunt_step *step = reading->step;
    struct call item = call_within(step->call, reading->item, TAKES_A_RESULT);

    (void)work;
    step->results[step->result_count++] = call_result(&item);
}

static void read_results(struct hunt_step *step)
{
    struct call *call = step->call;
    const cJSON *item;

    if (!call_has(call, PARAM_RESULTS) &&
        (call_switch(call, PARAM_FINISH) || call_switch(call, PARAM_NEXT_PHASE)))
        return;
    cJSON_ArrayForEach (item, call_array(call, PARAM_RESULTS, HUNT_MAX_BATCH))
        if (!work_try(call->work, read_result, &(struct reading){step, item}))
            call_blame_item(call, item);
}

/* Has the hunt give the next input of the last reply again. */
static void repeat_input(struct hunt_step *step, int index)
{
    enum phase phase = hunt_phase(step->hunt);
    const struct solved *input = hunt_next(step->hunt);

    /* It may lie past the end of a batch's work, which for a folder depends on the clock. */
    while (!input && hunt_phase(step->hunt) == phase && phase != PHASE_DONE) {
        hunt_new_batch(step->hunt);
        input = hunt_next(step->hunt);
    }
    if (!input || hash_of(input) != step->handout.hashes[index])
        work_fail(
            step->call->work, FAULT_INVALID_INPUT, "%s%s",
            SAY(step->call->work->language, "it does not lead to its own inputs",
                "함께 보낸 입력이 다시 만들어지지 않음"),
            !step->call->problem->builtin
                ? SAY(step->call->work->language,
                      ", as also happens if the problem's generator ignores its seed, which gavel verify would show",
                      ". 문제의 생성기가 시드를 쓰지 않아도 이렇게 되며, gavel verify로 확인할 수 있음")
                : "");
}

static void take_results(struct hunt_step *step)
{
    int inputs = step->handout.count ? step->handout.count : 1; /* see write_next_inputs() */

    if (step->result_count > inputs)
        work_fail(step->call->work, FAULT_MALFORMED_REQUEST,
                  SAY(step->call->work->language,
                      "there are %d results, but this state came with %d %s",
                      "결과는 %d개인데 이 state와 함께 보낸 것은 %d개의 %s입니다"),
                  step->result_count, inputs,
                  inputs == 1 ? SAY(step->call->work->language, "input", "입력")
                              : SAY(step->call->work->language, "inputs", "입력"));
    hunt_new_batch(step->hunt);
    for (int i = 0; i < step->result_count && i < step->handout.count; i++) {
        repeat_input(step, i);
        if (!hunt_take(step->hunt, &step->results[i]))
            break;
    }
}

/* The first input of a batch, which may lie in a later phase. */
static const struct solved *first_input(struct hunt *hunt)
{
    const struct solved *input;
    enum phase phase;

    hunt_new_batch(hunt);
    do {
        phase = hunt_phase(hunt);
        input = hunt_next(hunt);
    } while (!input && hunt_phase(hunt) != phase);
    return input;
}

/* If the hunt needed the whole step for work of its own, the client gets the first test, whose
 * result we ignore. So no client needs a case for a reply without inputs. */
static void write_next_inputs(struct hunt_step *step, const struct solved *input,
                              struct buffer *out)
{
    struct handout *handout = &step->handout;
    const struct problem *problem = step->call->problem;
    int most = hunt_batch_size(step->hunt);

    json_array(out, "inputs");
    if (!input)
        json_text(
            out, NULL,
            problem_ops(problem)->load_test(out->work, problem, hunt_tests(step->hunt)->tests).raw);
    for (handout->count = 0; input; input = handout->count < most ? hunt_next(step->hunt) : NULL) {
        json_text(out, NULL, input->raw);
        handout->hashes[handout->count++] = hash_of(input);
    }
    json_array_end(out);
}

static void write_reply(struct hunt_step *step, struct buffer *out)
{
    struct hunt *hunt = step->hunt;
    const struct solved *input = first_input(hunt);
    bool done = hunt_phase(hunt) == PHASE_DONE;

    json_object(out, NULL);
    json_bool(out, "done", done);
    if (done) {
        struct report report = hunt_report(hunt, step->call->work->language);

        write_report(out, "report", &report);
    } else {
        json_string(out, "phase", phase_names[hunt_phase(hunt)]);
        json_integer(out, "runs", hunt_runs(hunt));
        write_next_inputs(step, input, out);
        json_integer(out, "time_limit_ms", (hunt_time_limit_ns(hunt) + NS_PER_MS - 1) / NS_PER_MS);
        json_text(out, "state", state_write(out->work, hunt, &step->handout));
    }
    json_object_end(out);
}

struct resumption {
    struct hunt_step *step;
    struct buffer *out;
};

static void resume(struct work *work, void *context)
{
    const struct resumption *resumption = context;
    struct hunt_step *step = resumption->step;

    state_read(work, call_string(step->call, PARAM_STATE), step->hunt, &step->handout);
    take_results(step);
    if (call_switch(step->call, PARAM_FINISH))
        hunt_finish(step->hunt);
    else if (call_switch(step->call, PARAM_NEXT_PHASE))
        hunt_set_time_spent(step->hunt, 100);
    write_reply(step, resumption->out);
}

static void require_one_kind_of_step(const struct call *call)
{
    bool starts = call_has(call, PARAM_SEED) || call_has(call, PARAM_MAX_RUNS);
    bool goes_on = call_has(call, PARAM_RESULTS) || call_has(call, PARAM_FINISH) ||
                   call_has(call, PARAM_NEXT_PHASE);

    if (call_has(call, PARAM_STATE) ? starts : goes_on)
        work_fail(
            call->work, FAULT_MALFORMED_REQUEST,
            SAY(call->work->language,
                "start a hunt with \"seed\" and \"max_runs\", or go on with the last reply's "
                "\"state\" and your \"results\"",
                "\"seed\"와 \"max_runs\"로 반례 찾기를 시작하거나, 마지막 응답의 \"state\"에 \"results\"를 더해 이어 가세요"));
}

void operation_hunt(struct call *call, struct buffer *out)
{
    struct work *work = call->work;
    struct hunt_step *step = work_alloc(work, 1, sizeof *step);
    struct hunt_options options = {
        .seed = call_has(call, PARAM_STATE) ? 0 : call_seed(call),
        .max_runs = call_integer(call, PARAM_MAX_RUNS, 1, API_HUNT_MAX_RUNS, API_HUNT_DEFAULT_RUNS),
        .time_limit_ns = call->problem->time_limit_ms * NS_PER_MS,
    };

    step->call = call;
    require_one_kind_of_step(call);
    if (call_has(call, PARAM_STATE))
        read_results(step); /* first, since a new batch frees all that is younger than the hunt */
    step->hunt = hunt_start(work, call->problem, options);
    if (!call_has(call, PARAM_STATE)) {
        write_reply(step, out);
        return;
    }
    if (work_try(work, resume, &(struct resumption){step, out}))
        return;
    if (work->fault.code != FAULT_INVALID_INPUT)
        work_rethrow(work);
    work_fail(
        work, FAULT_MALFORMED_REQUEST,
        SAY(work->language,
            "the state is damaged, or belongs to another problem or release (%s); send it just "
            "as it came, or start the hunt again",
            "state가 손상되었거나 다른 문제 또는 다른 버전의 것입니다(%s). 받은 그대로 보내거나 반례 찾기를 처음부터 다시 시작하세요"),
        work->fault.detail);
}
