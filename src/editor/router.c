#include "router.h"

#include <SDL_scancode.h>
#include <string.h>

// That a click or a shortcut needs to take effect: to open a dialog and focus its field, say.
enum { UPDATES_TO_SETTLE = 3 };

void router_free(Router *router)
{
    input_free(&router->devices);
}

// These work the timeline, so the game never has them.
static bool is_reserved(int key)
{
    return key >= SDL_SCANCODE_F5 && key <= SDL_SCANCODE_F8;
}

static bool is_modifier(int key)
{
    return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

static bool is_over_game(const Router *router)
{
    return rect_touches((Rect){router->pointer.x, router->pointer.y, 0, 0}, router->view);
}

static void send_pointer(const Router *router)
{
    Letterbox letterbox = {router->player->config.resolution, router->view, 1};
    Vec2 at = letterbox_to_game(&letterbox, router->pointer);
    Replay *record = &router->player->recorder.replay;
    const ReplayEvent *last =
        record->events.count ? &record->events.items[record->events.count - 1] : NULL;
    if (last && last->frame == router->player->play.frames && last->event.kind == INPUT_MOUSE_MOVE)
        record->events.count--;
    session_push_input(router->player, (InputEvent){.kind = INPUT_MOUSE_MOVE, .value = at});
}

// Passes on a change only, so that the game sees one release for each press.
static void send_edge(const Router *router, InputEvent event, bool *held, bool down)
{
    if (*held != down) session_push_input(router->player, event);
    *held = down;
}

// Returns whether the editor is to have the event too.
static bool send_to_game(Router *router, InputEvent event)
{
    switch (event.kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        if (is_reserved(event.code)) return true;
        send_edge(router, event, &router->keys[event.code], event.kind == INPUT_KEY_DOWN);
        return event.kind == INPUT_KEY_UP || is_modifier(event.code);
    case INPUT_MOUSE_MOVE: send_pointer(router); return true;
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP:
        if (event.kind == INPUT_MOUSE_UP || is_over_game(router))
            send_edge(router, event, &router->buttons[event.code], event.kind == INPUT_MOUSE_DOWN);
        return true;
    case INPUT_SCROLL:
        if (is_over_game(router)) session_push_input(router->player, event);
        return true;
    case INPUT_PASTE:
    case INPUT_KEY_LABEL:
        if (session_game(router->player)->input.typing) session_push_input(router->player, event);
        return false;
    default: session_push_input(router->player, event); return false;
    }
}

static bool is_for_pad(InputEvent event)
{
    return event.kind >= INPUT_PAD_CONNECT && event.kind <= INPUT_PAD_AXIS;
}

static bool is_edge(InputEvent event)
{
    return event.kind <= INPUT_MOUSE_UP;
}

static bool is_kind_at(const InputEvents *events, size_t place, InputEventKind kind)
{
    return place < events->count && events->items[place].kind == kind;
}

void router_deliver(Router *router, Input *editor)
{
    InputEvents *waiting = &router->devices.waiting;
    if (router->player && !session_is_running(router->player)) router->player = NULL;
    router->pressed_key = 0;
    if (router->resting > 0) {
        router->resting--;
        return;
    }
    size_t done = 0;
    for (int label = 0; done < waiting->count;) {
        InputEvent event = waiting->items[done++];
        if (event.kind == INPUT_MOUSE_MOVE) router->pointer = event.value;
        if (event.kind == INPUT_PAD_CONNECT || event.kind == INPUT_PAD_DISCONNECT)
            router->pads[event.pad] = event.kind == INPUT_PAD_CONNECT;
        if ((router->player && !send_to_game(router, event)) || is_for_pad(event)) continue;

        input_push(editor, event);
        if (event.kind == INPUT_KEY_LABEL) label = SDL_SCANCODE_A + event.code - 'a';
        if (event.kind == INPUT_KEY_DOWN) router->pressed_key = label ? label : event.code;
        // The wheel acts on what the pointer was over at the time.
        if (event.kind == INPUT_SCROLL && is_kind_at(waiting, done, INPUT_MOUSE_MOVE)) break;
        if (!is_edge(event)) continue;
        bool types = editor->typing && is_kind_at(waiting, done, INPUT_TEXT);
        router->resting = event.kind == INPUT_KEY_UP || types ? 0 : UPDATES_TO_SETTLE;
        break;
    }
    waiting->count -= done;
    if (done) memmove(waiting->items, waiting->items + done, waiting->count * sizeof(InputEvent));
}

static void release_pad(Session *player, const Pad *pad, int index)
{
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++)
        if (pad->raw_axes[axis] != 0)
            session_push_input(player, (InputEvent){INPUT_PAD_AXIS, axis, index, {0, 0}});
    for (int button = 0; button < PAD_BUTTON_COUNT; button++)
        if (pad->buttons[button].held)
            session_push_input(player, (InputEvent){INPUT_PAD_UP, button, index, {0, 0}});
}

static void release_keys(Session *session, const bool *keys, const bool *buttons)
{
    for (int key = 0; key < KEY_COUNT; key++)
        if (keys[key]) session_push_input(session, (InputEvent){.kind = INPUT_KEY_UP, .code = key});
    for (int button = 0; button < MOUSE_BUTTON_COUNT; button++)
        if (buttons[button])
            session_push_input(session, (InputEvent){.kind = INPUT_MOUSE_UP, .code = button});
    for (int pad = 0; pad < PAD_COUNT; pad++)
        release_pad(session, &session_game(session)->input.pads[pad], pad);
}

void router_branch(Router *router, Session *session)
{
    router_focus(router, NULL, (Rect){0});
    session_branch(session);
    if (!session_is_running(session)) return;
    const Input *input = &session_game(session)->input;
    bool keys[KEY_COUNT], buttons[MOUSE_BUTTON_COUNT];
    for (int key = 0; key < KEY_COUNT; key++)
        keys[key] = input->keys[key].held;
    for (int button = 0; button < MOUSE_BUTTON_COUNT; button++)
        buttons[button] = input->mouse_buttons[button].held;
    release_keys(session, keys, buttons);
}

// `known` is what the game has been told of the pads so far.
static void greet(const Router *router, const Pad *known)
{
    if (is_over_game(router)) send_pointer(router);
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        InputEventKind kind = router->pads[pad] ? INPUT_PAD_CONNECT : INPUT_PAD_DISCONNECT;
        if (router->pads[pad] != (known && known[pad].connected))
            session_push_input(router->player, (InputEvent){.kind = kind, .pad = pad});
    }
}

void router_greet_if_restarting(Router *router, const Session *session)
{
    if (router->player == session && session_is_running(session) &&
        session_game(session)->restarting)
        greet(router, NULL);
}

void router_focus(Router *router, Session *player, Rect view)
{
    router->view = view;
    if (player && !session_is_running(player)) player = NULL;
    if (player == router->player) return;
    if (router->player && session_is_running(router->player))
        release_keys(router->player, router->keys, router->buttons);
    memset(router->keys, 0, sizeof router->keys);
    memset(router->buttons, 0, sizeof router->buttons);
    router->player = player;
    if (player) greet(router, session_game(player)->input.pads);
}
