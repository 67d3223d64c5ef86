#include "replay/checksum.h"

#include "base/hash.h"
#include "components/rigidbody.h"
#include "field_hash.h"
#include "output_hash.h"
#include "world/actor.h"

enum {
    WORK_PER_FRAME = 8000, // About one for each actor, component and value.
    PART_BITS = 6,         // The parts take the low bits of a checksum; all of them, the rest.
};

static const char *const PART_NAMES[CHECKSUM_PART_COUNT] = {
    [CHECKSUM_ACTORS] = "actors",      [CHECKSUM_FIELDS] = "fields",
    [CHECKSUM_BODIES] = "bodies",      [CHECKSUM_PARTICLES] = "particles",
    [CHECKSUM_RANDOM] = "math.random", [CHECKSUM_AUDIO] = "audio",
    [CHECKSUM_DRAWS] = "draws",
};

typedef struct {
    Checksummer *checksummer;
    uint64_t parts[CHECKSUM_PART_COUNT];
    int64_t work;
    int actor_fields_key; // The stack index of "__newindex".
} Reading;

static void add(Reading *reading, ChecksumPart part, uint64_t word)
{
    reading->parts[part] = hash_word(reading->parts[part], word);
}

static uint64_t hash_body(const Body *body)
{
    BodyState state = body_state(body);
    uint64_t hash = hash_floats(0, state.position.x, state.position.y);
    hash = hash_floats(hash, state.velocity.x, state.velocity.y);
    return hash_floats(hash, state.rotation, state.angular_velocity);
}

static void read_moving_bodies(Reading *reading, const Game *game)
{
    for (const Link *link = game->physics.bodies.first; link; link = link->next) {
        const Body *body = LIST_ITEM(link, const Rigidbody, in_game)->body;
        if (body_is_awake(body)) add(reading, CHECKSUM_BODIES, hash_body(body));
    }
}

// Returns false for one that has its initial value, so that a type can gain properties without
// changing its checksums; and for a custom one, since reading that can make Lua objects.
static bool read_property(const Native *native, const Property *property, double *value)
{
    const void *field = (const char *)native + property->offset;
    switch (property->kind) {
    case PROPERTY_FLOAT: *value = *(const float *)field; return *value != (float)property->initial;
    case PROPERTY_OPTIONAL_FLOAT: return !isnan(*value = *(const float *)field);
    case PROPERTY_DOUBLE: *value = *(const double *)field; break;
    case PROPERTY_INT:
    case PROPERTY_CHOICE: *value = *(const int32_t *)field; break;
    case PROPERTY_BOOL: *value = *(const bool *)field; break;
    case PROPERTY_CUSTOM: return false;
    }
    return *value != property->initial;
}

static void read_native(Reading *reading, const Native *native)
{
    uint64_t sum = native->enabled;
    for (const Property *property = native->type->properties; property->name; property++) {
        double value = 0;
        if (!read_property(native, property, &value)) continue;
        sum += hash_finish(hash_double(hash_text(0, property->name), value));
        reading->work++;
    }
    add(reading, CHECKSUM_ACTORS, sum);
    const Body *body = native->type == &RIGIDBODY_TYPE ? ((const Rigidbody *)native)->body : NULL;
    if (body && !body_is_awake(body)) add(reading, CHECKSUM_BODIES, hash_body(body));
}

// Reads the value on top of the stack if it is a table, and cuts the stack back to `top`.
static void read_fields(Reading *reading, lua_State *L, int top)
{
    if (lua_istable(L, -1))
        add(reading, CHECKSUM_FIELDS,
            field_hasher_read_table(reading->checksummer->fields, L, &reading->work));
    lua_settop(L, top);
}

static void read_actor(Reading *reading, lua_State *L, const Actor *actor)
{
    int top = lua_gettop(L);
    uint64_t hash = hash_text((uint64_t)actor->id, actor->name->text);
    hash = hash_word(hash, actor->parent ? (uint64_t)actor->parent->id + 1 : 0);
    add(reading, CHECKSUM_ACTORS, hash_word(hash, (uint64_t)actor->persistent * 2 + actor->exempt));
    reading->work++;
    push_actor(L, actor);
    if (lua_getmetatable(L, -1)) {
        lua_pushvalue(L, reading->actor_fields_key);
        lua_rawget(L, -2);
    }
    read_fields(reading, L, top);

    for (const Component *component = actor->components; component; component = component->next) {
        add(reading, CHECKSUM_ACTORS, hash_text(component->serial, component->type->name));
        reading->work++;
        push_component(L, component);
        if (component->type->native) {
            read_native(reading, component->instance);
            lua_getiuservalue(L, -1, NATIVE_FIELDS);
        }
        read_fields(reading, L, top);
    }
}

static const Link *resume_sweep(const Checksummer *self, const World *world)
{
    const Actor *actor = pool_get(&world->actors, self->next_actor);
    if (actor) return &actor->in_world;
    const Link *link = world->actor_order.first;
    while (link && LIST_ITEM(link, const Actor, in_world)->id < self->next_actor_id)
        link = link->next;
    return link;
}

// The globals come last in a sweep. They often lead to many components, which have been read then.
static void sweep(lua_State *L, void *context)
{
    Reading *reading = context;
    Checksummer *self = reading->checksummer;
    const World *world = world_of(L);
    lua_pushliteral(L, "__newindex");
    reading->actor_fields_key = lua_gettop(L);
    field_hasher_begin(self->fields, L);

    const Link *link = self->in_sweep ? resume_sweep(self, world) : world->actor_order.first;
    for (; link && reading->work < WORK_PER_FRAME; link = link->next)
        read_actor(reading, L, LIST_ITEM(link, const Actor, in_world));
    self->in_sweep = link != NULL;
    if (link) {
        self->next_actor = LIST_ITEM(link, const Actor, in_world)->handle;
        self->next_actor_id = LIST_ITEM(link, const Actor, in_world)->id;
    } else {
        add(reading, CHECKSUM_FIELDS, field_hasher_read_globals(self->fields, L, &reading->work));
    }
}

static uint64_t part_mask(int part)
{
    return ((UINT64_C(1) << PART_BITS) - 1) << part * PART_BITS;
}

static uint64_t pack(const uint64_t parts[CHECKSUM_PART_COUNT], unsigned ignored)
{
    uint64_t all = 0, own_bits = 0;
    for (int part = 0; part < CHECKSUM_PART_COUNT; part++) {
        if (ignored >> part & 1) continue;
        all = hash_word(all, parts[part]);
        own_bits |= hash_finish(parts[part]) & part_mask(part);
    }
    return hash_finish(all) << CHECKSUM_PART_COUNT * PART_BITS | own_bits;
}

uint64_t checksummer_take(Checksummer *checksummer, Engine *engine)
{
    Game *game = &engine->game;
    if (!checksummer->fields) checksummer->fields = field_hasher_create();
    if (!checksummer->in_sweep) {
        checksummer->last_sweep_began = checksummer->sweep_began;
        checksummer->sweep_began = game->frame;
    }
    checksummer->lag = game->frame - checksummer->last_sweep_began - 1;

    Reading reading = {.checksummer = checksummer};
    const World *world = &game->world;
    add(&reading, CHECKSUM_ACTORS, hash_text(world->actors.live_count, world->scene_name));
    add(&reading, CHECKSUM_ACTORS,
        hash_double(world->next_component_serial, world->time.clocks[CLOCK_SCALED]));
    script_enter(game->script, sweep, &reading);
    read_moving_bodies(&reading, game);
    add(&reading, CHECKSUM_PARTICLES, hash_particles(&game->renderer.queue));
    add(&reading, CHECKSUM_RANDOM, determinism_random_hash(game->determinism));
    add(&reading, CHECKSUM_AUDIO, hash_audio(game->audio));
    add(&reading, CHECKSUM_DRAWS, hash_draws(&game->renderer));
    return pack(reading.parts, checksummer->ignored);
}

void checksummer_free(Checksummer *checksummer)
{
    field_hasher_destroy(checksummer->fields);
    *checksummer = (Checksummer){.ignored = checksummer->ignored};
}

void checksum_explain(uint64_t a, uint64_t b, Text *out)
{
    const char *names[CHECKSUM_PART_COUNT] = {"its state"};
    int count = 0;
    for (int part = 0; part < CHECKSUM_PART_COUNT; part++)
        if ((a ^ b) & part_mask(part)) names[count++] = PART_NAMES[part];
    for (int i = 0; i < MAX(count, 1); i++)
        text_format(out, "%s%s", i == 0 ? "" : i == count - 1 ? " and " : ", ", names[i]);
}
