#include "app/options.h"
#include "harness.h"

// Holds the strings that `options` points into.
typedef struct {
    char words[512];
    Options options;
    Error error;
} CommandLine;

static bool parse(CommandLine *line, const char *arguments)
{
    char *argv[32] = {0}, *rest;
    int argc = 0;
    assert_true(strlen(arguments) < sizeof line->words);
    memcpy(line->words, arguments, strlen(arguments) + 1);
    for (char *word = strtok_r(line->words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        argv[argc++] = word;
    return options_parse(&line->options, argc, argv, &line->error);
}

TEST(no_arguments_play_resources_without_end)
{
    CommandLine line;
    const Options *options = &line.options;
    assert_true(parse(&line, "engine"));
    assert_string_equal(options->game, "resources/");
    assert_int_equal(options->frames, INT64_MAX);
    assert_false(options->has_seed || options->scene || options->replay || options->draw_log ||
                 options->stats || options->save_directory || options->screenshots.count);
    options_free(&line.options);
}

TEST(each_flag_sets_its_own_field)
{
    static const char *const commands[] = {
        "engine --help",       "engine --version", "engine --headless", "engine --uncapped",
        "engine --fullscreen", "engine --strict",  "engine --trust",    "engine -h",
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        CommandLine line;
        assert_true(parse(&line, commands[i]));
        const Options *o = &line.options;
        const bool flags[] = {o->help,       o->version, o->headless, o->uncapped,
                              o->fullscreen, o->strict,  o->trusted};
        for (size_t j = 0; j < COUNT_OF(flags); j++)
            assert_int_equal(flags[j], j == i % COUNT_OF(flags));
        options_free(&line.options);
    }
}

TEST(values_follow_a_space_or_an_equals_sign)
{
    CommandLine line;
    const Options *options = &line.options;
    assert_true(parse(&line, "engine --frames 9 --scene=a=b --seed -5 game --replay r --draw-log - "
                             "--stats s.json --save-dir=Žofie --frames=0"));
    assert_string_equal(options->game, "game");
    assert_int_equal(options->frames, 0);
    assert_string_equal(options->scene, "a=b");
    assert_true(options->has_seed && options->seed == -5);
    assert_string_equal(options->replay, "r");
    assert_string_equal(options->draw_log, "-");
    assert_string_equal(options->stats, "s.json");
    assert_string_equal(options->save_directory, "Žofie");
    options_free(&line.options);
}

TEST(screenshots_add_up)
{
    CommandLine line;
    assert_true(parse(&line, "engine --screenshot 60:a.png --screenshot=0:12:30.png"));
    const Screenshot *shots = line.options.screenshots.items;
    assert_int_equal(line.options.screenshots.count, 2);
    assert_int_equal(shots[0].frame, 60);
    assert_string_equal(shots[0].path, "a.png");
    assert_int_equal(shots[1].frame, 0);
    assert_string_equal(shots[1].path, "12:30.png");
    options_free(&line.options);
}

TEST(a_wrong_command_line_says_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"engine --headles", "unknown option --headles; did you mean '--headless'?"},
        {"engine -frames=3", "unknown option -frames; did you mean '--frames'?"},
        {"engine --xylophone", "unknown option --xylophone"},
        {"engine --strict=no", "--strict takes no value"},
        {"engine --frames", "--frames needs a value, as in --frames N"},
        {"engine --scene=", "--scene needs a value, as in --scene NAME"},
        {"engine --replay --headless", "--replay needs a value, as in --replay FILE"},
        {"engine --frames -1", "--frames needs a whole number from 0 up, not '-1'"},
        {"engine --frames 1.5", "--frames needs a whole number from 0 up, not '1.5'"},
        {"engine --seed 99999999999999999999",
         "--seed needs a whole number, not '99999999999999999999'"},
        {"engine --screenshot a.png",
         "--screenshot needs FRAME:FILE, as in 60:shot.png, not 'a.png'"},
        {"engine --screenshot 1:a --screenshot 5:",
         "--screenshot needs FRAME:FILE, as in 60:shot.png, not '5:'"},
        {"engine a b", "one game at a time: both 'a' and 'b' were given"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CommandLine line;
        assert_false(parse(&line, cases[i][0]));
        assert_string_equal(line.error.message, cases[i][1]);
        options_free(&line.options);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_arguments_play_resources_without_end),
        cmocka_unit_test(each_flag_sets_its_own_field),
        cmocka_unit_test(values_follow_a_space_or_an_equals_sign),
        cmocka_unit_test(screenshots_add_up),
        cmocka_unit_test(a_wrong_command_line_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
