#include "world/input_callbacks.h"

#include "call_search.h"
#include "roster.h"
#include "world/callbacks.h"
#include "world/game.h"

// Runs no script.
static bool is_listening(lua_State *L, const Component *component, Tick tick)
{
    if (component->doomed) return false;
    lua_rawgeti(L, LUA_REGISTRYINDEX, component->ref);
    lua_pushliteral(L, "enabled");
    bool disabled = lua_rawget(L, -2) == LUA_TBOOLEAN && !lua_toboolean(L, -1);
    bool listening = !disabled && may_have_field(L, -2, TICK_NAMES[tick]);
    lua_pop(L, 2);
    return listening;
}

static bool has_listener(lua_State *L, Tick tick)
{
    const Roster *roster = roster_ready(L, tick);
    for (size_t i = 0; i < roster->members.count; i++)
        if (is_listening(L, roster->members.items[i], tick)) return true;
    return false;
}

// If so, it says where, so that an author who did want the callback is not left guessing.
static bool script_calls(const Vfs *vfs, const char *path, const char *method)
{
    Bytes source;
    Error error;
    if (!vfs_read(vfs, path, &source, &error)) return false;
    bytes_to_utf8(&source);
    const char *call = call_search(source.data, method);
    bool calls = call != NULL;
    if (calls) {
        char *shown = vfs_shown_path(vfs, path);
        error_set(&error, "the game calls %s itself, so the engine does not", method);
        error_locate(&error, shown, text_position(source.data, (size_t)(call - source.data)));
        report_note(error.place, "%s; \"callbacks\": true or false in input.config settles it",
                    error.message);
        free(shown);
    }
    free(source.data);
    return calls;
}

// The scripts are searched once for each name. The registry keeps the answer.
static bool game_calls_itself(lua_State *L, Tick tick)
{
    bool known = lua_rawgetp(L, LUA_REGISTRYINDEX, &TICK_NAMES[tick]) != LUA_TNIL;
    bool calls = lua_toboolean(L, -1);
    lua_pop(L, 1);
    if (known) return calls;

    const Game *game = game_of(L);
    for (size_t i = 0; !calls && i < game->world.types.count; i++) {
        const ComponentType *type = game->world.types.items[i];
        calls = !type->native && script_calls(game->vfs, type->path, TICK_NAMES[tick]);
    }
    lua_pushboolean(L, calls);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &TICK_NAMES[tick]);
    return calls;
}

static bool is_wanted(lua_State *L, Tick tick)
{
    CallbackPolicy policy = game_of(L)->input.callbacks;
    return policy != CALLBACKS_NEVER && has_listener(L, tick) &&
           (policy == CALLBACKS_ALWAYS || !game_calls_itself(L, tick));
}

static void announce_key(lua_State *L, Tick tick, InputEvent event)
{
    if (!is_wanted(L, tick)) return;
    lua_pushstring(L, key_name(&game_of(L)->key_names, event.code));
    callbacks_announce(L, tick, 1);
}

static void announce_click(lua_State *L, Tick tick, InputEvent event)
{
    if (!is_wanted(L, tick)) return;
    lua_pushinteger(L, event.code);
    lua_pushnumber(L, event.value.x);
    lua_pushnumber(L, event.value.y);
    callbacks_announce(L, tick, 3);
}

static void announce_text(lua_State *L, InputEvent event)
{
    if (!is_wanted(L, TICK_TEXT_INPUT)) return;
    lua_pushfstring(L, "%U", (long)event.code);
    callbacks_announce(L, TICK_TEXT_INPUT, 1);
}

void input_callbacks_run(lua_State *L)
{
    const Game *game = game_of(L);
    for (size_t i = 0; i < game->input.events.count; i++) {
        InputEvent event = game->input.events.items[i];
        switch (event.kind) {
        case INPUT_KEY_DOWN: announce_key(L, TICK_KEY_DOWN, event); break;
        case INPUT_KEY_UP: announce_key(L, TICK_KEY_UP, event); break;
        case INPUT_MOUSE_DOWN: announce_click(L, TICK_MOUSE_DOWN, event); break;
        case INPUT_MOUSE_UP: announce_click(L, TICK_MOUSE_UP, event); break;
        case INPUT_TEXT: announce_text(L, event); break;
        default: break;
        }
    }
    if (game->window)
        window_set_text_input(game->window, game->input.typing || is_wanted(L, TICK_TEXT_INPUT));
}
