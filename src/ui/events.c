// From the update's input to what the toolkit acts on.
//
// A widget learns of one click or command in an update. When more than that arrives at once, the
// rest waits for the updates that follow, so nothing is lost and nothing changes order.
#include <SDL_scancode.h>
#include <string.h>

#include "internal.h"

static const double REPEAT_DELAY = 0.4, REPEAT_INTERVAL = 1.0 / 30, PAD_REPEAT_INTERVAL = 0.1;

static const struct {
    const char *button;
    int key;
} PAD_KEYS[] = {
    {"a", SDL_SCANCODE_RETURN},
    {"b", SDL_SCANCODE_ESCAPE},
    {"x", SDL_SCANCODE_APPLICATION},
    {"left_shoulder", SDL_SCANCODE_PAGEUP},
    {"right_shoulder", SDL_SCANCODE_PAGEDOWN},
    {"dpad_left", SDL_SCANCODE_LEFT},
    {"dpad_right", SDL_SCANCODE_RIGHT},
    {"dpad_up", SDL_SCANCODE_UP},
    {"dpad_down", SDL_SCANCODE_DOWN},
    {"left_stick_left", SDL_SCANCODE_LEFT},
    {"left_stick_right", SDL_SCANCODE_RIGHT},
    {"left_stick_up", SDL_SCANCODE_UP},
    {"left_stick_down", SDL_SCANCODE_DOWN},
};

// The eight modifiers are consecutive: control, shift, alt and command, on the left and the right.
static uint8_t modifier_bit(int key)
{
    if (key < SDL_SCANCODE_LCTRL || key > SDL_SCANCODE_RGUI) return 0;
    return (uint8_t)(1U << (key - SDL_SCANCODE_LCTRL));
}

static unsigned modifiers(const EventQueue *events)
{
    unsigned either = events->modifier_keys | events->modifier_keys >> 4U;
    return (either & 9 ? WITH_CONTROL : 0U) | (either & 2 ? WITH_SHIFT : 0U) |
           (either & 4 ? WITH_ALT : 0U);
}

void events_start(Ui *ui)
{
    for (int key = SDL_SCANCODE_LCTRL; key <= SDL_SCANCODE_RGUI; key++)
        if (ui->input->keys[key].held) ui->events.modifier_keys |= modifier_bit(key);
    Vec2 position = ui->pointer.position = ui->input->mouse_position;
    ui->pointer.known = position.x != 0 || position.y != 0;
}

static void push(Ui *ui, EventKind kind, InputEvent event)
{
    ARRAY_PUSH(ui->events.waiting, (Event){kind, event.code, modifiers(&ui->events), event.value});
}

static void push_key(Ui *ui, Event event, const Button *button)
{
    ARRAY_PUSH(ui->events.waiting, event);
    ui->events.repeat = event;
    ui->events.repeat_button = button;
    ui->events.repeat_at = ui->now + updates_in(ui, REPEAT_DELAY);
}

static void gather_key(Ui *ui, int key)
{
    EventQueue *events = &ui->events;
    int meant = events->labelled_key ? events->labelled_key : key;
    if (modifier_bit(key))
        events->modifier_keys |= modifier_bit(key);
    else if (!events->pasted)
        push_key(ui, (Event){EVENT_KEY, meant, modifiers(events), {0, 0}}, &ui->input->keys[key]);
    events->labelled_key = 0;
    events->pasted = false;
}

static bool is_over_ui(const Ui *ui, Vec2 position)
{
    return ui->first_live > 0 || ui->menus.count > 0 || widget_at(ui, position);
}

// A press belongs to the side on which it began, until it is released.
static void gather_pointer(Ui *ui, InputEvent event, unsigned *ui_held, unsigned *game_held)
{
    EventQueue *events = &ui->events;
    unsigned bit = 1U << event.code;
    if (event.kind == INPUT_MOUSE_DOWN) {
        *(is_over_ui(ui, event.value) ? &events->ui_buttons : &events->game_buttons) |= bit;
        *ui_held |= events->ui_buttons;
        *game_held |= events->game_buttons;
    } else {
        events->ui_buttons &= ~bit;
        events->game_buttons &= ~bit;
    }
    push(ui, event.kind == INPUT_MOUSE_DOWN ? EVENT_DOWN : EVENT_UP, event);
}

static void gather_devices(Ui *ui)
{
    EventQueue *events = &ui->events;
    unsigned ui_held = events->ui_buttons, game_held = events->game_buttons;
    bool moved = false;
    for (size_t i = 0; i < ui->input->events.count; i++) {
        InputEvent event = ui->input->events.items[i];
        switch (event.kind) {
        case INPUT_KEY_DOWN: gather_key(ui, event.code); break;
        case INPUT_KEY_UP: events->modifier_keys &= (uint8_t)~modifier_bit(event.code); break;
        case INPUT_KEY_LABEL: events->labelled_key = SDL_SCANCODE_A + event.code - 'a'; break;
        case INPUT_MOUSE_DOWN:
        case INPUT_MOUSE_UP: gather_pointer(ui, event, &ui_held, &game_held); break;
        case INPUT_MOUSE_MOVE:
            moved = true;
            push(ui, EVENT_MOVE, event);
            break;
        case INPUT_SCROLL: push(ui, EVENT_WHEEL, event); break;
        case INPUT_TEXT: push(ui, EVENT_TEXT, event); break;
        case INPUT_PASTE:
            // A device sends the text just before the key that asked for it.
            events->pasted = (modifiers(events) & (WITH_CONTROL | WITH_SHIFT)) != 0;
            push(ui, EVENT_PASTE, event);
            break;
        default: break;
        }
    }
    events->pasted = false;
    bool pointing = moved || ui->pointer.known || ui->first_live > 0;
    ui->wants_mouse =
        ui_held || (!game_held && pointing && is_over_ui(ui, ui->input->mouse_position));
}

static void gather_pads(Ui *ui)
{
    for (const Pad *pad = ui->input->pads; pad < ui->input->pads + PAD_COUNT; pad++) {
        bool any = false;
        for (int i = 0; i < PAD_BUTTON_COUNT; i++)
            any |= pad->buttons[i].pressed;
        for (size_t i = 0; any && i < COUNT_OF(PAD_KEYS); i++) {
            const Button *button = &pad->buttons[pad_button_from_name(PAD_KEYS[i].button)];
            if (button->pressed)
                push_key(ui, (Event){EVENT_KEY, PAD_KEYS[i].key, FROM_PAD, {0, 0}}, button);
        }
    }
}

// The keyboard's own repeat is in real time, and is not recorded.
static void repeat_held_key(Ui *ui)
{
    EventQueue *events = &ui->events;
    if (events->repeat_button && !events->repeat_button->held) events->repeat_button = NULL;
    if (!events->repeat_button || ui->now < events->repeat_at || events->waiting.count) return;
    Event event = events->repeat;
    bool from_pad = event.flags & FROM_PAD;
    event.flags = REPEATED | (from_pad ? FROM_PAD : modifiers(events));
    ARRAY_PUSH(events->waiting, event);
    events->repeat_at = ui->now + updates_in(ui, from_pad ? PAD_REPEAT_INTERVAL : REPEAT_INTERVAL);
}

// Inserts a run of typed or pasted characters, and returns how many events that took.
static size_t insert_run(Ui *ui, const Event *first, size_t most)
{
    ARRAY(uint32_t) characters = {0};
    size_t count = 0;
    for (; count < most && first[count].kind == first->kind; count++)
        ARRAY_PUSH(characters, (uint32_t)first[count].code);
    if (ui->editing.widget) {
        text_edit_insert(ui->editing.text, characters.items, characters.count,
                         first->kind == EVENT_TEXT);
        ui->editing.touched_at = ui->now;
    }
    ARRAY_FREE(characters);
    return count;
}

// Whether the widgets have to be declared once more before the event can be applied.
static bool must_wait(Ui *ui, Event event)
{
    const Pointer *pointer = &ui->pointer;
    if (event.kind == EVENT_UP)
        return pointer->active && pointer->dragged &&
               (pointer->motion.x != 0 || pointer->motion.y != 0);
    if (event.kind != EVENT_DOWN || !ui->editing.widget) return false;
    // The game gets the end of an edit before a click that may take the field away.
    if (widget_at(ui, event.value) == ui->editing.widget) return false;
    ui->editing.end = EDIT_LEFT;
    return true;
}

// Returns whether more events may follow it in this update.
static bool apply(Ui *ui, Event event)
{
    switch (event.kind) {
    case EVENT_MOVE: pointer_move(ui, event.value); return true;
    case EVENT_WHEEL: pointer_turn_wheel(ui, event.value.y); return true;
    case EVENT_DOWN: pointer_press(ui, event); return false;
    case EVENT_UP: pointer_release(ui, event.code); return false;
    default:
        if (ui->editing.widget && editing_take_key(ui, event)) return ui->editing.end == EDIT_GOING;
        return !navigation_take_key(ui, event);
    }
}

// Moves and releases still count, so that nothing is left hovered or held.
static void drop_presses(EventQueue *events)
{
    size_t kept = 0;
    for (size_t i = 0; i < events->waiting.count; i++) {
        Event event = events->waiting.items[i];
        if (event.kind == EVENT_MOVE || event.kind == EVENT_UP)
            events->waiting.items[kept++] = event;
    }
    events->waiting.count = kept;
    events->repeat_button = NULL;
}

static void apply_waiting(Ui *ui)
{
    Event *events = ui->events.waiting.items;
    size_t count = ui->events.waiting.count, done = 0;
    bool going =
        ui->editing.end == EDIT_GOING && !(ui->focus.widget && ui->focus.widget->wants_edit);
    while (going && done < count && !must_wait(ui, events[done])) {
        if (events[done].kind == EVENT_TEXT || events[done].kind == EVENT_PASTE)
            done += insert_run(ui, events + done, count - done);
        else
            going = apply(ui, events[done++]);
    }
    if (done) memmove(events, events + done, (count - done) * sizeof *events);
    ui->events.waiting.count -= done;
}

static void end_edit_without_focus(Ui *ui)
{
    Editing *editing = &ui->editing;
    if (!editing->widget) editing->end = EDIT_GOING;
    if (editing->widget && editing->widget != ui->focus.widget && editing->end == EDIT_GOING)
        editing->end = EDIT_LEFT;
}

void events_apply(Ui *ui)
{
    Pointer *pointer = &ui->pointer;
    pointer->motion = (Vec2){0, 0};
    pointer->wheel = 0;
    pointer->pressed = ui->editing.steps = 0;
    pointer->menu_opened = ui->focus.wants_menu = false;
    pointer->released = ui->editing.submitted = NULL;
    ui->focus.activated = ui->focus.arrived = ui->focus.dismissed = NULL;
    if (ui->focus.widget && ui->focus.widget->id == ui->focus.arriving)
        ui->focus.arrived = ui->focus.widget;
    ui->focus.arriving = 0;
    ui->focus.nudge = NO_DIRECTION;

    gather_devices(ui);
    gather_pads(ui);
    repeat_held_key(ui);
    if (ui->inert) drop_presses(&ui->events);
    end_edit_without_focus(ui);
    apply_waiting(ui);
    end_edit_without_focus(ui);
}
