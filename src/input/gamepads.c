#include "input/gamepads.h"

#include <SDL.h>

#include "platform/system.h"

_Static_assert(SDL_CONTROLLER_BUTTON_TOUCHPAD + 2 == PAD_FIRST_ANALOG_BUTTON, "SDL's buttons");
_Static_assert(SDL_CONTROLLER_AXIS_TRIGGERRIGHT + 1 == PAD_RIGHT_TRIGGER, "SDL's axes");

enum { NO_SEAT = -1 };

void gamepads_open(Gamepads *gamepads)
{
    int saved_stderr = system_mute_stderr();
    bool started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    system_restore_stderr(saved_stderr);
    if (!started) report_warning(NULL, "gamepads will not work: %s", SDL_GetError());
    *gamepads = (Gamepads){.started = started, .plugged = started};
}

void gamepads_close(Gamepads *gamepads)
{
    for (int pad = 0; pad < PAD_COUNT; pad++)
        if (gamepads->seats[pad].controller)
            SDL_GameControllerClose(gamepads->seats[pad].controller);
    if (gamepads->started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *gamepads = (Gamepads){0};
}

static int seat_of(const Gamepads *gamepads, SDL_JoystickID id)
{
    for (int pad = 0; pad < PAD_COUNT; pad++)
        if (gamepads->seats[pad].controller && gamepads->seats[pad].id == id) return pad;
    return NO_SEAT;
}

static void move_axis(Input *input, int pad, int sdl_axis, Sint16 position)
{
    float value = MAX((float)position / SDL_JOYSTICK_AXIS_MAX, -1);
    input_push(input, (InputEvent){INPUT_PAD_AXIS, sdl_axis + 1, pad, {value, 0}});
}

void gamepads_greet(Gamepads *gamepads, Input *input)
{
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        SDL_GameController *controller = gamepads->seats[pad].controller;
        if (!controller) continue;
        SDL_GameControllerRumble(controller, 0, 0, 0);
        input_push(input, (InputEvent){.kind = INPUT_PAD_CONNECT, .pad = pad});
        for (int axis = 0; axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT; axis++) {
            Sint16 position = SDL_GameControllerGetAxis(controller, (SDL_GameControllerAxis)axis);
            if (position) move_axis(input, pad, axis, position);
        }
    }
}

static void unseat(Gamepads *gamepads, SDL_JoystickID id, Input *input)
{
    int pad = seat_of(gamepads, id);
    if (pad == NO_SEAT) return;
    SDL_GameControllerClose(gamepads->seats[pad].controller);
    gamepads->seats[pad].controller = NULL;
    gamepads->plugged = true; // A pad may be waiting for a seat.
    input_push(input, (InputEvent){.kind = INPUT_PAD_DISCONNECT, .pad = pad});
}

// input_push drops the events of a pad with no seat.
void gamepads_handle(Gamepads *gamepads, const SDL_Event *event, Input *input)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: gamepads->plugged = true; break;
    case SDL_CONTROLLERDEVICEREMOVED: unseat(gamepads, event->cdevice.which, input); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        input_push(input, (InputEvent){.kind = event->cbutton.state ? INPUT_PAD_DOWN : INPUT_PAD_UP,
                                       .code = event->cbutton.button + 1,
                                       .pad = seat_of(gamepads, event->cbutton.which)});
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(input, seat_of(gamepads, event->caxis.which), event->caxis.axis,
                  event->caxis.value);
        break;
    default: break;
    }
}

static uint64_t identity_of(SDL_GameController *controller)
{
    char model[33];
    SDL_Joystick *joystick = SDL_GameControllerGetJoystick(controller);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), model, sizeof model);
    const char *serial = SDL_GameControllerGetSerial(controller);
    return hash_string(model) ^ hash_string(serial ? serial : "");
}

static int free_seat(const Gamepads *gamepads, uint64_t identity, bool must_be_own)
{
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        const Seat *seat = &gamepads->seats[pad];
        if (!seat->controller && (!must_be_own || seat->identity == identity)) return pad;
    }
    return NO_SEAT;
}

static void seat_new_pads(Gamepads *gamepads, Input *input, bool only_returning)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (!SDL_IsGameController(device) || seat_of(gamepads, id) != NO_SEAT) continue;
        SDL_GameController *controller = SDL_GameControllerOpen(device);
        if (!controller) continue;
        uint64_t identity = identity_of(controller);
        int pad = free_seat(gamepads, identity, only_returning);
        if (pad == NO_SEAT) {
            SDL_GameControllerClose(controller);
            continue;
        }
        gamepads->seats[pad] = (Seat){controller, id, identity};
        SDL_GameControllerSetPlayerIndex(controller, pad); // Some pads show it with lights.
        input_push(input, (InputEvent){.kind = INPUT_PAD_CONNECT, .pad = pad});
    }
}

char *gamepads_mapping(int pad)
{
    SDL_GameController *controller =
        SDL_WasInit(SDL_INIT_GAMECONTROLLER) ? SDL_GameControllerFromPlayerIndex(pad) : NULL;
    char *mapping = controller ? SDL_GameControllerMapping(controller) : NULL;
    char *copy = mapping ? mem_copy_string(mapping) : NULL;
    SDL_free(mapping);
    return copy;
}

static void rumble(SDL_GameController *controller, Rumble request)
{
    // SDL takes a duration of 0 to mean for ever, and cuts others to 16 bits' worth.
    Uint32 milliseconds = (Uint32)MIN(ceilf(request.seconds * 1000), UINT16_MAX);
    float scale = milliseconds ? UINT16_MAX : 0;
    SDL_GameControllerRumble(controller, (Uint16)(request.low * scale),
                             (Uint16)(request.high * scale), milliseconds);
}

void gamepads_update(Gamepads *gamepads, Input *input)
{
    if (gamepads->plugged) {
        seat_new_pads(gamepads, input, true);
        seat_new_pads(gamepads, input, false);
        gamepads->plugged = false;
    }
    for (int i = 0; i < PAD_COUNT; i++) {
        Pad *pad = &input->pads[i];
        if (pad->rumble_requested && gamepads->seats[i].controller)
            rumble(gamepads->seats[i].controller, pad->rumble);
        pad->rumble_requested = false;
    }
}
