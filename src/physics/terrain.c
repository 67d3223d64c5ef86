// Each patch is a body of its own to Box2D, but its parts name the whole, a body with no shapes, as
// theirs. Touches, queries and filters go by the part, and so see only the whole.
#include "physics/terrain.h"

#include <string.h>

#include "base/map.h"
#include "internal.h"

#define WAKING_MARGIN 0.1f

typedef struct {
    Link in_order; // Of creation, so that nothing depends on how a map lays out its keys.
    Body *body;
    Point origin;
    b2SurfaceMaterial material;
    size_t point_count;
    Vec2 points[]; // As given, to tell when nothing has changed.
} Patch;

typedef struct {
    Body *whole;
    Map by_key;
    List patches;
} Ground;

struct Terrain {
    Link in_physics;
    Physics *physics;
    void (*refresh)(void *context);
    void *context;
    bool stale;
    TerrainSettings settings;
    Ground grounds[2]; // The second is one-way.
    ARRAY(Body *) retired;
    size_t point_count;
};

Terrain *terrain_create(Physics *physics, Handle owner, void (*refresh)(void *context),
                        void *context)
{
    Terrain *terrain = mem_alloc(sizeof *terrain);
    *terrain = (Terrain){.physics = physics, .refresh = refresh, .context = context};
    list_append(&physics->terrains, &terrain->in_physics);
    for (size_t i = 0; i < COUNT_OF(terrain->grounds); i++) {
        const BodyDef def = {.owner = owner, .settings = {.type = BODY_STATIC, .one_way = i == 1}};
        terrain->grounds[i].whole = body_create(physics, &def);
        body_listen(terrain->grounds[i].whole, CONTACT_COLLISION);
    }
    terrain->grounds[0].whole->twin = terrain->grounds[1].whole;
    terrain->grounds[1].whole->twin = terrain->grounds[0].whole;
    return terrain;
}

static void destroy_retired(Terrain *terrain)
{
    for (size_t i = 0; i < terrain->retired.count; i++)
        body_destroy(terrain->retired.items[i]);
    terrain->retired.count = 0;
}

void terrain_destroy(Terrain *terrain)
{
    destroy_retired(terrain);
    for (Ground *ground = terrain->grounds; ground < terrain->grounds + 2; ground++) {
        touches_recheck(ground->whole);
        for (const Link *link = ground->patches.first; link; link = link->next)
            body_destroy(LIST_ITEM(link, Patch, in_order)->body);
        body_destroy(ground->whole);
        if (ground == terrain->grounds) ground[1].whole->twin = NULL;
        map_free(&ground->by_key, free);
    }
    list_remove(&terrain->physics->terrains, &terrain->in_physics);
    ARRAY_FREE(terrain->retired);
    free(terrain);
}

void terrain_invalidate(Terrain *terrain)
{
    terrain->stale = true;
}

size_t terrain_point_count(const Terrain *terrain)
{
    return terrain->point_count;
}

static Vec2 place_of(const Terrain *terrain, Point origin)
{
    const TerrainSettings *settings = &terrain->settings;
    const Point position = {settings->position.x, settings->position.y};
    const Point place =
        affine_apply(affine_trs(position, settings->rotation, (Point){1, 1}), origin);
    return (Vec2){(float)CLAMP(place.x, -PHYSICS_MAX_POSITION, PHYSICS_MAX_POSITION),
                  (float)CLAMP(place.y, -PHYSICS_MAX_POSITION, PHYSICS_MAX_POSITION)};
}

// Box2D looks at a pair only if one of the two is awake.
static void wake_around(const Body *patch)
{
    const b2ShapeProxy area = b2MakeProxy(&patch->pose.p, 1, patch->reach + WAKING_MARGIN);
    bodies_wake_in(patch->physics, &area,
                   (QueryFilter){.layers = patch->settings.meets, .colliders = true});
}

void terrain_configure(Terrain *terrain, const TerrainSettings *settings)
{
    const TerrainSettings old = terrain->settings;
    terrain->settings = *settings;
    const bool moved = old.position.x != settings->position.x ||
                       old.position.y != settings->position.y || old.rotation != settings->rotation;
    const bool refiltered = old.layer != settings->layer || old.meets != settings->meets;
    if (!moved && !refiltered) return;
    for (Ground *ground = terrain->grounds; ground < terrain->grounds + 2; ground++) {
        BodySettings wanted = ground->whole->settings;
        wanted.layer = settings->layer;
        wanted.meets = settings->meets;
        body_configure(ground->whole, &wanted);
        body_set_rotation(ground->whole, settings->rotation); // Says which way is up.
        touches_recheck(ground->whole);
        for (const Link *link = ground->patches.first; link; link = link->next) {
            const Patch *patch = LIST_ITEM(link, Patch, in_order);
            body_configure(patch->body, &wanted);
            if (moved) body_set_position(patch->body, place_of(terrain, patch->origin));
            if (old.rotation != settings->rotation)
                body_set_rotation(patch->body, settings->rotation);
            if (refiltered) wake_around(patch->body);
        }
    }
}

static void add_line(Patch *patch, Body *whole, const Vec2 *points, int count)
{
    Part *part = &patch->body->parts[patch->body->part_count++];
    *part =
        (Part){.body = whole, .patch = patch->body, .form = SHAPE_CHAIN, .role = SHAPE_COLLIDER};
    b2Vec2 *path = mem_alloc(sizeof *path * (size_t)count);
    for (int i = 0; i < count; i++)
        path[i] = to_b2(points[i]);
    b2ChainDef chain = b2DefaultChainDef();
    chain.userData = part;
    chain.points = path;
    chain.count = count;
    chain.materials = &patch->material;
    chain.filter = part_filter(part);
    part->ids = mem_alloc(sizeof *part->ids * (size_t)(count - 3));
    part->id_count =
        b2Chain_GetSegments(b2CreateChain(patch->body->id, &chain), part->ids, count - 3);
    part->chain.count = count - 2;
    part->chain.points = memmove(path, path + 1, sizeof *path * (size_t)part->chain.count);
}

static void build(const Terrain *terrain, Body *whole, Patch *patch, const TerrainLines *lines)
{
    const Vec2 place = place_of(terrain, patch->origin);
    const bool is_far = is_far_for_new_shapes(to_b2(place));
    BodyDef def = {.owner = whole->owner,
                   .settings = whole->settings,
                   .state = {.position = is_far ? (Vec2){0, 0} : place,
                             .rotation = terrain->settings.rotation}};
    Body *body = patch->body = body_create(terrain->physics, &def);
    body->parts = mem_alloc(sizeof *body->parts * lines->lengths.count);
    const Vec2 *points = lines->points.items;
    for (size_t i = 0; i < lines->lengths.count; points += lines->lengths.items[i++])
        add_line(patch, whole, points, lines->lengths.items[i]);
    if (is_far) body_set_position(body, place);
    body_measure(body);
    if (body_is_platform(body)) one_way_update(body);
    if (patch->material.restitution > 1) terrain->physics->gains_energy = true;
}

// Box2D does not say what a destroyed shape was touching. So a patch that may have contacts is
// first made to meet nothing, and the next step ends them in the usual way.
static void retire(Terrain *terrain, const Body *whole, Body *body)
{
    wake_around(body);
    if (whole->touch_count == 0 || body->first_step == terrain->physics->step) {
        body_destroy(body);
        return;
    }
    for (size_t i = 0; i < body->part_count; i++)
        body->parts[i].role = SHAPE_PHANTOM;
    BodySettings settings = body->settings;
    settings.meets =
        ~settings.meets & LAYER_MASK_ALL; // Any change has the filters worked out anew.
    body_configure(body, &settings);
    ARRAY_PUSH(terrain->retired, body);
}

static bool is_same(const Patch *patch, Point origin, b2SurfaceMaterial material,
                    const TerrainLines *lines)
{
    if (patch->origin.x != origin.x || patch->origin.y != origin.y ||
        patch->material.friction != material.friction ||
        patch->material.restitution != material.restitution ||
        patch->point_count != lines->points.count)
        return false;
    for (size_t i = 0; i < patch->point_count; i++)
        if (patch->points[i].x != lines->points.items[i].x ||
            patch->points[i].y != lines->points.items[i].y)
            return false;
    return true;
}

void terrain_set_patch(Terrain *terrain, uint64_t key, bool one_way, Point origin,
                       const TerrainLines *lines)
{
    Ground *ground = &terrain->grounds[one_way];
    const b2SurfaceMaterial material = material_of(&(ShapeDef){
        .friction = terrain->settings.friction, .bounciness = terrain->settings.bounciness});
    Patch *old = map_get_id(&ground->by_key, key);
    if (old && is_same(old, origin, material, lines)) return;
    if (old) {
        retire(terrain, ground->whole, old->body);
        terrain->point_count -= old->point_count;
        map_remove_id(&ground->by_key, key);
        list_remove(&ground->patches, &old->in_order);
        free(old);
    }
    const size_t count = lines->points.count;
    if (count == 0) return;
    Patch *patch = mem_alloc(sizeof *patch + count * sizeof *patch->points);
    patch->origin = origin;
    patch->material = material;
    patch->point_count = count;
    memcpy(patch->points, lines->points.items, count * sizeof *patch->points);
    build(terrain, ground->whole, patch, lines);
    if (ground->whole->first_step != terrain->physics->step) wake_around(patch->body);
    terrain->point_count += count;
    map_put_id(&ground->by_key, key, patch);
    list_append(&ground->patches, &patch->in_order);
}

void terrains_refresh(const Physics *physics)
{
    for (Link *link = physics->terrains.first; link; link = link->next) {
        Terrain *terrain = LIST_ITEM(link, Terrain, in_physics);
        if (terrain->stale) terrain->refresh(terrain->context);
        terrain->stale = false;
    }
}

void terrains_after_step(const Physics *physics)
{
    for (Link *link = physics->terrains.first; link; link = link->next)
        destroy_retired(LIST_ITEM(link, Terrain, in_physics));
}
