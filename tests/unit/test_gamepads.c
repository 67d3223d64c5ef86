// Gamepads, played by SDL's virtual joysticks.
#include <SDL.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#include "input/devices.h"

enum { VENDOR = 0x1209, A = SDL_CONTROLLER_BUTTON_A + 1, B = SDL_CONTROLLER_BUTTON_B + 1 };

typedef struct {
    SDL_JoystickID id;
    Uint16 low, high; // The motors.
} VirtualPad;

typedef struct {
    Input input;
    Devices devices;
    VirtualPad pads[PAD_COUNT + 1]; // Each is a different model.
} Fixture;

static int set_up(void **state)
{
    // Hides the machine's own gamepads.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                "0x1209/0x0001,0x1209/0x0002,0x1209/0x0003,0x1209/0x0004,0x1209/0x0005,"
                "0x1209/0x0006,0x1209/0x0007,0x1209/0x0008,0x1209/0x0009");
    Fixture *fixture = *state = mem_alloc(sizeof *fixture);
    devices_open(&fixture->devices, NULL);
    return !fixture->devices.gamepads.started;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    devices_close(&fixture->devices);
    SDL_Quit();
    input_free(&fixture->input);
    free(fixture);
    return 0;
}

static int SDLCALL note_rumble(void *context, Uint16 low, Uint16 high)
{
    VirtualPad *pad = context;
    pad->low = low;
    pad->high = high;
    return 0;
}

static void plug(Fixture *fixture, int model)
{
    SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .vendor_id = VENDOR,
        .product_id = (Uint16)(model + 1),
        .name = "Test pad",
        .userdata = &fixture->pads[model],
        .Rumble = note_rumble,
    };
    int device = SDL_JoystickAttachVirtualEx(&description);
    assert_true(device >= 0);
    fixture->pads[model].id = SDL_JoystickGetDeviceInstanceID(device);
}

static void unplug(const Fixture *fixture, int model)
{
    int device = 0;
    while (SDL_JoystickGetDeviceInstanceID(device) != fixture->pads[model].id)
        assert_true(++device < SDL_NumJoysticks());
    assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
}

static void set_button(const Fixture *fixture, int model, int button, bool down)
{
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(fixture->pads[model].id);
    assert_int_equal(SDL_JoystickSetVirtualButton(joystick, button - 1, down), 0);
}

static void set_axis(const Fixture *fixture, int model, PadAxis axis, Sint16 position)
{
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(fixture->pads[model].id);
    assert_int_equal(SDL_JoystickSetVirtualAxis(joystick, (int)axis - 1, position), 0);
}

static Pad *update(Fixture *fixture)
{
    devices_poll(&fixture->devices, &(Letterbox){0}, &fixture->input);
    input_begin_update(&fixture->input);
    return fixture->input.pads;
}

// Finds out by pressing B.
static int player_of(Fixture *fixture, int model)
{
    update(fixture);
    set_button(fixture, model, B, true);
    const Pad *pads = update(fixture);
    int player = 0;
    while (player < PAD_COUNT && !pads[player].buttons[B].pressed)
        player++;
    set_button(fixture, model, B, false);
    update(fixture);
    return player;
}

static void each_button_answers_to_the_name_that_sdl_gives_it(void **state)
{
    plug(*state, 0);
    assert_true(update(*state)[0].connected);
    for (int sdl = 0; sdl <= SDL_CONTROLLER_BUTTON_TOUCHPAD; sdl++) {
        int button = pad_button_from_name(
            SDL_GameControllerGetStringForButton((SDL_GameControllerButton)sdl));
        assert_int_equal(button, sdl + 1);
        if (sdl == SDL_CONTROLLER_BUTTON_TOUCHPAD) break; // A virtual pad has none.
        set_button(*state, 0, button, true);
        assert_true(update(*state)[0].buttons[button].pressed);
        Button later = update(*state)[0].buttons[button];
        assert_true(later.held && !later.pressed);
    }
    for (int sdl = 0; sdl < SDL_CONTROLLER_AXIS_MAX; sdl++)
        assert_int_equal(
            pad_axis_from_name(SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)sdl)),
            sdl + 1);
}

static void axes_span_their_range_outside_the_dead_zone(void **state)
{
    Fixture *fixture = *state;
    fixture->input.dead_zones.stick = 0.2F;
    plug(fixture, 0);
    update(fixture);
    assert_float_equal(update(fixture)->axes[PAD_RIGHT_TRIGGER], 0, 0);
    static const struct {
        Sint16 position;
        float value;
    } CASES[] = {{INT16_MIN, -1}, {INT16_MAX, 1}, {19660, 0.5F}, {-6000, 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        set_axis(fixture, 0, PAD_LEFT_Y, CASES[i].position);
        assert_float_equal(update(fixture)->axes[PAD_LEFT_Y], CASES[i].value, 1e-4);
    }
    set_axis(fixture, 0, PAD_RIGHT_TRIGGER, INT16_MAX);
    const Pad *pad = update(fixture);
    assert_float_equal(pad->axes[PAD_RIGHT_TRIGGER], 1, 0);
    assert_true(pad->buttons[pad_button_from_name("TriggerRight")].pressed);
}

static void unplugging_releases_what_was_held(void **state)
{
    plug(*state, 0);
    update(*state);
    update(*state);
    set_button(*state, 0, A, true);
    set_axis(*state, 0, PAD_LEFT_X, INT16_MAX);
    const Pad *pad = update(*state);
    assert_true(pad->buttons[A].held && pad->axes[PAD_LEFT_X] > 0);

    unplug(*state, 0);
    update(*state);
    assert_true(!pad->connected && !pad->buttons[A].held && pad->buttons[A].released);
    assert_float_equal(pad->axes[PAD_LEFT_X], 0, 0);

    plug(*state, 0);
    update(*state);
    assert_true(pad->connected && !pad->buttons[A].held && !pad->buttons[A].released);
    assert_int_equal(player_of(*state, 0), 0);
}

static void a_pad_comes_back_as_the_same_player(void **state)
{
    for (int model = 0; model < 3; model++)
        plug(*state, model);
    update(*state);
    unplug(*state, 0);
    unplug(*state, 1);
    assert_int_equal(player_of(*state, 2), 2);
    plug(*state, 1);
    assert_int_equal(player_of(*state, 1), 1);
    plug(*state, 0);
    assert_int_equal(player_of(*state, 0), 0);
}

static void a_spare_takes_a_free_seat_after_those_that_return(void **state)
{
    plug(*state, 0);
    plug(*state, 1);
    update(*state);
    unplug(*state, 0);
    unplug(*state, 1);
    plug(*state, 2);
    plug(*state, 0);
    assert_int_equal(player_of(*state, 0), 0);
    assert_int_equal(player_of(*state, 2), 1);
}

static void one_pad_too_many_waits_for_a_seat(void **state)
{
    for (int model = 0; model <= PAD_COUNT; model++)
        plug(*state, model);
    assert_int_equal(player_of(*state, PAD_COUNT - 1), PAD_COUNT - 1);
    unplug(*state, 3);
    assert_int_equal(player_of(*state, PAD_COUNT), 3);
}

static void request_rumble(Fixture *fixture, int player, Rumble rumble)
{
    fixture->input.pads[player].rumble = rumble;
    fixture->input.pads[player].rumble_requested = true;
    update(fixture);
}

static void rumble_reaches_its_own_pad(void **state)
{
    Fixture *fixture = *state;
    plug(fixture, 0);
    plug(fixture, 1);
    update(fixture);
    request_rumble(fixture, 1, (Rumble){1, 0.2F, INFINITY});
    request_rumble(fixture, 5, (Rumble){1, 1, 1});
    assert_int_equal(fixture->pads[1].low, 0xFFFF);
    assert_int_equal(fixture->pads[1].high, 0x3333);
    assert_int_equal(fixture->pads[0].low, 0);
    request_rumble(fixture, 1, (Rumble){1, 1, 0});
    assert_int_equal(fixture->pads[1].low, 0);
}

static void a_restarted_game_is_told_what_is_plugged_in(void **state)
{
    Fixture *fixture = *state;
    plug(fixture, 0);
    update(fixture);
    request_rumble(fixture, 0, (Rumble){1, 1, 60});
    set_axis(fixture, 0, PAD_RIGHT_X, INT16_MIN);
    update(fixture);
    input_free(&fixture->input);
    fixture->input = (Input){0};
    devices_greet(&fixture->devices, &fixture->input);
    const Pad *pads = update(fixture);
    assert_true(pads[0].connected && !pads[1].connected);
    assert_float_equal(pads[0].axes[PAD_RIGHT_X], -1, 0);
    assert_int_equal(fixture->pads[0].low, 0);
}

static void a_mapping_describes_the_pad_in_its_seat(void **state)
{
    Fixture *fixture = *state;
    plug(fixture, 0);
    plug(fixture, 1);
    update(fixture);
    unplug(fixture, 0);
    update(fixture);
    assert_null(gamepads_mapping(0));

    char model[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(0), model, sizeof model);
    char *mapping = gamepads_mapping(1);
    assert_non_null(mapping);
    assert_true(string_starts_with(mapping, model) && strstr(mapping, ",a:b0,"));
    free(mapping);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_button_answers_to_the_name_that_sdl_gives_it),
        TEST(axes_span_their_range_outside_the_dead_zone),
        TEST(unplugging_releases_what_was_held),
        TEST(a_pad_comes_back_as_the_same_player),
        TEST(a_spare_takes_a_free_seat_after_those_that_return),
        TEST(one_pad_too_many_waits_for_a_seat),
        TEST(rumble_reaches_its_own_pad),
        TEST(a_restarted_game_is_told_what_is_plugged_in),
        TEST(a_mapping_describes_the_pad_in_its_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
