// The ParticleSystem component: when to emit, and the properties that scripts and scenes set.
#include <string.h>

#include "base/limits.h"
#include "components/components.h"
#include "particles.h"
#include "property_parts.h"
#include "script/fields.h"
#include "world/game.h"
#include "world/pose.h"
#include "world/removal.h"
#include "world/saved_state.h"

typedef struct {
    Native native;
    SampleRange ranges[SAMPLE_COUNT];
    Vec2 position; // In the world, or relative to the actor if it follows that.
    ParticleRules rules;
    int32_t frames_between_bursts, burst_quantity, sorting_order;
    Blend blend;
    bool one_shot, follow_actor;
    char image[160];

    size_t *slots_in_game; // Shared by all systems; NULL until this one starts.
    bool stopped, has_emitted;
    int64_t steps;
    double time_ahead;  // The part of a step that the time scale has left over.
    size_t held_bursts; // Asked for before the start.
    Particles particles;
} ParticleSystem;

static void place_emitter(lua_State *L, ParticleSystem *system)
{
    Pose pose;
    system->rules.origin = system->position;
    system->rules.heading = 0;
    if (!system->follow_actor || !actor_pose(L, system->native.component->actor, &pose)) return;
    Affine frame = affine_trs(pose.position, pose.rotation, (Point){1, 1});
    system->rules.origin =
        point_to_vec2(affine_apply(frame, (Point){system->position.x, system->position.y}));
    system->rules.heading = (float)pose.rotation;
}

static bool emit_bursts(lua_State *L, ParticleSystem *system, size_t bursts)
{
    place_emitter(L, system);
    size_t count = bursts * (size_t)MAX(system->burst_quantity, 1);
    size_t needed = particles_slots_needed(&system->particles, count);
    if (needed > (size_t)game_of(L)->limits->particles - *system->slots_in_game) return false;
    *system->slots_in_game += needed;
    particles_emit(&system->particles, &system->rules, count);
    system->has_emitted |= count > 0;
    return true;
}

static void raise_over_limit(lua_State *L)
{
    luaL_error(L,
               "too many particles (the limit is %d in all); lower burst_quantity or "
               "duration_frames" LIMIT_ADVICE(particles),
               game_of(L)->limits->particles);
}

// Also for a system that was disabled at its turn to start, and is enabled later.
static void start(lua_State *L, Native *native)
{
    ParticleSystem *system = (ParticleSystem *)native;
    system->slots_in_game = &game_of(L)->particle_slots;
    particles_seed(&system->particles, system->ranges);
    if (!emit_bursts(L, system, system->held_bursts)) raise_over_limit(L);
}

static const Image *image_of(lua_State *L, const ParticleSystem *system)
{
    Images *images = game_of(L)->renderer.images;
    if (!system->image[0]) return images_white(images);
    Error error;
    const Image *image = images_get(images, system->image, &error);
    if (!image) script_raise(L, &error);
    return image;
}

static void queue_draw(lua_State *L, ParticleSystem *system, const Image *image)
{
    Game *game = game_of(L);
    DrawRequest request = {
        .order = system->sorting_order,
        .position = system->rules.origin,
        .color = COLOR_WHITE,
        .owner = game_draw_owner(game),
        .particles = {.image = image,
                      .blend = system->blend,
                      .count = (uint32_t)system->particles.slot_count,
                      .live_count = (uint32_t)system->particles.live_count},
    };
    ParticleColumns columns;
    Error error;
    if (!draw_queue_add_particles(&game->renderer.queue, request, &columns, &error))
        script_raise(L, &error);
    particles_show(&system->particles, &system->rules, (float)system->time_ahead, columns,
                   game->workers);
}

static bool is_burst_due(const ParticleSystem *system)
{
    if (system->stopped) return false;
    if (system->one_shot) return !system->has_emitted;
    return system->steps % MAX(system->frames_between_bursts, 1) == 0;
}

static void update(lua_State *L, Native *native)
{
    ParticleSystem *system = (ParticleSystem *)native;
    if (!system->slots_in_game) start(L, native);
    Actor *actor = native->component->actor;
    bool within_limit = true;
    for (system->time_ahead += game_step(game_of(L), actor); system->time_ahead >= 1;
         system->time_ahead--) {
        within_limit &= emit_bursts(L, system, is_burst_due(system));
        particles_advance(&system->particles, &system->rules, game_of(L)->workers);
        system->steps++;
    }
    if (system->particles.live_count > 0)
        queue_draw(L, system, image_of(L, system));
    else if (system->one_shot && system->has_emitted)
        actor_destroy(L, actor);
    if (!within_limit) raise_over_limit(L);
}

static void release(Native *native)
{
    ParticleSystem *system = (ParticleSystem *)native;
    if (system->slots_in_game) *system->slots_in_game -= system->particles.slot_count;
    particles_free(&system->particles);
}

// The particles in the air are not saved.
static void save(lua_State *L, const Native *native)
{
    const ParticleSystem *system = (const ParticleSystem *)native;
    state_put_flag(L, "stopped", system->stopped);
    state_put_flag(L, "has_emitted", system->has_emitted);
    put_integer(L, "steps", system->steps);
}

static void restore(lua_State *L, Native *native, int state)
{
    ParticleSystem *system = (ParticleSystem *)native;
    system->stopped = state_flag(L, state, "stopped");
    system->has_emitted = state_flag(L, state, "has_emitted");
    system->steps = state_integer(L, state, "steps", 0, INT64_MAX / 2);
}

static ParticleSystem *arg_system(lua_State *L)
{
    return arg_native(L, 1, &PARTICLE_SYSTEM_TYPE);
}

static int play(lua_State *L)
{
    arg_system(L)->stopped = false;
    return 0;
}

static int stop(lua_State *L)
{
    arg_system(L)->stopped = true;
    return 0;
}

static int burst(lua_State *L)
{
    ParticleSystem *system = arg_system(L);
    if (!system->native.component) return 0;
    if (!system->slots_in_game)
        system->held_bursts =
            MIN(system->held_bursts + 1, (size_t)game_of(L)->limits->particles + 1);
    else if (!emit_bursts(L, system, 1))
        raise_over_limit(L);
    return 0;
}

static int get_count(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)arg_system(L)->particles.live_count);
    return 1;
}

static void get_image(lua_State *L, const Native *native)
{
    lua_pushstring(L, ((const ParticleSystem *)native)->image);
}

// A scene's name is not looked up until it is drawn: games put a placeholder there for a script to
// replace. A script's is looked up at once.
static bool set_image(lua_State *L, Native *native, int value, Error *error)
{
    ParticleSystem *system = (ParticleSystem *)native;
    const char *name = read_text(L, value, "an image's name", error);
    if (!name) return false;
    if (strlen(name) >= sizeof system->image)
        return error_set(error, "must be shorter than %zu bytes", sizeof system->image);
    if (native->component && *name && !images_get(game_of(L)->renderer.images, name, error))
        return false;
    memcpy(system->image, name, strlen(name) + 1);
    return true;
}

#define FIELD(property, property_kind, field, value)                                               \
    {                                                                                              \
        .name = (property), .kind = (property_kind), .offset = offsetof(ParticleSystem, field),    \
        .initial = (value)                                                                         \
    }

#define RANGE_END(property, field, value)                                                          \
    {                                                                                              \
        .name = (property), .kind = PROPERTY_FLOAT, .offset = offsetof(ParticleSystem, field),     \
        .initial = (value), .read_at_start = true                                                  \
    }
#define RANGE(stem, sample, least, most)                                                           \
    RANGE_END(stem "_min", ranges[sample].min, least),                                             \
        RANGE_END(stem "_max", ranges[sample].max, most)

static const Property PROPERTIES[] = {
    FIELD("x", PROPERTY_FLOAT, position.x, 0),
    FIELD("y", PROPERTY_FLOAT, position.y, 0),
    FIELD("follow_actor", PROPERTY_BOOL, follow_actor, false),
    RANGE("emit_angle", SAMPLE_ANGLE, 0, 360),
    RANGE("emit_radius", SAMPLE_RADIUS, 0, 0.5),
    RANGE("rotation", SAMPLE_ROTATION, 0, 0),
    RANGE("start_scale", SAMPLE_SCALE, 1, 1),
    RANGE("start_speed", SAMPLE_SPEED, 0, 0),
    RANGE("rotation_speed", SAMPLE_SPIN, 0, 0),
    FIELD("frames_between_bursts", PROPERTY_INT, frames_between_bursts, 1),
    FIELD("burst_quantity", PROPERTY_INT, burst_quantity, 1),
    FIELD("duration_frames", PROPERTY_INT, rules.duration, 300),
    FIELD("start_color_r", PROPERTY_INT, rules.start_color[0], 255),
    FIELD("start_color_g", PROPERTY_INT, rules.start_color[1], 255),
    FIELD("start_color_b", PROPERTY_INT, rules.start_color[2], 255),
    FIELD("start_color_a", PROPERTY_INT, rules.start_color[3], 255),
    FIELD("end_color_r", PROPERTY_OPTIONAL_FLOAT, rules.end_color[0], 0),
    FIELD("end_color_g", PROPERTY_OPTIONAL_FLOAT, rules.end_color[1], 0),
    FIELD("end_color_b", PROPERTY_OPTIONAL_FLOAT, rules.end_color[2], 0),
    FIELD("end_color_a", PROPERTY_OPTIONAL_FLOAT, rules.end_color[3], 0),
    FIELD("end_scale", PROPERTY_OPTIONAL_FLOAT, rules.end_scale, 0),
    FIELD("gravity_scale_x", PROPERTY_FLOAT, rules.gravity.x, 0),
    FIELD("gravity_scale_y", PROPERTY_FLOAT, rules.gravity.y, 0),
    FIELD("drag_factor", PROPERTY_FLOAT, rules.drag, 1),
    FIELD("angular_drag_factor", PROPERTY_FLOAT, rules.angular_drag, 1),
    FIELD("sorting_order", PROPERTY_INT, sorting_order, 9999),
    FIELD("one_shot", PROPERTY_BOOL, one_shot, false),
    {.name = "blend_mode",
     .kind = PROPERTY_CHOICE,
     .offset = offsetof(ParticleSystem, blend),
     .choices = BLEND_NAMES},
    {.name = "image", .kind = PROPERTY_CUSTOM, .get = get_image, .set = set_image},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"Play", play}, {"Stop", stop}, {"Burst", burst}, {"GetCount", get_count}, {0},
};

const NativeType PARTICLE_SYSTEM_TYPE = {
    .name = "ParticleSystem",
    .size = sizeof(ParticleSystem),
    .properties = PROPERTIES,
    .methods = METHODS,
    .start = start,
    .update = update,
    .release = release,
    .save = save,
    .restore = restore,
};
