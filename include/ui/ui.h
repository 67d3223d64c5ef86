// An immediate-mode toolkit. widgets.h has what it can show.
//
// An update has three steps. ui_begin_update applies the input to the widgets as the player last
// saw them, so what the UI takes is settled before any script runs. Then the game declares its
// widgets, each of which learns what happened to it. ui_end_update lays them out and queues their
// picture. Time is counted in updates, so a replay gives the same result.
#pragma once

#include "input/input.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "ui/theme.h"

typedef struct Ui Ui;

enum { UI_MOST_WIDGETS = 50000, UI_LONGEST = 1000000 }; // In one update; in pixels.

// Both must outlive it. It is ready for widgets at once.
Ui *ui_create(Input *input, Renderer *renderer);
void ui_destroy(Ui *ui); // Accepts NULL.

void ui_begin_update(Ui *ui);
// Also sets the window's cursor, and has it take text. `window` may be NULL.
void ui_end_update(Ui *ui, Window *window);

const UiTheme *ui_theme(const Ui *ui);
void ui_set_theme(Ui *ui, const UiTheme *theme);

// The theme's clip for what the player did in this update, or "".
const char *ui_sound(const Ui *ui);

// While it is off, widgets look as usual but take no presses or text.
void ui_set_interactive(Ui *ui, bool on);
bool ui_is_interactive(const Ui *ui);

// These hold for a whole update.
bool ui_wants_mouse(const Ui *ui);
bool ui_wants_keyboard(const Ui *ui); // And the gamepads.
bool ui_is_typing(const Ui *ui);

// Call this before each widget. Those of different owners never share an identity. Fails when the
// update is over its limits.
bool ui_prepare(Ui *ui, DrawOwner owner, Error *error);

// What a game calls a widget, hashed. 0 is no name.
typedef uint64_t UiName;
UiName ui_name(const char *text);

// These apply to the first widget of that name in this update or the next.
void ui_request_focus(Ui *ui, UiName name);             // With 0, nothing has the focus.
void ui_request_scroll(Ui *ui, UiName name, double to); // A list's row from 1, or else pixels.
void ui_request_popup(Ui *ui, UiName name);

// About the widget that was declared last, or the container that was closed since.
typedef struct {
    Rect rect; // As it was last drawn.
    bool hovered, focused, double_clicked, right_clicked, submitted;
} UiStatus;

UiStatus ui_last_status(const Ui *ui);
