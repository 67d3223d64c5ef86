#include "world/callbacks.h"

#include "read_ahead.h"
#include "roster.h"
#include "world/game.h"
#include "world/native.h"
#include "world/overdue.h"
#include "world/stopwatch.h"

// A walk over a list of components. It runs inside one protected call, not one for each component,
// and after an error is taken up again at the next.
typedef struct {
    const ComponentList *list;
    size_t place;
    Roster *roster; // Whose members `list` is, if any.
    const char *callback;
    int argument_count; // On top of the stack when the pass is run.
    size_t native_hook; // Offset in NativeType.
    bool final;         // OnDestroy, which reaches disabled components too.
    bool native_only, starts;
} Pass;

// Stack slots of run_pass. Keeping the names there spares hashing them for each component.
enum { PASS = 1, CALLBACK_NAME, ENABLED_NAME, INDEX_NAME, FIRST_ARGUMENT };

// The same names, or NULL where they cannot be peeked at.
typedef struct {
    const PeekedString *callback, *enabled, *index;
} Names;

void callbacks_report_failure(lua_State *L)
{
    const Game *game = game_of(L);
    Caller caller = game->world.caller;
    const Component *component = caller.component;
    const Actor *actor = calling_actor(&game->world);
    char context[1024], culprit[1024];
    // The key is no part of what makes an error a repeat: AddComponent makes a new one each time.
    snprintf(culprit, sizeof culprit, "%s %s", actor ? actor->name->text : "", caller.callback);
    if (component && actor)
        snprintf(context, sizeof context, "%s.%s (component '%s' of actor '%s')",
                 component->type->name, caller.callback, component->key, actor->name->text);
    else if (actor)
        snprintf(context, sizeof context, "%s (actor '%s')", caller.callback, actor->name->text);
    else
        snprintf(context, sizeof context, "%s", caller.callback);
    overdue_disable_caller(L, context, sizeof context);
    script_report_failure(L, culprit, context, game->frame);
}

bool callbacks_call_as(lua_State *L, Caller caller, int argument_count)
{
    World *world = world_of(L);
    Caller outer = world->caller;
    world->caller = caller;
    bool ok = call_for_caller(L, world, argument_count);
    if (!ok) callbacks_report_failure(L);
    world->caller = outer;
    return ok;
}

static void call_native(lua_State *L, const Pass *pass, const Component *component)
{
    const char *type = (const char *)component->type->native;
    NativeHook hook = *(const NativeHook *)(const void *)(type + pass->native_hook);
    Native *native = component->instance;
    if (hook && (pass->final || native->enabled)) hook(L, native);
}

// The function and the instance are on the stack.
static inline void call_with_arguments(lua_State *L, const Pass *pass)
{
    for (int i = 0; i < pass->argument_count; i++)
        lua_pushvalue(L, FIRST_ARGUMENT + i);
    lua_call(L, 1 + pass->argument_count, 0);
}

// Returns whether the component was enabled.
static bool call_lua(lua_State *L, const Pass *pass, const Component *component)
{
    int instance = FIRST_ARGUMENT + pass->argument_count;
    lua_rawgeti(L, LUA_REGISTRYINDEX, component->ref);
    lua_pushvalue(L, ENABLED_NAME);
    lua_gettable(L, instance);
    if (!lua_toboolean(L, -1) && !pass->final) return false;
    lua_pushvalue(L, CALLBACK_NAME);
    if (lua_gettable(L, instance) <= LUA_TBOOLEAN) return true;
    lua_pushvalue(L, instance);
    call_with_arguments(L, pass);
    return true;
}

// Does what call_lua does, and leaves the stack as it was, unless it returns false.
static inline bool call_lua_quickly(lua_State *L, const Pass *pass, const Component *component,
                                    Names names)
{
    if (!names.callback || !names.enabled || !names.index) return false;
    const PeekedValue *enabled = peek_field(component->instance, names.enabled, names.index);
    if (!enabled) return false;
    if (!peek_is_true(enabled) && !pass->final) return true;
    const PeekedValue *function = peek_field(component->instance, names.callback, names.index);
    if (!function) return false;
    if (peek_type(function) <= LUA_TBOOLEAN) return true;
    peek_push(L, function);
    peek_push(L, &(PeekedValue){.object = component->instance, .tag = PEEK_TABLE});
    call_with_arguments(L, pass);
    return true;
}

// A saved level has to know who has had OnStart.
static void call_start(lua_State *L, const Pass *pass, Component *component)
{
    const Native *native = component->type->native ? component->instance : NULL;
    component->start_stage = START_UNDER_WAY;
    bool enabled = native ? native->enabled : call_lua(L, pass, component);
    if (native) call_native(L, pass, component);
    component->start_stage = enabled ? START_DONE : START_SKIPPED;
}

static void step_past(Pass *pass)
{
    if (pass->roster && pass->roster->joining.count)
        pass->place = roster_admit(pass->roster, pass->place);
    pass->place++;
}

// Compiled twice, so that the loop has no test for the profiler.
__attribute__((always_inline)) static inline int walk_pass(lua_State *L, bool timed)
{
    Pass *pass = lua_touserdata(L, PASS);
    World *world = world_of(L);
    int top = lua_gettop(L);
    Names names = {peek_short_string(L, CALLBACK_NAME), peek_short_string(L, ENABLED_NAME),
                   peek_short_string(L, INDEX_NAME)};
    Watch *watch = script_of(L)->watchdog.innermost;
    for (; pass->place < pass->list->count; step_past(pass)) {
        Component *component = read_ahead(pass->list, pass->place);
        if (component->doomed && !pass->final) continue;
        if (pass->roster && is_paused(world, component->actor)) continue;
        world->caller.component = component;
        watch_restart(watch);
        if (timed) stopwatch_count(world->stopwatch, component);
        if (pass->starts)
            call_start(L, pass, component);
        else if (component->type->native)
            call_native(L, pass, component);
        else if (pass->native_only || call_lua_quickly(L, pass, component, names))
            continue;
        else
            call_lua(L, pass, component);
        lua_settop(L, top);
    }
    return 0;
}

static int run_pass(lua_State *L)
{
    return walk_pass(L, false);
}

static int run_timed_pass(lua_State *L)
{
    return walk_pass(L, true);
}

static void run(lua_State *L, Pass pass)
{
    int first_argument = lua_gettop(L) - pass.argument_count + 1;
    luaL_checkstack(L, FIRST_ARGUMENT + pass.argument_count + 1, pass.callback);
    while (pass.place < pass.list->count) {
        lua_pushcfunction(L, world_of(L)->stopwatch ? run_timed_pass : run_pass);
        lua_pushlightuserdata(L, &pass);
        lua_pushstring(L, pass.callback);
        lua_pushliteral(L, "enabled");
        lua_pushliteral(L, "__index");
        for (int i = 0; i < pass.argument_count; i++)
            lua_pushvalue(L, first_argument + i);
        Caller caller = {.callback = pass.callback};
        if (!callbacks_call_as(L, caller, FIRST_ARGUMENT - 1 + pass.argument_count))
            step_past(&pass);
    }
    lua_pop(L, pass.argument_count);
}

void callbacks_begin_frame(World *world)
{
    for (size_t i = 0; i < world->waiting.count; i++)
        ARRAY_PUSH(world->starting, world->waiting.items[i]);
    world->waiting.count = 0;
}

void callbacks_start(lua_State *L)
{
    World *world = world_of(L);

    ARRAY_SORT(world->starting, compare_components);
    for (size_t i = 0; i < world->starting.count; i++) {
        world->starting.items[i]->started = true;
        roster_enrol(world, world->starting.items[i]);
    }
    run(L, (Pass){.list = &world->starting,
                  .callback = "OnStart",
                  .starts = true,
                  .native_hook = offsetof(NativeType, start)});
    world->starting.count = 0;
}

void callbacks_start_with_others(World *world, size_t first)
{
    for (size_t i = first; i < world->waiting.count; i++) {
        world->waiting.items[i]->started = true;
        roster_enrol(world, world->waiting.items[i]);
        ARRAY_PUSH(world->starting, world->waiting.items[i]);
    }
    world->waiting.count = first;
}

static Pass roster_pass(lua_State *L, Tick tick)
{
    Roster *roster = roster_ready(L, tick);
    return (Pass){.list = &roster->members, .roster = roster, .callback = TICK_NAMES[tick]};
}

void callbacks_tick(lua_State *L, Tick tick)
{
    Pass pass = roster_pass(L, tick);
    pass.native_hook =
        tick == TICK_UPDATE ? offsetof(NativeType, update) : offsetof(NativeType, late_update);
    run(L, pass);
}

void callbacks_announce(lua_State *L, Tick tick, int argument_count)
{
    Pass pass = roster_pass(L, tick); // No native type is on these rosters.
    pass.argument_count = argument_count;
    run(L, pass);
}

void callbacks_notice_new(lua_State *L, Tick tick, void (*notice)(const Component *component))
{
    Roster *roster = &world_of(L)->rosters[tick];
    roster_review_types(L, (TickSet)(1 << tick));
    for (size_t i = 0; i < roster->joining.count; i++)
        notice(roster->joining.items[i]);
    roster_admit(roster, 0);
}

void callbacks_destroy(lua_State *L, const ComponentList *components, bool scripts_too)
{
    run(L, (Pass){.list = components,
                  .callback = "OnDestroy",
                  .native_hook = offsetof(NativeType, destroy),
                  .final = true,
                  .native_only = !scripts_too});
}

// Arguments: the callback's name, the instance, and what to pass after it.
static int call_if_enabled(lua_State *L)
{
    lua_getfield(L, 2, "enabled");
    if (!lua_toboolean(L, -1)) return 0;
    lua_pop(L, 1);
    lua_pushvalue(L, 1);
    if (lua_gettable(L, 2) <= LUA_TBOOLEAN) return 0;
    lua_replace(L, 1);
    lua_call(L, lua_gettop(L) - 1, 0);
    return 0;
}

static bool might_answer(lua_State *L, const Component *component, const char *callback)
{
    if (!component->started || component->doomed || component->type->native) return false;
    lua_rawgeti(L, LUA_REGISTRYINDEX, component->ref);
    bool might = may_have_field(L, -1, callback);
    lua_pop(L, 1);
    return might;
}

bool callbacks_might_answer(lua_State *L, const Actor *actor, const char *callback)
{
    for (const Component *component = actor->components; component; component = component->next)
        if (might_answer(L, component, callback)) return true;
    return false;
}

void callbacks_broadcast(lua_State *L, Actor *actor, const char *callback, int argument_count)
{
    int first = lua_gettop(L) - argument_count + 1;
    luaL_checkstack(L, argument_count + 4, callback);
    for (Component *component = actor->components; component; component = component->next) {
        if (!might_answer(L, component, callback)) continue;
        lua_pushcfunction(L, call_if_enabled);
        lua_pushstring(L, callback);
        lua_rawgeti(L, LUA_REGISTRYINDEX, component->ref);
        for (int i = 0; i < argument_count; i++)
            lua_pushvalue(L, first + i);
        callbacks_call_as(L, (Caller){.component = component, .callback = callback},
                          argument_count + 2);
    }
    lua_pop(L, argument_count);
}
