// The state of the toolkit, and what its parts share.
#pragma once

#include "text_edit.h"
#include "widget.h"

typedef enum {
    EVENT_MOVE,
    EVENT_DOWN,
    EVENT_UP,
    EVENT_WHEEL,
    EVENT_TEXT,
    EVENT_PASTE,
    EVENT_KEY
} EventKind;
enum { WITH_SHIFT = 1, WITH_CONTROL = 2, WITH_ALT = 4, FROM_PAD = 8, REPEATED = 16 };

typedef struct {
    EventKind kind;
    int code; // A button, a character or a scancode. Gamepads press keys too.
    unsigned flags;
    Vec2 value;
} Event;

typedef struct {
    ARRAY(Event) waiting;
    uint8_t modifier_keys; // A bit for each of the eight.
    int labelled_key;
    bool pasted; // Text has come for the key that follows.
    Event repeat;
    const Button *repeat_button;
    int64_t repeat_at;
    unsigned ui_buttons, game_buttons; // Held, by where they were pressed.
} EventQueue;

typedef struct {
    bool known;
    Vec2 position, motion, press_position;
    Widget *hover;  // The topmost that blocks.
    Widget *active; // Was pressed, and is still held.
    int button;     // Of the last press.
    bool dragged;   // Far enough since then that it is no click.
    bool extends;   // Shift was held.
    int clicks;     // In a row.
    int64_t pressed_at, moved_at;
    double grabbed; // The active widget's value at the press.

    // In this update.
    int pressed; // The button.
    Widget *released;
    float wheel;
    bool menu_opened;
} Pointer;

typedef struct {
    uint64_t surface, widget;
    bool engaged;
} EarlierFocus;

typedef struct {
    Widget *widget;
    uint64_t surface; // That had the keyboard in the last update.
    bool engaged;     // Keys go to it.
    bool visible;     // It has a ring.
    bool tentative;   // The player did not put it there.
    bool reveal;      // Scroll to it after the layout.
    int64_t moved_at;
    ARRAY(EarlierFocus) earlier; // To go back to, as dialogs and menus close.
    uint64_t list;               // With a row that is to get the focus once it is declared.
    int32_t row;
    uint64_t arriving; // The widget that got it that way.

    // In this update.
    Widget *activated, *arrived, *dismissed;
    Direction nudge;
    bool wants_menu;
} Focus;

typedef enum { EDIT_GOING, EDIT_LEFT, EDIT_SUBMITTED, EDIT_CANCELLED } EditEnd;

typedef struct {
    Widget *widget;
    TextEdit *text;
    Text original, given, current; // At the start; as the game last had it; as it is.
    double number, original_number;
    EditEnd end;
    bool changed_something;
    int steps; // Up and down, in this update.
    float scroll;
    int64_t touched_at;
    Widget *submitted; // In this update.
} Editing;

typedef struct {
    uint64_t id, bar; // `bar`: the container of the button that opened it.
    Vec2 position;
} OpenMenu;

typedef struct {
    UiName kind; // 0 while there is none.
    uint64_t source;
    Text label;
    bool dropping, claimed; // In this update.
} Drag;

typedef enum { REQUEST_FOCUS, REQUEST_SCROLL, REQUEST_POPUP } RequestKind;

typedef struct {
    RequestKind kind;
    UiName name;
    double amount;
    int64_t made_at;
} Request;

struct Ui {
    Input *input;
    Renderer *renderer;
    UiTheme theme;
    int64_t now; // In updates, from 1.

    Map by_id;
    Widgets all;
    Widgets shown;                   // As last drawn, from the back to the front.
    size_t first_live;               // In `shown`: those before it are behind a dialog.
    Widget *top;                     // The surface that has the keyboard.
    Widgets surfaces, open, customs; // Of this update. `open` starts with the screen.
    Widget *last;
    size_t declared;
    DrawOwner owner;
    Text text;
    ARRAY(Request) requests;

    EventQueue events;
    Pointer pointer;
    Focus focus;
    Editing editing;
    ARRAY(OpenMenu) menus; // From the outermost.
    Drag drag;
    UiSound sound; // Of this update.
    bool wants_mouse, wants_keyboard, typing, warned, inert;
};

static inline void make_sound(Ui *ui, UiSound sound)
{
    ui->sound = MAX(ui->sound, sound);
}

static inline float given_or(float value, float fallback)
{
    return isnan(value) ? fallback : value;
}

static inline int64_t updates_in(const Ui *ui, double seconds)
{
    return MAX((int64_t)llround(seconds * ui->renderer->config->updates_per_second), 1);
}

static inline Rect rect_of(const Widget *widget)
{
    return (Rect){widget->place[X], widget->place[Y], widget->extent[X], widget->extent[Y]};
}

static inline float along(Vec2 vector, int axis)
{
    return axis == X ? vector.x : vector.y;
}

static inline Rect screen_rect(const Ui *ui)
{
    Size size = ui->renderer->config->resolution;
    return (Rect){0, 0, (float)size.width, (float)size.height};
}

static inline Widget *open_container(const Ui *ui)
{
    return ui->open.items[ui->open.count - 1];
}

// While widgets are being declared.
static inline bool was_shown(const Ui *ui, const Widget *widget)
{
    return widget->shown == ui->now - 1;
}

// tree.c
uint64_t id_mix(uint64_t id, uint64_t more);
// `key` tells it from others of its kind, and may be NULL.
Widget *widget_add(Ui *ui, Kind kind, const char *key, const UiOptions *options);
// The root of a tree that is drawn over the screen's.
Widget *surface_add(Ui *ui, Kind kind, uint64_t id, const UiOptions *options);
uint64_t widget_id(const Ui *ui, Kind kind, const char *key, UiName name);
void widget_open(Ui *ui, Widget *widget, int axis, const UiOptions *options);
void widget_pad(Widget *widget, float horizontal, float vertical);
void widget_default_size(Widget *widget, int axis, UiSize size);
Span span_of(Ui *ui, const char *text); // Accepts NULL.
Label label_of(const Ui *ui, const Widget *widget, Span span);
Vec2 span_size(const Ui *ui, const Widget *widget, Span span); // On one line.
float line_height(const Ui *ui, const Widget *widget);
const Image *theme_image(const Ui *ui, const char *name);
Widget *ancestor_that_scrolls(const Widget *widget);

// ui.c
bool take_request(Ui *ui, RequestKind kind, UiName name, double *amount);

// containers.c
void container_finish(Ui *ui, Widget *widget);
void scrollbar_follow_pointer(Ui *ui);
void panel_setup(Ui *ui, Widget *panel, const UiOptions *options);

// controls.c
// One that the player can point at and focus, with its label, `height` tall at least.
Widget *control_add(Ui *ui, Kind kind, const char *label, float height, const UiOptions *options);
// One that holds a value, after the caption that the options may give it.
Widget *field_add(Ui *ui, Kind kind, const UiOptions *options);
bool was_clicked(Ui *ui, const Widget *widget); // If so, that is heard.
float icon_side(const Ui *ui, const Widget *widget);

// numbers.c
enum { NUMBER_CAPACITY = 32, SLIDER_KNOB = 14 };
void number_spell(char text[NUMBER_CAPACITY], double value, int digits);
double number_snap(double value, double origin, double step);
double number_clamp(double value, const UiOptions *options);
// For a widget whose `value` may just have been dragged away from the game's, which is `given`.
UiEdit drag_edit(const Ui *ui, Widget *widget, double *value, double given);
Rect slider_track(const Widget *slider);

// field_keys.c
bool editing_take_key(Ui *ui, Event event); // False for one that moves the focus.

// fields.c
float editing_offset(const Ui *ui, int index); // Of a character, from the first.

// layout.c
void layout_surface(Ui *ui, Widget *surface);
Rect viewport_of(const Widget *widget); // Where its children can be seen.
Rect scrollbar_thumb(const Widget *bar);
// Scrolls as little as will show a stretch of the content. Returns whether that took any.
bool scroll_to_show(Widget *scroller, double start, double length);

// events.c
void events_start(Ui *ui);
void events_apply(Ui *ui);

// pointer.c
Widget *widget_at(const Ui *ui, Vec2 position);
bool pointer_is_over(const Ui *ui, const Widget *widget); // Or over something in it.
void pointer_find_hover(Ui *ui);
void pointer_press(Ui *ui, Event event);
void pointer_release(Ui *ui, int button);
void pointer_move(Ui *ui, Vec2 position);
void pointer_turn_wheel(Ui *ui, float amount);

// focus.c
void focus_set(Ui *ui, Widget *widget, bool engaged);
void focus_by_key(Ui *ui, Widget *widget);
void focus_settle(Ui *ui); // Once `shown` is this update's.
bool focus_reveal(Ui *ui); // Returns whether anything scrolled.
bool can_focus(const Ui *ui, const Widget *widget);

// navigation.c
bool navigation_take_key(Ui *ui, Event event); // Returns whether the key did anything.

// popups.c
size_t menu_level(const Ui *ui, uint64_t surface); // From 1; 0 if it is not an open menu.
// Below `position`, or if there is no room, `clearance` above it.
void tip_add(Ui *ui, const char *text, Vec2 position, float clearance);
void popups_finish(Ui *ui);

// drag.c
void drag_begin_update(Ui *ui);
void drag_end_update(Ui *ui);

// paint.c
void paint_all(Ui *ui);
