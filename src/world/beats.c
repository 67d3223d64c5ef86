#include "world/beats.h"

#include "world/actor.h"
#include "world/callbacks.h"
#include "world/overdue.h"

enum { MOST_LISTENERS = 4000000 }; // On one channel.

typedef struct {
    Handle component;     // Null if it was registered outside any.
    int function;         // Registry reference.
    const void *identity; // Of the function. NULL once it is unregistered.
} Listener;

// Unregistering leaves a gap, so that a walk is never disturbed. Sweeping closes the gaps.
typedef struct {
    ARRAY(Listener) listeners;
    size_t count_after_sweep;
} Audience;

struct Beats {
    Audience channels[AUDIO_CHANNEL_COUNT];
    bool announcing;
};

static Component *component_of(lua_State *L, const Listener *listener)
{
    return pool_get(&world_of(L)->components, listener->component);
}

static bool is_listening(lua_State *L, const Listener *listener)
{
    if (!listener->identity) return false;
    const Component *component = component_of(L, listener);
    return component ? !component->doomed : handle_is_null(listener->component);
}

static void drop(lua_State *L, Listener *listener)
{
    if (listener->identity) luaL_unref(L, LUA_REGISTRYINDEX, listener->function);
    listener->identity = NULL;
}

// A doomed component stays until it is gone. If its OnDestroy unregisters and finds nothing of its
// own, it takes another instance's registration.
static void sweep(lua_State *L, Audience *audience)
{
    size_t kept = 0;
    for (size_t i = 0; i < audience->listeners.count; i++) {
        Listener *listener = &audience->listeners.items[i];
        if (!handle_is_null(listener->component) && !component_of(L, listener)) drop(L, listener);
        if (listener->identity) audience->listeners.items[kept++] = *listener;
    }
    audience->listeners.count = audience->count_after_sweep = kept;
}

static Handle calling_component(lua_State *L)
{
    const Component *component = world_of(L)->caller.component;
    return component ? component->handle : (Handle){0};
}

void beats_register(lua_State *L, int channel, int function)
{
    Game *game = game_of(L);
    if (!game->beats) game->beats = mem_alloc(sizeof *game->beats);
    Audience *audience = &game->beats->channels[channel];
    // A channel with no beats is never walked, and must not grow without end.
    if (!game->beats->announcing && audience->listeners.count > 2 * audience->count_after_sweep)
        sweep(L, audience);
    if (audience->listeners.count >= MOST_LISTENERS)
        luaL_error(L, "too many beat functions on channel %d (the limit is %d)", channel,
                   MOST_LISTENERS);
    lua_pushvalue(L, function);
    int reference = luaL_ref(L, LUA_REGISTRYINDEX);
    ARRAY_PUSH(audience->listeners,
               (Listener){calling_component(L), reference, lua_topointer(L, function)});
}

void beats_unregister(lua_State *L, int channel, int function)
{
    Beats *beats = game_of(L)->beats;
    if (!beats) return;
    const Audience *audience = &beats->channels[channel];
    const void *identity = lua_topointer(L, function);
    Handle caller = calling_component(L);
    Listener *match = NULL;
    for (size_t i = 0; i < audience->listeners.count; i++) {
        Listener *listener = &audience->listeners.items[i];
        if (listener->identity != identity) continue;
        bool own = handle_equal(listener->component, caller);
        if (own || (!match && is_listening(L, listener))) match = listener;
        if (own) break;
    }
    if (match) drop(L, match);
}

// The function may register others, which moves the listeners.
static void call(lua_State *L, Audience *audience, size_t place, int64_t beat)
{
    Listener listener = audience->listeners.items[place];
    if (!is_listening(L, &listener)) return;
    Component *component = component_of(L, &listener);
    lua_rawgeti(L, LUA_REGISTRYINDEX, listener.function);
    if (component)
        push_component(L, component);
    else
        lua_pushnil(L);
    lua_pushinteger(L, beat);
    Caller caller = {.component = component, .callback = "<beat function>"};
    if (!callbacks_call_as(L, caller, 2) && overdue_stopped_call(L))
        drop(L, &audience->listeners.items[place]);
}

void beats_run(lua_State *L)
{
    const Game *game = game_of(L);
    Beats *beats = game->beats;
    if (!beats) return;

    // Who hears what is settled first, so that it does not depend on the order of the functions.
    int64_t due[AUDIO_CHANNEL_COUNT];
    size_t counts[AUDIO_CHANNEL_COUNT];
    for (int channel = 0; channel < AUDIO_CHANNEL_COUNT; channel++) {
        Audience *audience = &beats->channels[channel];
        due[channel] = audience->listeners.count ? audio_beat_due(game->audio, channel) : 0;
        if (due[channel]) sweep(L, audience);
        counts[channel] = due[channel] ? audience->listeners.count : 0;
    }

    beats->announcing = true;
    for (int channel = 0; channel < AUDIO_CHANNEL_COUNT; channel++)
        for (size_t i = 0; i < counts[channel]; i++)
            call(L, &beats->channels[channel], i, due[channel]);
    beats->announcing = false;
}

void beats_notice_swap(lua_State *L)
{
    Beats *beats = game_of(L)->beats;
    for (int channel = 0; beats && channel < AUDIO_CHANNEL_COUNT; channel++) {
        for (size_t i = 0; i < beats->channels[channel].listeners.count; i++) {
            Listener *listener = &beats->channels[channel].listeners.items[i];
            if (!listener->identity) continue;
            lua_rawgeti(L, LUA_REGISTRYINDEX, listener->function);
            listener->identity = lua_topointer(L, -1);
            lua_pop(L, 1);
        }
    }
}

void beats_destroy(Beats *beats)
{
    if (!beats) return;
    for (int channel = 0; channel < AUDIO_CHANNEL_COUNT; channel++)
        ARRAY_FREE(beats->channels[channel].listeners);
    free(beats);
}
