#include "world/blueprint.h"

#include <string.h>

#include "base/arena.h"
#include "base/limits.h"
#include "roster.h"
#include "world/game.h"
#include "world/native.h"
#include "world/types.h"

// Layers are applied by recursion, and a file adds one each time that it repeats a key.
enum { MOST_OVERRIDES = 1000 };

// Reading a file can run a type's script, which may never return, so the world owns each file from
// the start.
typedef struct BlueprintFile {
    Link in_world;
    bool unfinished; // A template that is still being read.
    JsonFile json;
    Arena arena;
} BlueprintFile;

typedef struct {
    lua_State *L;
    World *world;
    BlueprintFile *file;
    const JsonFile *json;
    Error *error;
} Reader;

static void free_file(World *world, BlueprintFile *file)
{
    list_remove(&world->blueprint_files, &file->in_world);
    json_free(&file->json);
    arena_free(&file->arena);
    free(file);
}

// On failure the reader has no file.
static Reader open_file(lua_State *L, const AssetFile *asset, Error *error)
{
    Game *game = game_of(L);
    JsonFile json;
    if (!asset_read_json(game->vfs, asset->path, &json, error)) return (Reader){0};
    BlueprintFile *file = mem_alloc(sizeof *file);
    file->json = json;
    list_append(&game->world.blueprint_files, &file->in_world);
    return (Reader){L, &game->world, file, &file->json, error};
}

bool blueprint_is_property(const cJSON *member)
{
    const char *name = member->string;
    return !cJSON_IsNull(member) && strcmp(name, "type") != 0 && strcmp(name, "key") != 0 &&
           strcmp(name, "actor") != 0;
}

// Lays one JSON object over `component`, which is zeroed but for its key if nothing is inherited.
static bool read_component(const Reader *reader, const cJSON *object, ComponentBlueprint *component)
{
    const JsonFile *json = reader->json;
    if (!json_expect_object(json, object, "a component", reader->error)) return false;
    const cJSON *type_node = json_member(object, "type");
    const char *type_name = NULL;
    if (!json_read_string(json, type_node, &type_name, reader->error)) return false;
    if (type_name) {
        ComponentType *type = types_require(reader->L, type_name, reader->error);
        if (!type) return json_locate(json, type_node, reader->error);
        if (type != component->type)
            *component = (ComponentBlueprint){.key = component->key, .type = type};
    }
    if (!component->type)
        return json_fail(json, object, reader->error,
                         "component '%s' needs a \"type\", as it overrides no template's component",
                         component->key);

    int count = 0;
    JSON_EACH (member, object) {
        count += blueprint_is_property(member);
        component->ticks |= roster_ticks_of_field(member->string);
    }
    bool enabled;
    const cJSON *flag = json_member(object, "enabled");
    if (cJSON_IsString(flag) && !json_read_bool(json, flag, &enabled, reader->error)) return false;
    if (count == 0) return true;
    int depth = component->properties ? component->properties->depth + 1 : 0;
    if (depth > MOST_OVERRIDES)
        return json_fail(json, object, reader->error,
                         "component '%s' is overridden too many times (the limit is %d)",
                         component->key, MOST_OVERRIDES);
    PropertyLayer *layer = arena_alloc(&reader->file->arena, sizeof *layer);
    *layer = (PropertyLayer){json, object, component->properties, depth};
    component->properties = layer;
    component->property_count += count;
    const NativeType *native = component->type->native;
    return !native || native_check_layer(reader->L, native, layer, reader->error);
}

// By key, and in file order where a key is repeated.
static int compare_members(const void *a, const void *b)
{
    const cJSON *left = *(const cJSON *const *)a, *right = *(const cJSON *const *)b;
    int order = strcmp(left->string, right->string);
    return order ? order : COMPARE(left->valueint, right->valueint);
}

// Merges a "components" object into those that `actor` has inherited.
static bool read_components(const Reader *reader, const cJSON *object, ActorBlueprint *actor)
{
    if (!object || (cJSON_IsArray(object) && !object->child)) return true;
    if (!json_expect_object(reader->json, object, "\"components\"", reader->error)) return false;

    Arena *arena = &reader->file->arena;
    size_t own_count = 0;
    const cJSON **own = arena_alloc(arena, (size_t)cJSON_GetArraySize(object) * sizeof *own);
    JSON_EACH (member, object)
        if (!cJSON_IsNull(member)) own[own_count++] = member;
    array_sort(own, own_count, sizeof *own, compare_members);

    const ActorBlueprint base = *actor;
    ComponentBlueprint *merged =
        arena_alloc(arena, (base.component_count + own_count) * sizeof *merged);
    size_t count = 0, inherited = 0;
    for (size_t i = 0; i < own_count; i++) {
        const char *key = world_key(reader->world, own[i]->string);
        while (inherited < base.component_count && strcmp(base.components[inherited].key, key) <= 0)
            merged[count++] = base.components[inherited++];
        if (count == 0 || merged[count - 1].key != key) merged[count++].key = key;
        if (!read_component(reader, own[i], &merged[count - 1])) return false;
    }
    while (inherited < base.component_count)
        merged[count++] = base.components[inherited++];
    actor->components = merged;
    actor->component_count = count;
    return true;
}

static bool read_placed_actor(const Reader *reader, const cJSON *object, ActorBlueprint *actor);

// Reads an array of actors, which follow any that `parent` has inherited.
static bool read_children(const Reader *reader, const cJSON *array, ActorBlueprint *parent)
{
    const JsonFile *json = reader->json;
    if (!array) return true;
    if (!cJSON_IsArray(array))
        return json_fail(json, array, reader->error, "\"%s\" must be an array, not %s",
                         array->string, json_kind(array));
    size_t count = parent->child_count + (size_t)cJSON_GetArraySize(array);
    ActorBlueprint *children = arena_alloc(&reader->file->arena, count * sizeof *children);
    for (size_t i = 0; i < parent->child_count; i++)
        children[i] = parent->children[i];
    parent->children = children;

    JSON_EACH (object, array) {
        ActorBlueprint *child = &children[parent->child_count++];
        if (!read_placed_actor(reader, object, child)) return false;
        parent->descendant_count += 1 + child->descendant_count;
        parent->height = MAX(parent->height, 1 + child->height);
        int limit = game_of(reader->L)->limits->actors;
        if (parent->descendant_count > (size_t)limit)
            return json_fail(json, object, reader->error,
                             "too many actors (the limit is %d)" LIMIT_ADVICE(actors), limit);
        if (parent->height > LIMIT_TEMPLATE_DEPTH)
            return json_fail(json, object, reader->error,
                             "children are nested too deeply (the limit is %d)",
                             LIMIT_TEMPLATE_DEPTH);
    }
    return true;
}

// Lays one JSON object over the template that `base`, a string or NULL, names.
static bool read_actor(const Reader *reader, const cJSON *object, const cJSON *base,
                       ActorBlueprint *actor)
{
    const JsonFile *json = reader->json;
    const char *base_name = "";
    if (!json_expect_object(json, object, "an actor", reader->error) ||
        !json_read_string(json, base, &base_name, reader->error))
        return false;
    if (base && *base_name) {
        const ActorBlueprint *inherited = blueprint_template(reader->L, base_name, reader->error);
        if (!inherited) return json_locate(json, base, reader->error);
        *actor = *inherited;
    }
    const char *name = actor->name ? NULL : "";
    if (!json_read_string(json, json_member(object, "name"), &name, reader->error)) return false;
    if (name) actor->name = world_name(reader->world, name);
    return read_components(reader, json_member(object, "components"), actor) &&
           read_children(reader, json_member(object, "children"), actor);
}

// An item of "actors" or "children".
static bool read_placed_actor(const Reader *reader, const cJSON *object, ActorBlueprint *actor)
{
    const cJSON *base = json_member(object, "template");
    return read_actor(reader, object, base ? base : json_member(object, "extends"), actor);
}

// Classic engines ignore a template's own "template", so it names a base only in a file that they
// would refuse: one that overrides a component without giving its type.
const cJSON *blueprint_base_of_template(const cJSON *root)
{
    const cJSON *base = json_member(root, "extends");
    JSON_EACH (component, json_member(root, "components"))
        if (!base && cJSON_IsObject(component) && !json_member(component, "type"))
            base = json_member(root, "template");
    return base;
}

// The unfinished files are those that led to this one.
static bool check_ancestry(const Reader *reader, const AssetFile *asset)
{
    int depth = 0;
    for (Link *link = reader->file->in_world.previous; link; link = link->previous) {
        const BlueprintFile *outer = LIST_ITEM(link, BlueprintFile, in_world);
        if (!outer->unfinished) continue;
        if (strcmp(outer->json.path, reader->json->path) == 0)
            return error_set(reader->error, "template %s extends or contains itself", asset->name);
        if (++depth == LIMIT_TEMPLATE_DEPTH)
            return error_set(reader->error, "templates are nested too deeply (the limit is %d)",
                             LIMIT_TEMPLATE_DEPTH);
    }
    return true;
}

static void *load_template(void *context, const AssetFile *asset, Error *error)
{
    Reader reader = open_file(context, asset, error);
    if (!reader.file) return NULL;
    const cJSON *root = reader.json->root;
    ActorBlueprint *actor = arena_alloc(&reader.file->arena, sizeof *actor);
    reader.file->unfinished = true;
    bool ok = check_ancestry(&reader, asset) &&
              read_actor(&reader, root, blueprint_base_of_template(root), actor);
    reader.file->unfinished = false;
    if (ok) return actor;
    free_file(reader.world, reader.file);
    return NULL;
}

const ActorBlueprint *blueprint_template(lua_State *L, const char *name, Error *error)
{
    AssetCache *templates = &world_of(L)->templates;
    templates->context = L;
    return asset_cache_get(templates, name, error);
}

// All are opened before any is read, since reading can run a script.
static bool open_additions(const Reader *reader, const char *name, SceneBlueprint *scene)
{
    StringList paths = {0};
    mods_list_additions(game_of(reader->L)->vfs, name, &paths);
    for (size_t i = 0; scene && i < paths.count; i++) {
        AssetFile asset;
        snprintf(asset.path, sizeof asset.path, "%s", paths.items[i]);
        BlueprintFile *file = open_file(reader->L, &asset, reader->error).file;
        scene->addition = file ? arena_alloc(&file->arena, sizeof *scene) : NULL;
        scene = scene->addition;
        if (scene) *scene = (SceneBlueprint){.file = file, .json = &file->json};
    }
    string_list_free(&paths);
    return scene != NULL;
}

static bool read_scene(Reader reader, SceneBlueprint *scene)
{
    ActorBlueprint all = {0};
    for (const SceneBlueprint *part = scene; part; part = part->addition) {
        const JsonFile *json = reader.json = part->json;
        if (!json_expect_object(json, json->root, "a scene", reader.error) ||
            !read_children(&reader, json_member(json->root, "actors"), &all))
            return false;
    }
    scene->actors = all.children;
    scene->actor_count = all.child_count;
    return true;
}

SceneBlueprint *blueprint_scene(lua_State *L, const char *name, Error *error)
{
    AssetFile asset;
    if (!asset_find(game_of(L)->vfs, ASSET_SCENE, name, &asset, error)) return NULL;
    Reader reader = open_file(L, &asset, error);
    if (!reader.file) return NULL;
    SceneBlueprint *scene = arena_alloc(&reader.file->arena, sizeof *scene);
    scene->file = reader.file;
    scene->json = reader.json;
    // A game compares Scene.GetCurrent() with the name that it asked for, in its own letter case.
    bool as_asked = string_equal_folded(name, asset.name);
    scene->name = arena_copy_string(&reader.file->arena, as_asked ? name : asset.name);
    if (open_additions(&reader, asset.name, scene) && read_scene(reader, scene)) return scene;
    blueprint_free_scene(reader.world, scene);
    return NULL;
}

void blueprint_free_scene(World *world, SceneBlueprint *scene)
{
    for (SceneBlueprint *next; scene; scene = next) {
        next = scene->addition;
        free_file(world, scene->file);
    }
}

void blueprints_init(World *world, const Vfs *vfs)
{
    world->templates = (AssetCache){.vfs = vfs, .kind = ASSET_TEMPLATE, .load = load_template};
}

void blueprints_free(World *world)
{
    asset_cache_free(&world->templates);
    for (Link *link = world->blueprint_files.first, *next; link; link = next) {
        next = link->next;
        free_file(world, LIST_ITEM(link, BlueprintFile, in_world));
    }
}
