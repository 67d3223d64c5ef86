// Turns what this machine's player does into the events of one pad of the shared game.
#pragma once

#include "engine/engine.h"
#include "wire.h"

typedef struct {
    Input devices; // With this player's own bindings.
    KeyNames key_names;
    FileAccess files;
    bool shares_keyboard; // And the mouse.
    bool keys_are_a_pad;

    int stand_ins[KEY_COUNT]; // The button that each key presses, or 0.
    Pad sent;                 // The pad as the game has been told of it.
    ARRAY(bool) sent_actions;
    InputEvents outbox; // For which no turn has had room yet.
} Controls;

// It must stay where it is. Call controls_free whether or not this succeeds.
bool controls_init(Controls *controls, const EngineOptions *local, bool hosts, bool keyboard_pad,
                   Error *error);
void controls_free(Controls *controls);

// Takes the events that wait in `devices`.
void controls_fill_turn(Controls *controls, Turn *turn);

// Passes on what the game wants of the devices: rumble for our pad, and the host's clipboard.
void controls_follow_game(Controls *controls, Input *game, int pad);
