#include "cli/verify_limits.h"

#include <stdio.h>

#include "base/json.h"

static const char *describe_recipe(struct work *work, const struct full_size *full, int recipe)
{
    struct arena_mark mark = work_mark(work);
    struct buffer input = buffer_start(work);
    char description[FAULT_DETAIL_SIZE];

    snprintf(description, sizeof description, "%s",
             layout_fill(work, &full->layout, recipe, full->layout.recipes[recipe].size, &input));
    work_rewind(work, mark);
    return work_printf(work, "%s", description);
}

void write_full_size(struct buffer *out, const struct full_size *full)
{
    const struct layout *layout = &full->layout;

    json_bool(out, "full_size", full->tests.reach_limits);
    json_bool(out, "capped", full->tests.is_capped);
    json_array(out, "made");
    for (int i = 0; i < layout->recipe_count; i++) {
        json_object(out, NULL);
        json_string(out, "name", layout->recipes[i].name);
        json_integer(out, "bytes", layout->recipes[i].bytes);
        json_string(out, "description", describe_recipe(out->work, full, i));
        if (full->doubts[i].kind)
            json_string(out, "dropped", doubt_describe(out->work, &full->doubts[i]));
        json_object_end(out);
    }
    json_array_end(out);
    json_array(out, "bounds");
    for (int i = 0; i < layout->bound_count; i++) {
        json_object(out, NULL);
        json_integer(out, "value", layout->bounds[i].value);
        json_bool(out, "reached", layout->bounds[i].is_reached);
        json_object_end(out);
    }
    json_array_end(out);
}

static void print_bounds(struct work *work, const struct layout *layout, const char *title,
                         bool reached)
{
    int printed = 0;

    for (int i = 0; i < layout->bound_count; i++)
        if (layout->bounds[i].is_reached == reached)
            printf("%s%s", printed++ ? "; " : title, with_commas(work, layout->bounds[i].value));
    if (printed)
        puts(".");
}

void print_full_size(struct work *work, const struct full_size *full)
{
    const struct layout *layout = &full->layout;
    enum language language = work->language;

    putchar('\n');
    for (int i = 0; i < layout->recipe_count; i++) {
        printf("%-8s%-24s %s", full->doubts[i].kind ? "dropped" : "made", layout->recipes[i].name,
               describe_recipe(work, full, i));
        printf(full->doubts[i].kind ? " (%s)\n" : "%s\n",
               full->doubts[i].kind ? doubt_describe(work, &full->doubts[i]) : "");
    }
    print_bounds(work, layout, SAY(language, "Bounds reached: ", "도달한 한계: "), true);
    print_bounds(work, layout,
                 SAY(language, "Bounds not reached, if they are bounds at all: ",
                     "검증기에 있지만 도달하지 못한 수: "),
                 false);
    if (full->tests.is_capped)
        printf(
            SAY(language, "The inputs stop growing at %d MB.\n", "입력은 %d MB까지만 키웁니다.\n"),
            LAYOUT_MOST_BYTES / 1000000);
    puts(
        full->tests.reach_limits
            ? SAY(language, "Programs are tried at the problem's limits.",
                  "프로그램을 문제의 최대 크기에서 실행합니다.")
            : SAY(language,
                  "No test is known to reach the problem's limits. Add one that does, and a validator if there is none.",
                  "문제의 최대 크기에 이르는 테스트를 확인하지 못했습니다. 그런 테스트를 추가하고, 검증기가 없다면 검증기도 추가하세요."));
}
