// The Tween table, and the methods of a tween.
#include "world/tween.h"
#include "script/options.h"
#include "tables.h"
#include "world/scheduler.h"

enum { DEEPEST_SEQUENCE = 32 };

static double to_frames(lua_State *L, double seconds)
{
    return seconds * game_of(L)->config->updates_per_second;
}

static Tween *arg_tween(lua_State *L)
{
    Tween *tween = script_object(L, 1, TAG_TWEEN);
    if (!tween) luaL_typeerror(L, 1, "Tween");
    return tween;
}

static void check_target(lua_State *L)
{
    if (!lua_istable(L, 1) && !script_object(L, 1, TAG_NATIVE_COMPONENT) &&
        !script_object(L, 1, TAG_VECTOR2))
        luaL_typeerror(L, 1, "table, component or Vector2");
}

static Easing easing_named(lua_State *L, const char *name)
{
    Easing easing;
    Error error;
    if (!easing_find(name, &easing, &error)) script_raise(L, &error);
    return easing;
}

// The tween is on top of the stack.
static void read_options(lua_State *L, int options, const char *const *names)
{
    if (lua_isnil(L, options)) return;
    arg_options(L, options, option_is_listed, names);
    int index = lua_gettop(L);
    Tween *tween = lua_touserdata(L, index);
    if (push_option(L, options, "delay", LUA_TNUMBER)) {
        tween->delay = to_frames(L, lua_tonumber(L, -1));
        if (!(tween->delay >= 0 && tween->delay <= FLT_MAX))
            luaL_error(L, "the option 'delay' must be finite and not negative");
    }
    if (push_option(L, options, "loops", LUA_TNUMBER)) {
        tween->loops = lua_tonumber(L, -1);
        if (!isinf(tween->loops) && tween->loops > INT32_MAX) tween->loops = 0;
        if (!(tween->loops >= 1 && tween->loops == floor(tween->loops)))
            luaL_error(L, "the option 'loops' must be a whole number from 1 to %d, or math.huge",
                       INT32_MAX);
    }
    if (push_option(L, options, "yoyo", LUA_TBOOLEAN)) tween->yoyo = lua_toboolean(L, -1);
    if (push_option(L, options, "on_update", LUA_TFUNCTION))
        lua_setiuservalue(L, index, TWEEN_ON_UPDATE);
    if (push_option(L, options, "on_end", LUA_TFUNCTION)) lua_setiuservalue(L, index, TWEEN_ON_END);
    lua_pushliteral(L, "ease");
    int ease = lua_rawget(L, options);
    if (ease == LUA_TFUNCTION)
        lua_setiuservalue(L, index, TWEEN_EASE);
    else if (ease == LUA_TSTRING)
        tween->easing = easing_named(L, lua_tostring(L, -1));
    else if (ease != LUA_TNIL)
        luaL_error(L, "the option 'ease' must be a name or a function, not a %s",
                   luaL_typename(L, -1));
    lua_settop(L, index);
}

static void check_endless(lua_State *L, const Tween *tween, double duration)
{
    if (isinf(tween->loops) && duration < 1e-3)
        luaL_error(L, "a tween that loops for ever must take some time");
}

static const char *const OPTIONS[] = {"ease",      "delay",  "loops", "yoyo",
                                      "on_update", "on_end", NULL};

static int start(lua_State *L, TweenMode mode)
{
    script_forbid_in_finalizer(L);
    check_target(L);
    double duration = to_frames(L, arg_not_negative(L, 2));
    luaL_checktype(L, 3, LUA_TTABLE);
    lua_settop(L, 4);
    Tween *tween = tween_push(L, mode, 1, 3);
    luaL_setmetatable(L, "Tween");
    tween->duration = duration;
    read_options(L, 4, OPTIONS);
    check_endless(L, tween, duration);
    tween_start(L, 5);
    return 1;
}

static int to(lua_State *L)
{
    return start(L, TWEEN_TO);
}

static int from(lua_State *L)
{
    return start(L, TWEEN_FROM);
}

static int by(lua_State *L)
{
    return start(L, TWEEN_BY);
}

// Sequences. The steps are checked first, so that one that is refused leaves its tweens alone.

enum { STEPS = 1, SEQUENCE_OPTIONS, SEQUENCE, SEEN };

typedef struct {
    bool adopt;
    double duration;
    Handle owner; // Of the first tween, and
    bool mixed;   // whether another has a different one.
} Assembly;

static const char *fault_of_step(lua_State *L, const Tween *step)
{
    if (!step->fresh || step->awaited) return "has already started; make it in the same call";
    if (isinf(step->loops)) return "loops for ever; let the sequence do that";
    if (step->depth >= DEEPEST_SEQUENCE) return "has sequences nested too deeply";
    bool seen = lua_rawgetp(L, SEEN, step) != LUA_TNIL;
    lua_pop(L, 1);
    if (seen || step->parent) return "is in a sequence already";
    lua_pushboolean(L, true);
    lua_rawsetp(L, SEEN, step);
    return NULL;
}

// Replaces a pause or a function, on top of the stack, with a tween.
static Tween *make_step(lua_State *L, lua_Integer number)
{
    bool is_call = lua_isfunction(L, -1);
    double seconds = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (!is_call && !(seconds >= 0 && seconds <= FLT_MAX))
        luaL_error(L, "step %I must be a tween, a pause in seconds, a function, or a list of those",
                   number);
    Tween *step = tween_push_blank(L, 0);
    lua_insert(L, -2);
    if (is_call) {
        lua_setiuservalue(L, -2, TWEEN_ON_END);
    } else {
        step->duration = to_frames(L, seconds);
        lua_pop(L, 1);
    }
    return step;
}

// Pops the step.
static void take_step(lua_State *L, Assembly *assembly, lua_Integer number, double offset)
{
    const Tween *step = script_object(L, -1, TAG_TWEEN);
    const char *fault = step ? fault_of_step(L, step) : NULL;
    if (fault) luaL_error(L, "the tween of step %I %s", number, fault);
    if (!step) step = make_step(L, number);
    if (handle_is_null(assembly->owner)) assembly->owner = step->owner;
    assembly->mixed |= !handle_is_null(step->owner) && !handle_equal(step->owner, assembly->owner);
    assembly->duration = fmax(assembly->duration, offset + tween_length(step));
    if (assembly->adopt)
        tween_add_step(L, SEQUENCE, offset);
    else
        lua_pop(L, 1);
}

static Assembly assemble(lua_State *L, bool adopt)
{
    Assembly assembly = {.adopt = adopt};
    lua_newtable(L);
    for (lua_Integer i = 1, count = (lua_Integer)lua_rawlen(L, STEPS); i <= count; i++) {
        double offset = assembly.duration;
        if (lua_rawgeti(L, STEPS, i) != LUA_TTABLE) {
            take_step(L, &assembly, i, offset);
            continue;
        }
        for (lua_Integer j = 1, width = (lua_Integer)lua_rawlen(L, -1); j <= width; j++) {
            lua_rawgeti(L, -1, j);
            take_step(L, &assembly, i, offset);
        }
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return assembly;
}

static int sequence(lua_State *L)
{
    script_forbid_in_finalizer(L);
    luaL_checktype(L, STEPS, LUA_TTABLE);
    lua_settop(L, SEQUENCE_OPTIONS);
    Tween *tween = tween_push_blank(L, 0);
    luaL_setmetatable(L, "Tween");
    tween->is_sequence = true;
    lua_newtable(L);
    lua_setiuservalue(L, SEQUENCE, TWEEN_SUBJECT);
    read_options(L, SEQUENCE_OPTIONS, OPTIONS + 1);
    Assembly assembly = assemble(L, false);
    check_endless(L, tween, assembly.duration);
    if (!assembly.mixed) tween->owner = assembly.owner;
    // Started first, so that the steps are kept alive even if adopting them fails halfway.
    tween_start(L, SEQUENCE);
    double loops = tween->loops;
    tween->loops = 1;
    assemble(L, true);
    check_endless(L, &(Tween){.loops = loops}, tween->duration);
    tween->loops = loops;
    return 1;
}

static int stop_target(lua_State *L)
{
    script_forbid_in_finalizer(L);
    check_target(L);
    lua_settop(L, 2);
    tweens_stop_target(L, 1, 2);
    return 0;
}

static int ease(lua_State *L)
{
    Easing easing = easing_named(L, luaL_checkstring(L, 1));
    lua_pushnumber(L, easing_apply(easing, luaL_checknumber(L, 2)));
    return 1;
}

// Methods

static int stop(lua_State *L)
{
    script_forbid_in_finalizer(L);
    tween_root(arg_tween(L))->ended = true;
    return 0;
}

static int finish(lua_State *L)
{
    script_forbid_in_finalizer(L);
    arg_tween(L);
    tween_finish(L, 1);
    return 0;
}

static int is_running(lua_State *L)
{
    lua_pushboolean(L, tween_is_running(world_of(L), arg_tween(L)));
    return 1;
}

static int detach(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Tween *root = tween_root(arg_tween(L));
    if (pool_get(&world_of(L)->actors, root->owner)) root->owner = (Handle){0};
    lua_settop(L, 1);
    return 1;
}

static int wait_for_end(lua_State *L)
{
    Tween *tween = arg_tween(L);
    scheduler_check_can_wait(L);
    if (!tween_is_running(world_of(L), tween)) {
        lua_pushboolean(L, tween_root(tween)->completed);
        return 1;
    }
    tween_await(L, tween);
    return lua_yield(L, 0);
}

static const luaL_Reg METHODS[] = {
    {"Stop", stop},     {"Finish", finish},     {"IsRunning", is_running},
    {"Detach", detach}, {"Wait", wait_for_end}, {0},
};

static const luaL_Reg FUNCTIONS[] = {
    {"To", to},
    {"From", from},
    {"By", by},
    {"Sequence", sequence},
    {"Stop", stop_target},
    {"Ease", ease},
    {0},
};

void api_push_tween(lua_State *L)
{
    api_define_class(L, "Tween", METHODS, (const luaL_Reg[]){{0}});
    api_push_functions(L, FUNCTIONS);
}
