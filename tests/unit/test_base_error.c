#include "base/error.h"
#include "harness.h"

// Offers the two names in both orders.
static void check_suggestion(const char *wanted, const char *a, const char *b, const char *best)
{
    for (int swapped = 0; swapped < 2; swapped++) {
        Suggestion suggestion = suggestion_for(wanted);
        suggestion_offer(&suggestion, swapped ? b : a);
        suggestion_offer(&suggestion, swapped ? a : b);
        assert_string_equal(suggestion.best, best);
    }
}

TEST(each_kind_of_slip_finds_the_name)
{
    static const char *const slips[] = {"her", "heero", "hiro", "hreo", "ehro", "HERO"};
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        check_suggestion(slips[i], "hero", "enemy", "hero");
    check_suggestion("PlayrControler", "PlayerController", "Player", "PlayerController");
}

TEST(the_nearest_name_wins_and_ties_go_by_name)
{
    check_suggestion("backgrond", "backgrounds", "background", "background");
    check_suggestion("Level2", "level1", "level2", "level2");
    check_suggestion("level3", "level2", "level1", "level1");
}

TEST(another_word_is_not_suggested)
{
    check_suggestion("hero", "hole", "enemy", "");
    check_suggestion("", "hero", "enemy", "");
}

TEST(very_long_names_are_passed_over)
{
    char name[600] = {0};
    memset(name, 'a', sizeof name - 1);
    check_suggestion(name, name + 1, "a", "");
    check_suggestion("aa", name, "a", "a");
}

TEST(a_suggestion_is_appended_only_if_there_is_one)
{
    Error error;
    Suggestion suggestion = suggestion_for("hreo");
    assert_false(error_set(&error, "missing image %s", "hreo"));
    assert_false(error_suggest(&error, &suggestion));
    assert_string_equal(error.message, "missing image hreo");
    suggestion_offer(&suggestion, "hero");
    assert_false(error_suggest(&error, &suggestion));
    assert_string_equal(error.message, "missing image hreo; did you mean 'hero'?");
}

TEST(the_innermost_place_is_kept_until_the_next_error)
{
    Error error;
    error_set(&error, "bad");
    error_locate(&error, "a.template", (TextPosition){3, 14});
    error_locate(&error, "a.scene", (TextPosition){1, 1});
    assert_string_equal(error.place, "a.template:3:14");

    error_set(&error, "very %s", error.message);
    error_locate(&error, "a.scene", (TextPosition){0});
    assert_string_equal(error.message, "very bad");
    assert_string_equal(error.place, "a.scene");
}

TEST(a_long_message_is_cut_to_fit)
{
    Error error;
    error_set(&error, "%5000s", "x");
    error_append(&error, "%5000s", "y");
    assert_int_equal(strlen(error.message), sizeof error.message - 1);
}

TEST(a_place_is_read_back)
{
    static const struct {
        const char *place;
        size_t length;
        int line, column;
    } CASES[] = {
        {"", 0, 1, 1},          {"a.lua", 5, 1, 1},
        {"a.lua:12", 5, 12, 1}, {"a.lua:12:34", 5, 12, 34},
        {"level2", 6, 1, 1},    {"c:d/2:3:4", 5, 3, 4},
        {"a:1:2:3", 3, 2, 3},   {"a:", 2, 1, 1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {0};
        error_locate_file(&error, CASES[i].place);
        TextPosition position;
        assert_int_equal(error_position(&error, &position), CASES[i].length);
        assert_int_equal(position.line, CASES[i].line);
        assert_int_equal(position.column, CASES[i].column);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_slip_finds_the_name),
        cmocka_unit_test(the_nearest_name_wins_and_ties_go_by_name),
        cmocka_unit_test(another_word_is_not_suggested),
        cmocka_unit_test(very_long_names_are_passed_over),
        cmocka_unit_test(a_suggestion_is_appended_only_if_there_is_one),
        cmocka_unit_test(the_innermost_place_is_kept_until_the_next_error),
        cmocka_unit_test(a_long_message_is_cut_to_fit),
        cmocka_unit_test(a_place_is_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
