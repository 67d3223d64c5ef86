// What a saved level keeps of a Rigidbody beyond its properties.
#include "components/rigidbody.h"
#include "physics/resume.h"
#include "script/fields.h"
#include "world/actor.h"
#include "world/game.h"
#include "world/saved_state.h"

static const char *const TOUCH_LISTS[CONTACT_KIND_COUNT] = {
    [CONTACT_COLLISION] = "touching", [CONTACT_TRIGGER] = "overlapping"};

// Appends to the list on top of the stack.
static void list_owner(Handle owner, void *context)
{
    lua_State *L = context;
    const Actor *actor = pool_get(&world_of(L)->actors, owner);
    if (!actor) return;
    push_actor(L, actor);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static void save_touches(lua_State *L, const Body *body, ContactKind kind)
{
    lua_newtable(L);
    body_visit_touches(body, kind, list_owner, L);
    if (lua_rawlen(L, -1) > 0)
        lua_setfield(L, -2, TOUCH_LISTS[kind]);
    else
        lua_pop(L, 1);
}

static void save_early_push(lua_State *L, const char *name, const EarlyPush *early)
{
    lua_newtable(L);
    put_vector(L, "at_centre", early->at_centre);
    put_vector(L, "at_origin", early->at_origin);
    put_number(L, "moment", early->moment);
    lua_setfield(L, -2, name);
}

// A body that falls for hours leaves the range in which it can be placed.
static float within_reach(float coordinate)
{
    return (float)CLAMP(coordinate, -PHYSICS_MAX_POSITION, PHYSICS_MAX_POSITION);
}

void rigidbody_save(lua_State *L, const Native *native)
{
    const Rigidbody *self = (const Rigidbody *)native;
    if (!self->body) {
        save_early_push(L, "early_force", &self->early_force);
        save_early_push(L, "early_impulse", &self->early_impulse);
        return;
    }
    const BodyState state = body_state(self->body);
    put_vector(L, "position",
               (Vec2){within_reach(state.position.x), within_reach(state.position.y)});
    put_number(L, "rotation", state.rotation);
    put_vector(L, "velocity", state.velocity);
    put_number(L, "angular_velocity", state.angular_velocity);
    state_put_flag(L, "asleep", self->settings.type != BODY_STATIC && !body_is_awake(self->body));
    put_string(L, "body_type", BODY_TYPE_NAMES[self->settings.type]);
    put_number(L, "gravity_scale", self->settings.gravity_scale);
    for (ContactKind kind = 0; kind < CONTACT_KIND_COUNT; kind++)
        save_touches(L, self->body, kind);
}

static EarlyPush read_early_push(lua_State *L, int saved, const char *name)
{
    int table = state_push_table(L, saved, name);
    EarlyPush early = {.at_centre = state_vector(L, table, "at_centre", FLT_MAX)};
    early.at_origin = state_vector(L, table, "at_origin", FLT_MAX);
    early.moment = (float)state_number(L, table, "moment", -FLT_MAX, FLT_MAX);
    lua_pop(L, 1);
    return early;
}

static void restore_touches(lua_State *L, int saved, Body *body, ContactKind kind)
{
    int list = state_push_table(L, saved, TOUCH_LISTS[kind]);
    for (lua_Integer i = 1; body && lua_rawgeti(L, list, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        const ActorRef *other = script_object(L, -1, TAG_ACTOR);
        if (other) body_resume_touch(body, kind, other->handle);
    }
    lua_settop(L, list - 1);
}

void rigidbody_restore(lua_State *L, Native *native, int saved)
{
    Rigidbody *self = (Rigidbody *)native;
    self->early_force = read_early_push(L, saved, "early_force");
    self->early_impulse = read_early_push(L, saved, "early_impulse");
    if (!state_has(L, saved, "position")) return;

    BodyState state = {.position = state_vector(L, saved, "position", PHYSICS_MAX_POSITION)};
    state.rotation = (float)state_number(L, saved, "rotation", -FLT_MAX, FLT_MAX);
    state.velocity = state_vector(L, saved, "velocity", FLT_MAX);
    state.angular_velocity = (float)state_number(L, saved, "angular_velocity", -FLT_MAX, FLT_MAX);
    const bool asleep = state_flag(L, saved, "asleep");
    const BodyType type = (BodyType)state_choice(L, saved, "body_type", BODY_TYPE_NAMES);
    const double gravity_scale =
        state_number(L, saved, "gravity_scale", -PHYSICS_MAX_FACTOR, PHYSICS_MAX_FACTOR);
    if (self->body) {
        rigidbody_check_type(L, self->made_form, type);
        self->settings.type = type;
        self->settings.gravity_scale = (float)gravity_scale;
        body_configure(self->body, &self->settings);
        body_resume(self->body, state, asleep);
    }
    for (ContactKind kind = 0; kind < CONTACT_KIND_COUNT; kind++)
        restore_touches(L, saved, self->body, kind);
}
