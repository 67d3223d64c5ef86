#include "net/net.h"

#include <stdio.h>
#include <string.h>

#include "script/options.h"
#include "tables.h"
#include "world/net_events.h"

enum { DEFAULT_MOST_PEERS = 32, DEFAULT_TIMEOUT = 15 };
#define SHORTEST_TIMEOUT 0.1F

typedef struct {
    float timeout;
    int32_t max_peers, players, input_delay, pad;
    bool keyboard_pad;
    const char *scene;
} NetOptions;

#define OPTION(name, kind)                                                                         \
    {                                                                                              \
#name, OPTION_##kind, offsetof(NetOptions, name), NULL                                     \
    }

static const OptionField HOST_OPTIONS[] = {OPTION(timeout, NUMBER), OPTION(max_peers, INT), {0}};
static const OptionField CONNECT_OPTIONS[] = {OPTION(timeout, NUMBER), {0}};
static const OptionField JOIN_OPTIONS[] = {OPTION(timeout, NUMBER), OPTION(pad, INT), {0}};
static const OptionField LOCKSTEP_OPTIONS[] = {
    OPTION(timeout, NUMBER),
    OPTION(pad, INT),
    OPTION(players, INT),
    OPTION(input_delay, INT),
    OPTION(keyboard_pad, FLAG),
    OPTION(scene, STRING),
    {0},
};

static Net *changing_net(lua_State *L)
{
    script_forbid_in_finalizer(L);
    return game_of(L)->net;
}

static Net *permitted_net(lua_State *L)
{
    if (!game_of(L)->config->network)
        luaL_error(L, "this game may not use the network; add \"network\": true to game.config");
    return changing_net(L);
}

static void check_range(lua_State *L, int index, const char *name, int value, int low, int high)
{
    if (value < low || value > high)
        luaL_argerror(L, index,
                      lua_pushfstring(L, "the option '%s' must be from %d to %d", name, low, high));
}

static NetOptions arg_net_options(lua_State *L, int index, const OptionField *known, double timeout)
{
    LockstepPlan usual = LOCKSTEP_PLAN_DEFAULT;
    NetOptions options = {(float)timeout,    DEFAULT_MOST_PEERS, usual.players,
                          usual.input_delay, usual.pad,          .scene = ""};
    arg_listed_options(L, index, known, &options);
    luaL_argcheck(L, options.timeout >= SHORTEST_TIMEOUT && options.timeout <= NET_LONGEST_TIMEOUT,
                  index, "the option 'timeout' must be from 0.1 to 3600 seconds");
    check_range(L, index, "max_peers", options.max_peers, 1, NET_MOST_PEERS);
    check_range(L, index, "players", options.players, 2, PAD_COUNT);
    if (options.pad != LOCKSTEP_ANY) check_range(L, index, "pad", options.pad, 0, PAD_COUNT - 1);
    if (options.input_delay != LOCKSTEP_ANY)
        check_range(L, index, "input_delay", options.input_delay, 0, LOCKSTEP_LONGEST_DELAY);
    return options;
}

// In (port [, address] [, options]).
static int index_of_host_options(lua_State *L)
{
    return lua_istable(L, 2) ? 2 : 3;
}

// Players type addresses and ports, so a bad one is the caller's to show, and raises nothing.
static bool arg_place_to_listen(lua_State *L, Endpoint *endpoint, Error *error)
{
    lua_Integer port = luaL_checkinteger(L, 1);
    const char *address =
        lua_istable(L, 2) ? LOOPBACK_ADDRESS : luaL_optstring(L, 2, LOOPBACK_ADDRESS);
    return endpoint_set(endpoint, address, port, ENDPOINT_TO_LISTEN, error);
}

static bool arg_place_to_call(lua_State *L, Endpoint *endpoint, Error *error)
{
    const char *address = luaL_checkstring(L, 1);
    return endpoint_set(endpoint, address, luaL_checkinteger(L, 2), ENDPOINT_TO_CONNECT, error);
}

static int host(lua_State *L)
{
    Net *net = permitted_net(L);
    Endpoint endpoint;
    Error error;
    bool is_valid = arg_place_to_listen(L, &endpoint, &error);
    NetOptions options =
        arg_net_options(L, index_of_host_options(L), HOST_OPTIONS, DEFAULT_TIMEOUT);
    if (net->listening) return luaL_error(L, "the game is hosting already; call Net.Close first");
    int port =
        is_valid ? net_listen(net, &endpoint, options.max_peers, options.timeout, &error) : 0;
    if (!port) return api_push_outcome(L, false, &error);
    lua_pushinteger(L, port);
    return 1;
}

static int connect_to(lua_State *L)
{
    Net *net = permitted_net(L);
    Endpoint endpoint;
    Error error;
    bool is_valid = arg_place_to_call(L, &endpoint, &error);
    NetOptions options = arg_net_options(L, 3, CONNECT_OPTIONS, DEFAULT_TIMEOUT);
    if (!is_valid) return api_push_outcome(L, false, &error);
    PeerId peer = net_connect(net, &endpoint, options.timeout);
    if (!peer) return luaL_error(L, "a game can make %d connections at a time", NET_MOST_CALLS);
    lua_pushinteger(L, peer);
    return 1;
}

static bool arg_reliable(lua_State *L, int index)
{
    if (lua_isnoneornil(L, index)) return true;
    luaL_checktype(L, index, LUA_TBOOLEAN);
    return lua_toboolean(L, index);
}

// The text is on top of the stack.
static void send_text(lua_State *L, Net *net, PeerId peer, bool reliable)
{
    size_t size;
    const char *text = lua_tolstring(L, -1, &size);
    net_send(net, peer, text, size, reliable);
}

static int send_to(lua_State *L)
{
    Net *net = changing_net(L);
    PeerId peer = luaL_checkinteger(L, 1);
    bool reliable = arg_reliable(L, 3);
    net_encode_message(L, 2);
    bool known = net_peer(net, peer) != NULL;
    if (known) send_text(L, net, peer, reliable);
    lua_pushboolean(L, known);
    return 1;
}

static int broadcast(lua_State *L)
{
    Net *net = changing_net(L);
    bool reliable = arg_reliable(L, 2);
    net_encode_message(L, 1);
    for (size_t i = 0; i < net->peers.count; i++)
        if (net->peers.items[i].state == PEER_CONNECTED)
            send_text(L, net, net->peers.items[i].id, reliable);
    return 0;
}

static int disconnect(lua_State *L)
{
    net_disconnect(changing_net(L), luaL_checkinteger(L, 1));
    return 0;
}

static int close_all(lua_State *L)
{
    net_close(changing_net(L));
    return 0;
}

static int get_peers(lua_State *L)
{
    const Net *net = game_of(L)->net;
    lua_newtable(L);
    lua_Integer count = 0;
    for (size_t i = 0; i < net->peers.count; i++) {
        if (net->peers.items[i].state != PEER_CONNECTED) continue;
        lua_pushinteger(L, net->peers.items[i].id);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int get_round_trip_time(lua_State *L)
{
    const NetPeer *peer = net_peer(game_of(L)->net, luaL_checkinteger(L, 1));
    if (peer && peer->state == PEER_CONNECTED)
        lua_pushnumber(L, (double)peer->round_trip / 1000);
    else
        lua_pushnil(L);
    return 1;
}

static void wish_for(Net *net, LockstepPlan plan, const NetOptions *options)
{
    plan.pad = options->pad;
    plan.timeout = options->timeout;
    plan.players = options->players;
    plan.input_delay = options->input_delay;
    plan.keyboard_pad = options->keyboard_pad;
    snprintf(plan.scene, sizeof plan.scene, "%s", options->scene);
    net->plan = plan;
    net->wish = WISH_NEW;
}

// Found out now, since by the time that the scene is loaded the game that asked for it is gone.
static void check_scene(lua_State *L, const char *name)
{
    Error error;
    AssetFile file;
    if (!asset_find(game_of(L)->vfs, ASSET_SCENE, name, &file, &error)) script_raise(L, &error);
}

static int host_lockstep(lua_State *L)
{
    Net *net = permitted_net(L);
    LockstepPlan plan = LOCKSTEP_PLAN_DEFAULT;
    plan.hosts = true;
    Error error;
    bool is_valid = arg_place_to_listen(L, &plan.endpoint, &error);
    int index = index_of_host_options(L);
    NetOptions options = arg_net_options(L, index, LOCKSTEP_OPTIONS, plan.timeout);
    luaL_argcheck(L, strlen(options.scene) < sizeof plan.scene, index,
                  "the scene's name is too long");
    if (*options.scene) check_scene(L, options.scene);
    if (is_valid) wish_for(net, plan, &options);
    return api_push_outcome(L, is_valid, is_valid ? NULL : &error);
}

static int join_lockstep(lua_State *L)
{
    Net *net = permitted_net(L);
    LockstepPlan plan = LOCKSTEP_PLAN_DEFAULT;
    Error error;
    bool is_valid = arg_place_to_call(L, &plan.endpoint, &error);
    NetOptions options = arg_net_options(L, 3, JOIN_OPTIONS, plan.timeout);
    if (is_valid) wish_for(net, plan, &options);
    return api_push_outcome(L, is_valid, is_valid ? NULL : &error);
}

static int end_lockstep(lua_State *L)
{
    changing_net(L)->ends_lockstep = true;
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Host", host},
    {"Connect", connect_to},
    {"Send", send_to},
    {"Broadcast", broadcast},
    {"Disconnect", disconnect},
    {"Close", close_all},
    {"GetPeers", get_peers},
    {"GetRoundTripTime", get_round_trip_time},
    {"HostLockstep", host_lockstep},
    {"JoinLockstep", join_lockstep},
    {"EndLockstep", end_lockstep},
    {0},
};

void api_push_net(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
