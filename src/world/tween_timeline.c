// From a tween's time to what it shows: delays, loops, yo-yos and the steps of a sequence.
#include "tween_parts.h"
#include "world/game.h"

enum { STACK_PER_TWEEN = 12 };
#define BEFORE_START (-1.0)

typedef struct {
    double leg;      // Counts from 0.
    double progress; // From 0 at the start values to 1 at the goal.
    bool returning;  // On a yo-yo's way back.
} Moment;

static Moment moment_at(const Tween *tween, double time, bool at_end)
{
    if (time < 0) return (Moment){0};
    Moment moment = {tween->loops * (tween->yoyo ? 2 : 1) - 1, 1, false};
    if (!at_end) {
        moment.leg = floor((time + TWEEN_TOLERANCE) / tween->duration);
        moment.progress = fmax(time / tween->duration - moment.leg, 0);
    }
    moment.returning = tween->yoyo && fmod(moment.leg, 2) == 1;
    if (moment.returning) moment.progress = 1 - moment.progress;
    return moment;
}

bool tween_target_is_gone(const World *world, const Tween *tween)
{
    if (handle_is_null(tween->component)) return false;
    const Component *component = pool_get(&world->components, tween->component);
    return !component || component->doomed;
}

// Any script that a tween calls may stop it.
static bool goes_on(lua_State *L, Tween *tween)
{
    return !tween->ended && !tween_root(tween)->ended && !tween_target_is_gone(world_of(L), tween);
}

static double eased(lua_State *L, int index, double progress)
{
    const Tween *tween = lua_touserdata(L, index);
    if (progress == 0 || progress == 1) return progress;
    double amount;
    if (lua_getiuservalue(L, index, TWEEN_EASE) == LUA_TNIL) {
        amount = easing_apply(tween->easing, progress);
    } else {
        lua_pushnumber(L, progress);
        lua_call(L, 1, 1);
        amount = lua_tonumber(L, -1);
        if (lua_type(L, -1) != LUA_TNUMBER || !isfinite(amount))
            luaL_error(L, "a tween's easing function must return a finite number");
    }
    lua_pop(L, 1);
    return amount;
}

static void show_fields(lua_State *L, int index, Moment moment)
{
    Tween *tween = lua_touserdata(L, index);
    lua_getiuservalue(L, index, TWEEN_SUBJECT);
    int target = lua_gettop(L);
    if (!tween->measured) tween_measure(L, tween, target);
    double amount = eased(L, index, moment.progress);
    if (goes_on(L, tween)) tween_write(L, tween, target, amount, moment.leg == 0);
    lua_pop(L, 1);
}

// Going back, the last step is undone first, so that the earliest start value of a field remains.
static void move_steps(lua_State *L, int index, double position, bool announce)
{
    Tween *sequence = lua_touserdata(L, index);
    bool forward = position >= sequence->position;
    sequence->position = position;
    lua_getiuservalue(L, index, TWEEN_SUBJECT);
    lua_Integer count = (lua_Integer)lua_rawlen(L, -1);
    for (lua_Integer i = 1; i <= count && goes_on(L, sequence); i++) {
        lua_rawgeti(L, -1, forward ? i : count + 1 - i);
        const Tween *step = lua_touserdata(L, -1);
        tween_seek(L, lua_gettop(L), position - step->offset, announce && forward);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

// Legs that lie wholly inside one frame are skipped.
static void show_steps(lua_State *L, int index, Moment moment, bool rewound, bool announce)
{
    Tween *sequence = lua_touserdata(L, index);
    if (announce && moment.leg > sequence->leg) {
        bool was_returning = sequence->yoyo && fmod(sequence->leg, 2) == 1;
        if (!was_returning) move_steps(L, index, sequence->duration, true);
        if (!moment.returning) move_steps(L, index, BEFORE_START, false);
    }
    sequence->leg = moment.leg;
    rewound |= moment.returning && moment.progress == 0;
    move_steps(L, index, rewound ? BEFORE_START : moment.progress * sequence->duration,
               announce && !moment.returning);
}

static void call_back(lua_State *L, int index, int user_value)
{
    if (lua_getiuservalue(L, index, user_value) == LUA_TNIL)
        lua_pop(L, 1);
    else
        lua_call(L, 0, 0);
}

void tween_seek(lua_State *L, int index, double time, bool announce)
{
    Tween *tween = lua_touserdata(L, index);
    double length = tween_length(tween);
    bool at_end = time >= length - TWEEN_TOLERANCE;
    bool waiting = !at_end && time < tween->delay - TWEEN_TOLERANCE;
    time = at_end ? INFINITY : waiting ? BEFORE_START : fmax(time - tween->delay, 0);
    if (time == tween->shown || !goes_on(L, tween)) return;
    tween->shown = time;

    luaL_checkstack(L, STACK_PER_TWEEN, "tween");
    Moment moment = moment_at(tween, time, at_end);
    if (tween->is_sequence)
        show_steps(L, index, moment, waiting, announce);
    else
        show_fields(L, index, moment);
    if (goes_on(L, tween)) call_back(L, index, TWEEN_ON_UPDATE);
    if (!at_end || !announce || !goes_on(L, tween)) return;
    if (!tween->parent) tween->ended = tween->completed = true;
    call_back(L, index, TWEEN_ON_END);
}

void tween_add_step(lua_State *L, int sequence, double offset)
{
    Tween *parent = lua_touserdata(L, sequence), *step = lua_touserdata(L, -1);
    lua_getiuservalue(L, sequence, TWEEN_SUBJECT);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    lua_pushvalue(L, sequence);
    lua_setiuservalue(L, -3, TWEEN_PARENT);
    lua_pop(L, 2);
    step->parent = parent;
    step->offset = offset;
    parent->duration = fmax(parent->duration, offset + tween_length(step));
    parent->depth = MAX(parent->depth, step->depth + 1);
    if (!step->ended) parent->live_fields += step->live_fields;
}
