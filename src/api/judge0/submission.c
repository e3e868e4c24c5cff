#include <math.h>

#include "api/judge0/parts.h"
#include "input/token.h"
#include "languages/scan.h"
#include "runner/supervisor.h"

const struct field_rule judge0_fields[FIELDS] = {
    [FIELD_SOURCE] = {"source_code", KIND_BYTES, .most = API_SOURCE_BYTES},
    [FIELD_LANGUAGE] = {"language_id", KIND_INTEGER, .most = INT32_MAX},
    [FIELD_INPUT] = {"stdin", KIND_BYTES, .most = API_TEST_BYTES},
    [FIELD_EXPECTED] = {"expected_output", KIND_BYTES, .most = API_TEST_BYTES},
    [FIELD_OPTIONS] = {"compiler_options", KIND_STRING, .most = MOST_ARGUMENT_BYTES},
    [FIELD_ARGUMENTS] = {"command_line_arguments", KIND_STRING, .most = MOST_ARGUMENT_BYTES},
    [FIELD_RUNS] = {"number_of_runs", KIND_INTEGER, 1, 1, .most = 1},
    [FIELD_TIME] = {"cpu_time_limit", KIND_DECIMAL, .fallback = 5},
    [FIELD_EXTRA_TIME] = {"cpu_extra_time", KIND_DECIMAL, 1, .most = 5},
    [FIELD_WALL_TIME] = {"wall_time_limit", KIND_DECIMAL, 10, .least = 1},
    [FIELD_MEMORY] = {"memory_limit", KIND_INTEGER, 256000, .least = 2048},
    [FIELD_STACK] = {"stack_limit", KIND_INTEGER, .fallback = 64000},
    [FIELD_THREADS] = {"max_processes_and_or_threads", KIND_INTEGER, .least = 1},
    [FIELD_TIME_EACH] = {"enable_per_process_and_thread_time_limit", .kind = KIND_SWITCH},
    [FIELD_MEMORY_EACH] = {"enable_per_process_and_thread_memory_limit", .kind = KIND_SWITCH},
    [FIELD_FILE_SIZE] = {"max_file_size", KIND_INTEGER, 1024, .most = 20480},
    [FIELD_REDIRECT] = {"redirect_stderr_to_stdout", .kind = KIND_SWITCH},
    [FIELD_CALLBACK] = {"callback_url", KIND_STRING,
                        .refusal = "this server calls no address; poll, or use wait=true"},
    [FIELD_FILES] = {"additional_files", KIND_BYTES,
                     .refusal = "this server takes no additional files"},
    [FIELD_NETWORK] = {"enable_network", KIND_SWITCH,
                       .refusal = "this server gives no program a network"},
};

struct field_rule judge0_rule(enum judge0_field field, struct most_for_run most)
{
    struct field_rule rule = judge0_fields[field];
    double time_s = most.time_ms / 1000.0;

    if (field == FIELD_TIME || field == FIELD_MEMORY || field == FIELD_STACK) {
        rule.most = field == FIELD_TIME ? time_s : most.memory_mb * 1024.0;
        rule.fallback = fmin(rule.fallback, rule.most);
    } else if (field == FIELD_WALL_TIME) {
        rule.most = fmax(2 * time_s + 1, 30);
        rule.fallback = fmin(rule.fallback, 2 * time_s + 1);
    } else if (field == FIELD_THREADS) {
        rule.most = rule.fallback = sandbox_default_limits.threads;
    }
    return rule;
}

static enum judge0_field find_field(struct text name)
{
    enum judge0_field field = 0;

    while (field < FIELDS && !text_is(name, judge0_fields[field].name))
        field++;
    return field;
}

void judge0_set(struct judge0_submission *submission, struct text name, struct text value)
{
    enum judge0_field field = find_field(name);

    if (field < FIELDS)
        submission->texts[field] = value.size ? value : TEXT("");
}

void judge0_set_members(struct work *work, struct judge0_submission *submission,
                        const cJSON *object)
{
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member;
         member = member->next) {
        enum judge0_field field = find_field(text_from(member->string));

        work_tick(work, FIELDS * 64);
        if (field == FIELDS || cJSON_IsNull(member))
            continue;
        if (cJSON_IsArray(member) || cJSON_IsObject(member))
            submission->errors[field] = "must not be an array or an object";
        submission->texts[field] = cJSON_IsString(member)
                                       ? document_bytes(work, member->valuestring)
                                       : text_from(document_describe(work, member));
    }
}

/* Each of these returns what is wrong, or NULL. */

static const char *read_number(struct work *work, struct text text, struct field_rule rule,
                               double *number)
{
    *number = rule.fallback;
    if (text.size && !text_to_real(text, number))
        return "is not a number";
    if (rule.kind == KIND_INTEGER)
        *number = trunc(*number);

    double bound = *number < rule.least ? rule.least : rule.most;
    if (*number >= rule.least && *number <= rule.most)
        return NULL;
    return work_printf(
        work, "must be %s than or equal to %s", *number < rule.least ? "greater" : "less",
        rule.kind == KIND_DECIMAL && *number > rule.most ? decimal(work, bound)
                                                         : work_printf(work, "%.0f", bound));
}

static const char *read_field(struct work *work, struct judge0_submission *submission,
                              enum judge0_field field, struct field_rule rule, bool in_base64)
{
    struct text *text = &submission->texts[field];
    struct text word = text_trim(*text);

    if (rule.kind == KIND_INTEGER || rule.kind == KIND_DECIMAL)
        return read_number(work, word, rule, &submission->numbers[field]);
    if (rule.kind == KIND_SWITCH) {
        bool is_on = word.size && !text_is_nocase(word, "false") && !text_is(word, "0") &&
                     !text_is_nocase(word, "off");

        submission->numbers[field] = is_on;
        return is_on ? rule.refusal : NULL;
    }
    if (rule.refusal)
        return word.size ? rule.refusal : NULL;
    if (rule.kind == KIND_BYTES && in_base64 && text->data &&
        !(*text = base64_read(work, *text)).data)
        return "is not base64, though base64_encoded is true";
    if ((double)text->size > rule.most)
        return work_printf(work, "is too long (maximum is %.0f characters)", rule.most);
    return NULL;
}

static const char *read_options(struct work *work, struct judge0_submission *submission)
{
    enum { MOST_OPTIONS = 32 };
    const char *harmless = submission->toolchain->judge0.options;
    struct text rest = submission->texts[FIELD_OPTIONS];
    struct buffer options = buffer_start(work);
    int count = 0;

    for (struct text option; (option = token_next(work, &rest)).size; count++) {
        if (!harmless || memchr(option.data, '\0', option.size) ||
            !scan_find(work, option, work_printf(work, "^(%s)$", harmless)))
            return work_printf(work, "this server does not take the option %s for %s",
                               text_excerpt(option).string, submission->toolchain->name);
        buffer_printf(&options, "%s%.*s", count ? " " : "", TEXT_ARG(option));
    }
    submission->options = count ? buffer_string(&options) : NULL;
    return count > MOST_OPTIONS ? work_printf(work, "may be at most %d", MOST_OPTIONS) : NULL;
}

/* Words are split and quoted as in a shell, but nothing in them is expanded. */
static const char *read_arguments(struct work *work, struct judge0_submission *submission)
{
    struct text given = text_trim(submission->texts[FIELD_ARGUMENTS]);
    struct buffer lines = buffer_start(work);
    bool in_word = false;
    char quote = 0;

    for (size_t i = 0; i < given.size; i++) {
        char c = given.data[i];
        bool is_blank = !quote && (c == ' ' || c == '\t');

        if (c == '\\' && quote != '\'' && i + 1 < given.size &&
            (!quote || given.data[i + 1] == '"' || given.data[i + 1] == '\\'))
            buffer_add_char(&lines, c = given.data[++i]);
        else if (quote ? c == quote : c == '"' || c == '\'')
            quote = (char)(quote ? 0 : c);
        else if (!is_blank || in_word)
            buffer_add_char(&lines, (char)(is_blank ? '\n' : c));
        if (c == '\n' || c == '\0')
            return "must be on one line";
        in_word = !is_blank;
    }
    buffer_add(&lines, in_word ? "\n" : "");
    submission->arguments = buffer_text(&lines);
    return quote ? "has a quote that is not closed" : NULL;
}

static void note(struct judge0_submission *submission, enum judge0_field field, const char *error)
{
    if (!submission->errors[field])
        submission->errors[field] = error;
}

bool judge0_check(struct work *work, struct judge0_submission *submission, bool in_base64,
                  struct most_for_run most)
{
    for (enum judge0_field field = 0; field < FIELDS; field++)
        note(submission, field,
             read_field(work, submission, field, judge0_rule(field, most), in_base64));
    for (enum judge0_field field = FIELD_SOURCE; field <= FIELD_LANGUAGE; field++)
        if (!text_trim(submission->texts[field]).size)
            note(submission, field, "can't be blank");
    submission->toolchain = judge0_toolchain(submission->numbers[FIELD_LANGUAGE]);
    if (!submission->toolchain)
        note(submission, FIELD_LANGUAGE,
             work_printf(work, "language with id %.0f doesn't exist",
                         submission->numbers[FIELD_LANGUAGE]));
    else if (!submission->errors[FIELD_OPTIONS])
        note(submission, FIELD_OPTIONS, read_options(work, submission));
    if (!submission->errors[FIELD_ARGUMENTS])
        note(submission, FIELD_ARGUMENTS, read_arguments(work, submission));
    for (enum judge0_field field = 0; field < FIELDS; field++)
        if (submission->errors[field])
            return false;
    return true;
}

bool judge0_share_program(const struct judge0_submission *a, const struct judge0_submission *b)
{
    return a->toolchain == b->toolchain &&
           text_equals(a->texts[FIELD_SOURCE], b->texts[FIELD_SOURCE]) &&
           text_equals(text_from(a->options), text_from(b->options));
}

void judge0_write_fields(struct buffer *out, const struct judge0_submission *submission)
{
    for (enum judge0_field field = 0; field < FIELDS; field++) {
        struct field_rule rule = judge0_fields[field];
        struct text text = submission->texts[field];
        double number = submission->numbers[field];

        if (rule.kind == KIND_INTEGER)
            json_integer(out, rule.name, (int64_t)number);
        else if (rule.kind == KIND_DECIMAL)
            json_string(out, rule.name, decimal(out->work, number));
        else if (rule.kind == KIND_SWITCH)
            json_bool(out, rule.name, number != 0);
        else if (rule.kind == KIND_BYTES || !text.data)
            json_base64(out, rule.name, text);
        else
            json_text(out, rule.name, text);
    }
}
