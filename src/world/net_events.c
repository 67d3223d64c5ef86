#include "world/net_events.h"

#include "net/net.h"
#include "script/fields.h"
#include "world/callbacks.h"
#include "world/events.h"
#include "world/game.h"

// As for a save, but for the size. Changing these changes PROTOCOL_VALUES.
static const CodecRules RULES = {
    .max_depth = 200, .max_bytes = NET_LARGEST_MESSAGE, .shares_tables = true, .compact = true};

void net_encode_message(lua_State *L, int index)
{
    luaL_argcheck(L, !lua_isnoneornil(L, index), index, "the value is nil");
    Error error;
    if (!codec_encode(L, index, &RULES, &error)) luaL_error(L, "cannot send: %s", error.message);
}

static void put_text(lua_State *L, const char *name, const Text *text)
{
    lua_pushlstring(L, text->count ? text->items : "", text->count);
    lua_setfield(L, -2, name);
}

static bool put_data(lua_State *L, const Text *text)
{
    Error error;
    if (text->count == 0 || !codec_decode(L, text->items, text->count, &RULES, NULL, &error))
        return false;
    bool is_value = !lua_isnil(L, -1);
    lua_setfield(L, -2, "data");
    return is_value;
}

// Takes an event, and returns its table.
static int describe(lua_State *L)
{
    const NetEvent *event = lua_touserdata(L, 1);
    lua_createtable(L, 0, 3);
    if (event->kind == NET_MESSAGE && !put_data(L, &event->text))
        net_refuse_message(game_of(L)->net);
    if (event->peer) put_integer(L, "peer", event->peer);
    if (event->kind == NET_CONNECT) put_text(L, "address", &event->text);
    if (event->kind == NET_LOCKSTEP_END) put_text(L, "message", &event->text);
    if (event->kind == NET_DISCONNECT) put_string(L, "reason", net_reason_name(event->reason));
    if (event->kind == NET_LOCKSTEP_WAITING) {
        put_integer(L, "joined", event->joined);
        put_integer(L, "players", event->players);
        put_integer(L, "port", event->port);
    }
    return 1;
}

static bool push_description(lua_State *L, const NetEvent *event)
{
    lua_pushcfunction(L, describe);
    lua_pushlightuserdata(L, (void *)event);
    return script_call(L, 1, 1);
}

void net_events_publish(lua_State *L)
{
    Net *net = game_of(L)->net;
    net_begin_update(net);
    for (const NetEvent *event; (event = net_next_event(net));) {
        bool described = push_description(L, event);
        // A message that the game has no memory for must not end the game.
        if (!described && event->kind == NET_MESSAGE) {
            net_refuse_message(net);
            described = push_description(L, event);
        }
        if (!described) continue;
        events_publish(L, net_event_name(event->kind), lua_gettop(L));
        lua_pop(L, 1);
    }
}
