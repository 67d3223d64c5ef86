// The input state, and what the window's events do to it.
#include <SDL.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#include "input/devices.h"

#define EXPECT_BUTTON(button, is_held, is_pressed, is_released)                                    \
    do {                                                                                           \
        assert_int_equal((button).held, is_held);                                                  \
        assert_int_equal((button).pressed, is_pressed);                                            \
        assert_int_equal((button).released, is_released);                                          \
    } while (0)

enum { SPACE = SDL_SCANCODE_SPACE };

typedef struct {
    Input input;
    Devices devices;
} Fixture;

static int set_up(void **state)
{
    *state = mem_alloc(sizeof(Fixture));
    return SDL_Init(SDL_INIT_EVENTS);
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    input_free(&fixture->input);
    free(fixture);
    SDL_Quit();
    return 0;
}

static void send(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void send_key(Uint32 type, int key, bool repeat)
{
    send(
        (SDL_Event){.key = {.type = type, .repeat = repeat, .keysym.scancode = (SDL_Scancode)key}});
}

// A 320x180 game in a window of twice that size.
static void poll_into(Fixture *fixture, Input *input)
{
    Size window = {640, 360};
    Letterbox letterbox = letterbox_fit((Size){320, 180}, window, window);
    devices_poll(&fixture->devices, &letterbox, input);
}

static Input *update(Fixture *fixture)
{
    poll_into(fixture, &fixture->input);
    input_begin_update(&fixture->input);
    return &fixture->input;
}

static void an_edge_outlasts_drawn_frames_with_no_update(void **state)
{
    Fixture *fixture = *state;
    send_key(SDL_KEYDOWN, SPACE, false);
    poll_into(fixture, &fixture->input);
    poll_into(fixture, &fixture->input);
    EXPECT_BUTTON(fixture->input.keys[SPACE], false, false, false);
    Button space = update(fixture)->keys[SPACE];
    EXPECT_BUTTON(space, true, true, false);
}

static void only_the_first_of_two_updates_sees_an_edge(void **state)
{
    send_key(SDL_KEYDOWN, SPACE, false);
    send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 1}});
    send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 0.5F}});
    Input *input = update(*state);
    EXPECT_BUTTON(input->keys[SPACE], true, true, false);
    assert_float_equal(input->scroll, 1.5, 0);
    input_begin_update(input);
    EXPECT_BUTTON(input->keys[SPACE], true, false, false);
    assert_float_equal(input->scroll, 0, 0);
    assert_int_equal(input->events.count, 0);
}

static void a_tap_between_updates_shows_both_edges(void **state)
{
    send_key(SDL_KEYDOWN, SPACE, false);
    send_key(SDL_KEYUP, SPACE, false);
    const Input *input = update(*state);
    EXPECT_BUTTON(input->keys[SPACE], false, true, true);
    assert_true(button_is_down(input->keys[SPACE]));
    assert_false(button_is_down(update(*state)->keys[SPACE]));
}

static void auto_repeat_is_no_press(void **state)
{
    send_key(SDL_KEYDOWN, SPACE, false);
    update(*state);
    send_key(SDL_KEYDOWN, SPACE, true);
    const Input *input = update(*state);
    EXPECT_BUTTON(input->keys[SPACE], true, false, false);
    assert_int_equal(input->events.count, 0);
}

static void losing_focus_releases_once(void **state)
{
    send_key(SDL_KEYDOWN, SPACE, false);
    send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = 3}});
    update(*state);
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    const Input *input = update(*state);
    EXPECT_BUTTON(input->keys[SPACE], false, false, true);
    EXPECT_BUTTON(input->mouse_buttons[3], false, false, true);
    assert_int_equal(input->events.count, 2);

    send_key(SDL_KEYUP, SPACE, false);
    assert_int_equal(update(*state)->events.count, 0);
}

static void text_is_one_event_for_each_character(void **state)
{
    send((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "aé游"}});
    const InputEvents *events = &update(*state)->events;
    assert_int_equal(events->count, 3);
    assert_int_equal(events->items[0].code, 'a');
    assert_int_equal(events->items[1].code, 0xE9);
    assert_int_equal(events->items[2].code, 0x6E38);
}

static void a_replayed_game_is_told_nothing(void **state)
{
    send_key(SDL_KEYDOWN, SPACE, false);
    poll_into(*state, NULL);
    assert_int_equal(update(*state)->events.count, 0);
}

static void a_restarted_game_knows_the_mouse_and_holds_no_key(void **state)
{
    Fixture *fixture = *state;
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 100, .y = 60}});
    send_key(SDL_KEYDOWN, SPACE, false);
    update(fixture);
    input_free(&fixture->input);
    fixture->input = (Input){0};
    devices_greet(&fixture->devices, &fixture->input);
    send_key(SDL_KEYUP, SPACE, false);
    const Input *input = update(fixture);
    assert_float_equal(input->mouse_position.x, 50, 0);
    assert_float_equal(input->mouse_position.y, 30, 0);
    EXPECT_BUTTON(input->keys[SPACE], false, false, false);
}

static void impossible_events_are_dropped(void **state)
{
    static const InputEvent EVENTS[] = {
        {.kind = INPUT_KEY_DOWN, .code = 0},
        {.kind = INPUT_KEY_DOWN, .code = KEY_COUNT},
        {.kind = INPUT_MOUSE_UP, .code = MOUSE_BUTTON_COUNT},
        {.kind = INPUT_MOUSE_MOVE, .value.x = NAN},
        {.kind = INPUT_TEXT, .code = 0x110000},
        {.kind = INPUT_PAD_CONNECT, .pad = -1},
        {.kind = INPUT_PAD_CONNECT, .pad = PAD_COUNT},
        {.kind = INPUT_PAD_DOWN, .code = PAD_FIRST_ANALOG_BUTTON},
        {.kind = INPUT_PAD_AXIS, .code = PAD_AXIS_COUNT},
        {.kind = INPUT_PAD_AXIS, .code = PAD_LEFT_X, .value.x = 2},
        {.kind = INPUT_ACTION_DOWN, .code = 0},
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(EVENTS); i++)
        input_push(&fixture->input, EVENTS[i]);
    assert_int_equal(update(fixture)->events.count, 0);
}

static void every_key_has_a_name_that_leads_back_to_it(void **state)
{
    (void)state;
    KeyNames names;
    key_names_init(&names);
    for (int key = 1; key < KEY_COUNT; key++) {
        assert_int_equal(key_from_name(&names, key_name(&names, key)), key);
        assert_null(strpbrk(key_name(&names, key), " #"));
    }
    assert_string_equal(key_name(&names, SDL_SCANCODE_RETURN), "return");
    assert_string_equal(key_name(&names, SDL_SCANCODE_LSHIFT), "lshift");
    assert_string_equal(key_name(&names, SDL_SCANCODE_KP_1), "keypad_1");
    assert_int_equal(key_from_name(&names, "Left Shift"), SDL_SCANCODE_LSHIFT);
    key_names_free(&names);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_edge_outlasts_drawn_frames_with_no_update),
        TEST(only_the_first_of_two_updates_sees_an_edge),
        TEST(a_tap_between_updates_shows_both_edges),
        TEST(auto_repeat_is_no_press),
        TEST(losing_focus_releases_once),
        TEST(text_is_one_event_for_each_character),
        TEST(a_replayed_game_is_told_nothing),
        TEST(a_restarted_game_knows_the_mouse_and_holds_no_key),
        TEST(impossible_events_are_dropped),
        cmocka_unit_test(every_key_has_a_name_that_leads_back_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
