/* The words of a source, its edits and its switched program. cli/lines.sh runs real repairs. */
#include "base/rng.h"
#include "judge/neighbour.h"
#include "repair/names.h"
#include "repair/switched.h"
#include "support/files.h"
#include "support/harness.h"

static struct words read_words(struct work *work, const char *language, struct text code)
{
    return words_of(work, code, toolchain_choose(work, text_from(language), TEXT(""))->syntax);
}

static bool offers(struct work *work, const char *language, const char *code, const char *mended)
{
    struct words words = read_words(work, language, text_from(code));
    struct source_edits edits =
        source_edits_list(work, &words, TEXT("2 Friday\n"), TEXT("Yes"), TEXT("YES"));

    for (int i = 0; i < edits.count; i++)
        if (text_is(source_edit_apply(work, &edits.items[i], words.code), mended))
            return true;
    return false;
}

WORK_TEST(each_kind_of_edit_is_offered)
{
    static const char *const cases[][3] = {
        {"c", "if (a < b) f();", "if (a <= b) f();"},
        {"c", "int a[100];", "int a[101];"},
        {"c", "x = a[n];", "x = a[n - 1];"},
        {"c", "x = n - 1;", "x = n;"},
        {"c", "x = m + n * n;", "x = m + n * m;"},
        {"c", "x = a * b;", "x = 1LL * a * b;"},
        {"c", "puts(\"YES\");", "puts(\"Yes\");"},
        {"java", "int n = in.nextInt();", "long n = in.nextLong();"},
        {"java", "if (s == \"a\") f();", "if (s.equals(\"a\")) f();"},
        {"python", "if a and b: f()", "if a: f()"},
        {"python", "x = a / 2", "x = a // 2"},
        {"python", "if a:\n  b\n  c", "if a:\n  b\nc"},
        {"python", "print(a, b)", "pass"},
        {"python", "print(row)", "print(*row)"},
        {"python", "print(a - b)", "print(max(0, a - b))"},
        {"python", "mod = 7; print(a + b)", "mod = 7; print((a + b) % mod)"},
        {"python", "m = 998344353", "m = 998244353"},
        {"python", "best[i] = a", "best[i] = min(best[i], a)"},
        {"python", "for i in range(n): f()", "for i in range(1, n + 1): f()"},
        {"python", "if a % 9 == 0: f()", "if a % 9 == 0 and a != 0: f()"},
        {"python", "f(j)\ng(i, i)", "f(j)\ng(j, j)"},
        {"python", "f('YES' if a else 'NO')", "f('Yes' if a else 'No')"},
        {"python", "f(i, j)\nx = a[i][j]", "f(i, j)\nx = a[j][i]"},
        {"python", "x = f(a) + b", "x = f(a + b)"},
        {"python", "x = a + b * c", "x = (a + b) * c"},
        {"python", "if s == 'Firday': f()", "if s == 'Friday': f()"},
        {"python", "k = 3\nprint(n)", "k = 3\nprint(n * k)"},
        {"python", "if f(a): g()", "if not (f(a)): g()"},
        {"python", "for i in range(n): f()", "for i in range(2 * n): f()"},
        {"python", "i = s.find(c)", "i = s.rfind(c)"},
        {"c", "long long f() { g(); }", "void f() { g(); }"},
        {"c", "x = a;", "x += a;"},
        {"c", "x += a;", "x = a;"},
        {"java", "f(a + \",\" + b + \",\");", "f(a + \" \" + b + \" \");"},
        {"java", "x = Math.pow(a, b);", "x = (long) Math.pow(a, b);"},
        {"java", "f(p.x, q.y);", "f(p.x, q.x);"},
        {"java", "int f() { return a - b; }", "int f() { return Math.max(0, a - b); }"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect(offers(work, cases[i][0], cases[i][1], cases[i][2]), "no %s", cases[i][2]);
    assert_false(offers(work, "c", "int f() { return 1; }", "void f() { return 1; }"));
    assert_false(offers(work, "c", "int x = a;", "int x += a;"));
    assert_false(offers(work, "c", "f(); // a < b", "f(); // a <= b"));
    assert_false(offers(work, "python", "f('a < b')", "f('a <= b')"));
}

WORK_TEST(a_function_that_nothing_calls_is_idle)
{
    struct words words = read_words(work, "java",
                                    TEXT("int a() { return b(); }\n"
                                         "int b() throws E { return 1; }\n"
                                         "int c() { return d(); }\n"
                                         "int d() { return 1; }\n"
                                         "void main() { a(); }\n"));
    const bool expected[] = {false, false, false, true, true, false};

    assert_memory_equal(names_find_idle_lines(work, &words), expected, sizeof expected);
}

static struct text damage(struct work *work, struct rng *rng, struct text code)
{
    static const char marks[] = "(){}[];:,.=<-#'\"\\\n\0\xff";
    struct buffer out = buffer_start(work);

    buffer_add_text(
        &out,
        text_after(code, rng_percent(rng, 50) ? 0 : (size_t)rng_int(rng, 0, (int)code.size - 1)));
    out.size = (size_t)rng_int(rng, 1, (int)out.size);
    for (int changes = rng_int(rng, 0, 30); changes > 0; changes--)
        out.data[rng_int(rng, 0, (int)out.size - 1)] = marks[rng_int(rng, 0, sizeof marks - 2)];
    return buffer_text(&out);
}

static void check_source(struct work *work, const struct words *words)
{
    struct source_edits edits =
        source_edits_list(work, words, TEXT("right"), TEXT("10"), TEXT("2"));
    struct switched switched = switched_start(work, words, edits);
    const struct source_place *places = switched.places.items;

    for (int i = 0; i < edits.count; i++) {
        const struct source_edit *edit = &edits.items[i];

        assert_in_range(edit->old.data - words->code.data, 0, words->code.size - edit->old.size);
        assert_null(memchr(edit->old.data, '\n', edit->old.size));
        switched.candidates[i].state = i < 200 ? CANDIDATE_IS_HELD : CANDIDATE_WAITS;
    }
    for (int i = 1; i < switched.places.count; i++)
        assert_true(places[i - 1].last < places[i].first && places[i].last < words->end);

    struct text code = switched_write(work, &switched);
    const char *last_place =
        work_printf(work, "%s(%d)", words->syntax->choice, switched.places.count);
    assert_true(!switched.places.count ||
                memmem(code.data, code.size, last_place, strlen(last_place)));
}

WORK_TEST(any_text_gives_edits_of_one_line_and_places_in_order)
{
    static const char *const sources[][2] = {{"cpp", "baby-shark.cpp"},
                                             {"java", "BabyShark.java"},
                                             {"python", "baby-shark.py"},
                                             {"javascript", "baby-shark.cjs"}};
    struct rng rng = {1};

    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        struct text code = read_file(
            work, work_printf(work, "%s/bench/languages/%s", source_dir(), sources[i][1]));
        struct arena_mark mark = work_mark(work);

        for (int round = 0; round < 300; round++, work_rewind(work, mark)) {
            struct words words = read_words(work, sources[i][0], damage(work, &rng, code));

            check_source(work, &words);
        }
    }
}

WORK_TEST(a_changed_letter_is_counted_within_its_word)
{
    struct neighbour third = neighbour_numbered(work, TEXT("7 ab\n"), 2);

    assert_int_equal(third.place, 2);
    assert_int_equal(third.letter, 2);
    assert_int_equal(neighbour_numbered(work, TEXT("7 ab\n"), 0).letter, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_edit_is_offered),
        cmocka_unit_test(a_function_that_nothing_calls_is_idle),
        cmocka_unit_test(any_text_gives_edits_of_one_line_and_places_in_order),
        cmocka_unit_test(a_changed_letter_is_counted_within_its_word),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
