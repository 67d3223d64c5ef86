// Reading and writing replay files.
#include <SDL_scancode.h>
#include <float.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#include "input/replay.h"

static bool parse(Replay *replay, const char *text, Error *error)
{
    KeyNames keys;
    key_names_init(&keys);
    bool ok = replay_parse(replay, "r", (Bytes){mem_copy_string(text), strlen(text)}, &keys, error);
    key_names_free(&keys);
    return ok;
}

static Replay parse_good(const char *text)
{
    Replay replay;
    Error error;
    if (!parse(&replay, text, &error)) fail_msg("%s: %s", error.place, error.message);
    return replay;
}

static void each_line_gives_its_event(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        InputEvent event;
    } CASES[] = {
        {"3 key_down Left Shift # held", {.kind = INPUT_KEY_DOWN, .code = SDL_SCANCODE_LSHIFT}},
        {"3 KEY_UP \\\r\n", {.kind = INPUT_KEY_UP, .code = SDL_SCANCODE_BACKSLASH}},
        {"3\tmouse_down 3", {.kind = INPUT_MOUSE_DOWN, .code = 3}},
        {"3 mouse_move 1.5 -2", {.kind = INPUT_MOUSE_MOVE, .value = {1.5F, -2}}},
        {"3 scroll -1", {.kind = INPUT_SCROLL, .value.y = -1}},
        {"3 pad_connect", {.kind = INPUT_PAD_CONNECT}},
        {"3 pad_disconnect 7", {.kind = INPUT_PAD_DISCONNECT, .pad = 7}},
        {"3 pad_down A", {.kind = INPUT_PAD_DOWN, .code = 1}},
        {"3 pad_up 2 b", {.kind = INPUT_PAD_UP, .code = 2, .pad = 2}},
        {"3 pad_axis 1 lefty -0.5", {INPUT_PAD_AXIS, PAD_LEFT_Y, 1, {-0.5F, 0}}},
        {"3 pad_down right_stick_up", {INPUT_PAD_AXIS, PAD_RIGHT_Y, 0, {-1, 0}}},
        {"3 pad_up TriggerLeft", {INPUT_PAD_AXIS, PAD_LEFT_TRIGGER, 0, {0, 0}}},
        {"3 paste \"\\n\"", {.kind = INPUT_PASTE, .code = '\n'}},
        {"3 key_label Z", {.kind = INPUT_KEY_LABEL, .code = 'z'}},
        {"3 action_down 1 jump", {.kind = INPUT_ACTION_DOWN, .pad = 1}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Replay replay = parse_good(CASES[i].line);
        assert_int_equal(replay.events.count, 1);
        assert_int_equal(replay.events.items[0].frame, 3);
        assert_memory_equal(&replay.events.items[0].event, &CASES[i].event, sizeof(InputEvent));
        replay_free(&replay);
    }
}

static void text_is_typed_by_frame_and_then_as_written(void **state)
{
    (void)state;
    Replay replay = parse_good("version 1\nseed -7\n"
                               "2 text two words  # not typed\n"
                               "1 text \" #é\\\"\\\\\" # nor this\n"
                               "2 text \"\"\n"
                               "2 text !\n");
    assert_true(replay.has_seed);
    assert_int_equal(replay.seed, -7);
    static const char *const EXPECTED[] = {"", " #é\"\\", "two words!", ""};
    Input input = {0};
    for (size_t frame = 0; frame < COUNT_OF(EXPECTED); frame++) {
        replay_feed(&replay, (int64_t)frame, &input);
        input_begin_update(&input);
        Text typed = {0};
        for (size_t i = 0; i < input.events.count; i++)
            text_append_utf8(&typed, (uint32_t)input.events.items[i].code);
        assert_string_equal(text_string(&typed), EXPECTED[frame]);
        ARRAY_FREE(typed);
    }
    input_free(&input);
    replay_free(&replay);
}

static void a_mistake_is_placed_and_explained(void **state)
{
    (void)state;
    static const struct {
        const char *text, *place, *message;
    } CASES[] = {
        {"\n-1 key_down a", "r:2:1", "expected a frame number"},
        {"version 3", "r:1:9", "reads up to 2"},
        {"sede 1", "r:1:1", "did you mean 'seed'?"},
        {"1 key_label zz", "r:1:13", "expected a letter"},
        {"1 check 12ab", "r:1:9", "16 hexadecimal digits"},
        {"clock 0 90000", "r:1:9", "the time zone"},
        {"save_data \"x\"", "r:1:1", "a save_file line must come before"},
        {"save_file \"a/../../b\"", "r:1:11", "a path inside the save folder"},
        {"save_file /b", "r:1:11", "a path inside the save folder"},
        {"scene \"\\x4\"", "r:1:8", "a backslash"},
        {"1 pad_dwon a", "r:1:3", "did you mean 'pad_down'?"},
        {"1 key_down spcae", "r:1:12", "did you mean 'space'?"},
        {"1 mouse_down 0", "r:1:14", "expected a mouse button"},
        {"1 mouse_move 1", "r:1:15", "expected a number here"},
        {"1 pad_down 8 a", "r:1:12", "from 0 to 7"},
        {"1 pad_down -1 a", "r:1:12", "from 0 to 7"},
        {"1 pad_down 0", "r:1:13", "expected a gamepad button here"},
        {"1 pad_down strat", "r:1:12", "did you mean 'start'?"},
        {"1 pad_down righty", "r:1:12", "'right_stick_up' and 'right_stick_down'"},
        {"1 pad_axis lfet_x 1", "r:1:12", "did you mean 'left_x'?"},
        {"1 pad_axis leftx 20000", "r:1:18", "from -1 to 1"},
        {"1 pad_axis lt -1", "r:1:15", "from 0 to 1"},
        {"1 action_up", "r:1:12", "the name of an action"},
        {"1 action_up jump now", "r:1:18", "the end of the line"},
        {"1 text # nothing", "r:1:8", "the text to type"},
        {"1 text \"open\\", "r:1:8", "no closing quote"},
        {"1 text \"é\\t\"", "r:1:10", "a backslash"},
        {"1 text \"é\" more", "r:1:12", "the end of the line"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Replay replay;
        Error error;
        assert_false(parse(&replay, CASES[i].text, &error));
        assert_string_equal(error.place, CASES[i].place);
        if (!strstr(error.message, CASES[i].message)) fail_msg("got: %s", error.message);
        replay_free(&replay);
    }
}

// The caller frees the result.
static char *written(const Replay *replay)
{
    KeyNames keys;
    key_names_init(&keys);
    Text out = {0};
    replay_write(replay, &(ReplayWritten){0}, &keys, &out);
    key_names_free(&keys);
    text_string(&out);
    return out.items;
}

static const char RECORDING[] = "version 2\n"
                                "recording\n"
                                "engine \"Troupe 9\"\n"
                                "physics \"Box2D 9\"\n"
                                "checksums 1\n"
                                "trusted\n"
                                "scene \"level #2\"\n"
                                "first_seed -5\n"
                                "clock 1000 -3600\n"
                                "game_file 00000000000000ff \"game.config\"\n"
                                "save_file \"empty\"\n"
                                "save_file \"slots/é\"\n"
                                "save_data \"one\\n\"\n"
                                "save_data \"\\x00\\xff\\x0d\\\"\\\\#\"\n"
                                "0 key_down space\n"
                                "0 text \"a\\nb\"\n"
                                "0 paste \"c\"\n"
                                "0 check 0123456789abcdef\n"
                                "1 check fedcba9876543210\n"
                                "2 action_down 3 jump\n"
                                "2 quit\n";

static void a_recording_is_read_and_written_back_the_same(void **state)
{
    (void)state;
    Replay replay = parse_good(RECORDING);
    assert_int_equal(replay.frame_count, 3);
    assert_int_equal(replay.saved_files.items[1].contents.count, 10);
    assert_memory_equal(replay.saved_files.items[1].contents.items, "one\n\0\xff\r\"\\#", 10);
    assert_int_equal(replay_check_of(&replay, 1)->checksum, 0xfedcba9876543210);
    assert_null(replay_check_of(&replay, 2));
    char *text = written(&replay);
    assert_string_equal(text, RECORDING);
    free(text);
    replay_free(&replay);
}

static void a_recording_cut_anywhere_keeps_its_whole_lines(void **state)
{
    (void)state;
    for (size_t size = strlen("version 2\nrecording\n"); size < strlen(RECORDING); size++) {
        char *cut = string_format("%.*s", (int)size, RECORDING);
        Replay replay = parse_good(cut);
        strrchr(cut, '\n')[1] = '\0';
        char *text = written(&replay);
        assert_string_equal(text, cut);
        assert_int_equal(replay.ending, REPLAY_UNFINISHED);
        assert_int_equal(replay.frame_count, replay.checks.count + 1);
        free(text);
        free(cut);
        replay_free(&replay);
    }
}

static void every_event_that_a_device_can_send_survives_the_file(void **state)
{
    (void)state;
    static const float NUMBERS[] = {0, -0.0F, 0.1F, -1, 1.0F / 3, 7.038531e-26F, 1e-45F, FLT_MAX};
    Input input = {0};
    for (int code = 0; code < KEY_COUNT; code++) {
        float number = NUMBERS[(size_t)code % COUNT_OF(NUMBERS)];
        int pad = code % PAD_COUNT;
        const InputEvent events[] = {
            {.kind = INPUT_KEY_DOWN, .code = code},
            {.kind = INPUT_KEY_UP, .code = code},
            {.kind = INPUT_MOUSE_DOWN, .code = code},
            {.kind = INPUT_MOUSE_UP, .code = code},
            {.kind = INPUT_MOUSE_MOVE, .value = {number, (float)code / 7}},
            {.kind = INPUT_SCROLL, .value.y = number},
            {.kind = INPUT_TEXT, .code = code},
            {.kind = INPUT_TEXT, .code = 0x1F600 + code},
            {.kind = INPUT_PASTE, .code = code},
            {.kind = INPUT_KEY_LABEL, .code = code},
            {.kind = INPUT_PAD_CONNECT, .pad = pad},
            {.kind = INPUT_PAD_DISCONNECT, .pad = pad},
            {.kind = INPUT_PAD_DOWN, .code = code, .pad = pad},
            {.kind = INPUT_PAD_UP, .code = code, .pad = pad},
            {INPUT_PAD_AXIS, code % PAD_AXIS_COUNT, pad, {number, 0}},
        };
        for (size_t i = 0; i < COUNT_OF(events); i++)
            input_push(&input, events[i]);
    }
    Replay before = {0};
    replay_add_waiting(&before, 4, &input);
    char *text = written(&before);
    Replay after = parse_good(text);
    assert_int_equal(after.events.count, input.waiting.count);
    for (size_t i = 0; i < after.events.count; i++)
        assert_memory_equal(&after.events.items[i].event, &input.waiting.items[i],
                            sizeof(InputEvent));
    free(text);
    replay_free(&before);
    replay_free(&after);
    input_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_gives_its_event),
        cmocka_unit_test(text_is_typed_by_frame_and_then_as_written),
        cmocka_unit_test(a_mistake_is_placed_and_explained),
        cmocka_unit_test(a_recording_is_read_and_written_back_the_same),
        cmocka_unit_test(a_recording_cut_anywhere_keeps_its_whole_lines),
        cmocka_unit_test(every_event_that_a_device_can_send_survives_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
