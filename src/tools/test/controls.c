// The functions of Test that play the game: letting time pass, and giving input.
#include <math.h>
#include <string.h>

#include "base/number_text.h"
#include "input/actions.h"
#include "script/values.h"
#include "trial.h"

enum { DEFAULT_PATIENCE = 10 }; // Seconds, for WaitUntil.

static const char ACTION_PREFIX[] = "action:";

static Trial *trial_waiting(lua_State *L)
{
    Trial *trial = trial_running(L);
    if (L != trial->thread || !lua_isyieldable(L))
        luaL_error(L, "only the test's own function can let frames pass, not a callback or "
                      "another coroutine");
    return trial;
}

// Has the runner play frames, and then goes on in `then`, which may be NULL.
static int wait_frames(lua_State *L, int64_t frames, lua_KFunction then, lua_KContext context)
{
    Trial *trial = trial_waiting(L);
    trial_mark_place(trial, L);
    trial->frames_wanted = frames;
    return lua_yieldk(L, 0, context, then);
}

static int64_t arg_frames(lua_State *L, int index)
{
    lua_Integer frames = luaL_optinteger(L, index, 1);
    luaL_argcheck(L, frames >= 1, index, "must be at least 1 frame");
    return frames;
}

// To the nearest frame, and at least one.
static int32_t frames_in(lua_State *L, double seconds)
{
    return MAX(truncate_to_int(round(seconds * game_of(L)->config->updates_per_second)), 1);
}

static int step(lua_State *L)
{
    return wait_frames(L, arg_frames(L, 1), NULL, 0);
}

static int wait_seconds(lua_State *L)
{
    return wait_frames(L, frames_in(L, arg_not_negative(L, 1)), NULL, 0);
}

// The stack has the condition, and the seconds allowed.
static int poll_condition(lua_State *L, int status, lua_KContext frames_left)
{
    (void)status;
    lua_settop(L, 2);
    lua_pushvalue(L, 1);
    lua_call(L, 0, 1);
    if (lua_toboolean(L, -1)) return 1;
    if (frames_left == 0)
        trial_fail(L, 0, "the condition was still false after %s s",
                   NUMBER_TEXT(lua_tonumber(L, 2)));
    return wait_frames(L, 1, poll_condition, frames_left - 1);
}

static int wait_until(lua_State *L)
{
    trial_waiting(L);
    luaL_checktype(L, 1, LUA_TFUNCTION);
    double seconds = lua_isnoneornil(L, 2) ? DEFAULT_PATIENCE : arg_not_negative(L, 2);
    lua_settop(L, 1);
    lua_pushnumber(L, seconds);
    trial_asserting(L);
    return poll_condition(L, LUA_OK, frames_in(L, seconds));
}

static int is_restarting(lua_State *L)
{
    lua_pushboolean(L, game_of(L)->restarting);
    return 1;
}

static int expect_quit(lua_State *L)
{
    Trial *trial = trial_asserting(L);
    if (trial->function_index < trial->plan.test->function_count - 1)
        luaL_error(L, "quitting ends the test, so only its last function can expect that");
    trial->expects_quit = true;
    return 0;
}

// Returns false, having set no error, if the game has no axis of that name.
static bool explain_axis(const Actions *actions, const char *name, Error *error)
{
    const ActionAxis *axis = actions_find_axis(actions, name);
    if (axis)
        error_set(error, "'%s' is an axis; press \"action:%s\" or \"action:%s\"", name,
                  axis->negative->name, axis->positive->name);
    return axis != NULL;
}

// Queues the event of one line of a replay file, given without its frame.
static void send_line(lua_State *L, const char *line)
{
    trial_running(L);
    if (strpbrk(line, "\r\n")) luaL_error(L, "an event must be one line");
    Game *game = game_of(L);
    char *text = string_format("0 %s", line);
    Replay replay;
    Error error;
    bool valid = replay_parse(&replay, "", (Bytes){text, strlen(text)}, &game->key_names, &error) &&
                 (replay.events.count > 0 || error_set(&error, "'%.60s' gives no input", line));
    const char *action = valid ? replay.events.items[0].action : NULL;
    if (action && !actions_find(game->input.actions, action)) {
        valid = false;
        if (!explain_axis(game->input.actions, action, &error))
            actions_fail_on_name(game->input.actions, action, &error);
    }
    if (valid) {
        replay_feed(&replay, 0, &game->input);
        replay_feed_net(&replay, 0, game->net);
    }
    replay_free(&replay);
    if (!valid) luaL_error(L, "%s", error.message);
}

static int send_event(lua_State *L)
{
    send_line(L, luaL_checkstring(L, 1));
    return 0;
}

static int arg_pad(lua_State *L, int index)
{
    lua_Integer pad = luaL_optinteger(L, index, 0);
    luaL_argcheck(L, pad >= 0 && pad < PAD_COUNT, index, "no such pad");
    return (int)pad;
}

// The control at a stack index is a binding, or "action:" and an action's name.
static void set_control(lua_State *L, int index, int pad, bool down)
{
    trial_running(L);
    const char *name = luaL_checkstring(L, index), *edge = down ? "down" : "up";
    if (string_starts_with(name, ACTION_PREFIX)) {
        send_line(L,
                  lua_pushfstring(L, "action_%s %d %s", edge, pad, name + strlen(ACTION_PREFIX)));
        return;
    }
    Game *game = game_of(L);
    Bindings bindings = {0};
    Error error;
    if (!bindings_add(&bindings, &game->key_names, name, &error)) {
        if (actions_find(game->input.actions, name))
            error_set(&error, "'%s' is no key; for the action, write \"action:%s\"", name, name);
        else
            explain_axis(game->input.actions, name, &error);
        script_raise(L, &error);
    }
    Binding binding = bindings.items[0];
    if (binding.device == BINDING_PAD) {
        send_line(L, lua_pushfstring(L, "pad_%s %d %s", edge, pad, pad_button_name(binding.code)));
        return;
    }
    InputEventKind key = down ? INPUT_KEY_DOWN : INPUT_KEY_UP;
    InputEventKind button = down ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP;
    input_push(&game->input, (InputEvent){.kind = binding.device == BINDING_KEY ? key : button,
                                          .code = binding.code});
}

static int hold(lua_State *L)
{
    set_control(L, 1, arg_pad(L, 2), true);
    return 0;
}

static int release(lua_State *L)
{
    set_control(L, 1, arg_pad(L, 2), false);
    return 0;
}

static int finish_press(lua_State *L, int status, lua_KContext pad)
{
    (void)status;
    set_control(L, 1, (int)pad, false);
    return 0;
}

static int press(lua_State *L)
{
    trial_waiting(L);
    int64_t frames = arg_frames(L, 2);
    int pad = arg_pad(L, 3);
    set_control(L, 1, pad, true);
    return wait_frames(L, frames, finish_press, pad);
}

static int move_mouse(lua_State *L)
{
    trial_running(L);
    float x = (float)arg_finite_number(L, 1), y = (float)arg_finite_number(L, 2);
    input_push(&game_of(L)->input, (InputEvent){.kind = INPUT_MOUSE_MOVE, .value = {x, y}});
    return 0;
}

static int finish_click(lua_State *L, int status, lua_KContext button)
{
    (void)status;
    input_push(&game_of(L)->input, (InputEvent){.kind = INPUT_MOUSE_UP, .code = (int)button});
    return game_of(L)->restarting ? 0 : wait_frames(L, 1, NULL, 0);
}

static int click(lua_State *L)
{
    trial_waiting(L);
    lua_Integer button = luaL_optinteger(L, 3, 1);
    luaL_argcheck(L, button >= 1 && button < MOUSE_BUTTON_COUNT, 3, "no such mouse button");
    move_mouse(L);
    input_push(&game_of(L)->input, (InputEvent){.kind = INPUT_MOUSE_DOWN, .code = (int)button});
    return wait_frames(L, 1, finish_click, (lua_KContext)button);
}

static int type_text(lua_State *L)
{
    trial_waiting(L);
    input_push_text(&game_of(L)->input, luaL_checkstring(L, 1));
    return wait_frames(L, 1, NULL, 0);
}

const luaL_Reg TEST_CONTROLS[] = {
    {"Step", step},
    {"Wait", wait_seconds},
    {"WaitUntil", wait_until},
    {"IsRestarting", is_restarting},
    {"ExpectQuit", expect_quit},
    {"Press", press},
    {"Hold", hold},
    {"Release", release},
    {"MoveMouse", move_mouse},
    {"Click", click},
    {"Type", type_text},
    {"Send", send_event},
    {0},
};
