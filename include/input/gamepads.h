// The gamepads that are plugged in, and which player each one is.
//
// A pad that comes back gets the seat that it had, if that is still free. Any other takes the
// lowest free seat, so that a spare can stand in for a pad with a flat battery.
#pragma once

#include <SDL_events.h>

#include "input/input.h"

typedef struct {
    SDL_GameController *controller; // NULL while the seat is free.
    SDL_JoystickID id;
    uint64_t identity; // Of the last pad to sit here: its model, and serial number if it has one.
} Seat;

typedef struct {
    bool started; // SDL's subsystem.
    bool plugged; // Something has been plugged in or out since the last gamepads_update.
    Seat seats[PAD_COUNT];
} Gamepads;

// If SDL cannot use gamepads, this warns and there are none.
void gamepads_open(Gamepads *gamepads);
void gamepads_close(Gamepads *gamepads);

// Tells a fresh Input what is plugged in.
void gamepads_greet(Gamepads *gamepads, Input *input);

// Ignores events that are not about gamepads.
void gamepads_handle(Gamepads *gamepads, const SDL_Event *event, Input *input);

// After the waiting events: seats new pads, and passes on the game's requests to rumble.
void gamepads_update(Gamepads *gamepads, Input *input);

// SDL's mapping of the device in that seat, for the caller to free. NULL if there is none.
char *gamepads_mapping(int pad);
