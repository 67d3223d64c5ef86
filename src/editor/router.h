// Shares the devices' events between the editor and the game that it is playing.
//
// The editor gets one press or release at a time, and a few updates to act on it. So what was typed
// and clicked while it was busy has the effect that it would have had at leisure.
#pragma once

#include "session.h"

typedef struct {
    Input devices;        // Only its `waiting` is used: what has not been handed on yet.
    Session *player;      // The session that has the focus, or NULL.
    Rect view;            // Where its picture is in the window.
    Vec2 pointer;         // In the window.
    int resting;          // Updates until more is handed on.
    int pressed_key;      // In this update, by the letter on it if Ctrl is held. 0 for none.
    bool pads[PAD_COUNT]; // Those that are plugged in.
    bool keys[KEY_COUNT], buttons[MOUSE_BUTTON_COUNT]; // Those that the player knows to be down.
} Router;

void router_free(Router *router);

// Hands on the events for one update of the editor.
void router_deliver(Router *router, Input *editor);

// Comes before each step: a game that restarts has to be told about the devices again.
void router_greet_if_restarting(Router *router, const Session *session);

// As session_branch, and lets go of all that the game holds at that frame.
void router_branch(Router *router, Session *session);

// Gives a session the focus, or with NULL takes it away. One that loses it lets go of what it
// holds.
void router_focus(Router *router, Session *player, Rect view);
