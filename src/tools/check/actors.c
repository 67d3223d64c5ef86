// Scenes and templates. This follows world/blueprint.c, but goes on after a fault and runs no
// script. tests/system/test_check.py holds the two to the same errors, on the same lines.
#include "actors.h"

#include <string.h>

#include "properties.h"
#include "script/tokens.h"
#include "world/preload.h"

static const char *const ACTOR_KEYS[] = {"name",       "template", "extends",
                                         "components", "children", NULL};
static const char *const SCENE_KEYS[] = {"actors", "preload", NULL};

static ActorShape check_placed_actor(Checker *checker, GameFile *file, const cJSON *object);
static const ActorShape *check_template(Checker *checker, GameFile *file);

static bool expect_object(Checker *checker, GameFile *file, const cJSON *node, const char *what)
{
    Error error;
    if (cJSON_IsObject(node)) return true;
    if (!notes_are_full(file, HARM_BREAKS) && !json_expect_object(&file->json, node, what, &error))
        note_error(checker, file, HARM_BREAKS, &error);
    return false;
}

// NULL if the member is absent or is no string.
static const char *read_string(Checker *checker, GameFile *file, const cJSON *member)
{
    Error error;
    const char *value = NULL;
    if (!notes_are_full(file, HARM_BREAKS) &&
        !json_read_string(&file->json, member, &value, &error))
        note_error(checker, file, HARM_BREAKS, &error);
    return value;
}

// Other keys are allowed, for editors and remarks, so only a near miss is worth a word.
static void note_stray_keys(Checker *checker, GameFile *file, const cJSON *object,
                            const char *const *known)
{
    JSON_EACH (member, object) {
        const char *const *key = known;
        while (*key && strcmp(*key, member->string) != 0)
            key++;
        if (*key) continue;
        Suggestion suggestion = suggestion_for(member->string);
        for (key = known; *key; key++)
            if (!json_member(object, *key)) suggestion_offer(&suggestion, *key);
        if (*suggestion.best && !string_starts_with(member->string, "comment"))
            note_suggesting(checker, json_name_site(file, member), &suggestion, "remove it",
                            "unknown key '%.100s' is ignored", member->string);
        else if (known == ACTOR_KEYS && json_member(member, "type"))
            note(checker, json_name_site(file, member),
                 "'%.100s' is ignored here; a component belongs under \"components\"",
                 member->string);
    }
}

static void note_missing_type(Checker *checker, GameFile *file, const cJSON *object,
                              const ActorShape *actor)
{
    if (actor->incomplete || notes_are_full(file, HARM_BREAKS)) return;
    Suggestion key = suggestion_for(object->string), type = suggestion_for("type");
    for (const ComponentShape *other = actor->components; other; other = other->previous)
        if (other->type.native || other->type.script) suggestion_offer(&key, other->key);
    JSON_EACH (member, object)
        if (!cJSON_IsNull(member)) suggestion_offer(&type, member->string);
    Error error;
    error_set(&error,
              "component '%.100s' needs a \"type\", as it overrides no template's component",
              object->string);
    if (*type.best)
        error_append(&error, "; is '%s' meant to be that?", type.best);
    else
        error_suggest(&error, &key);
    note(checker, json_site(file, object, HARM_BREAKS), "%s", error.message);
}

// Properties that are each acceptable may not fit together, or with those of the template.
static void check_conflicts(Checker *checker, GameFile *file, const cJSON *object,
                            ComponentShape *shape)
{
    const NativeType *native = shape->type.native;
    if (!native || !native->find_conflict || shape->faulty || notes_are_full(file, HARM_BREAKS))
        return;
    bool sets_any = false;
    JSON_EACH (member, object)
        sets_any |= blueprint_is_property(member);
    int depth = shape->properties ? shape->properties->depth + 1 : 0;
    if (!sets_any || depth > LIMIT_TEMPLATE_DEPTH) return;
    PropertyLayer *layer = arena_alloc(&checker->arena, sizeof *layer);
    *layer = (PropertyLayer){&file->json, object, shape->properties, depth};
    shape->properties = layer;
    Error error;
    shape->faulty = !native_check_layer(checker->L, native, layer, &error);
    if (shape->faulty) note_error(checker, file, HARM_BREAKS, &error);
}

static void check_component(Checker *checker, GameFile *file, const cJSON *object,
                            ActorShape *actor)
{
    if (!expect_object(checker, file, object, "a component")) return;
    const ComponentShape *under = actor->components;
    while (under && strcmp(under->key, object->string) != 0)
        under = under->previous;
    ComponentShape shape = under ? *under : (ComponentShape){.key = object->string};

    const cJSON *type_node = json_member(object, "type");
    if (type_node) {
        const char *name = read_string(checker, file, type_node);
        Site site = json_site(file, type_node, HARM_BREAKS);
        shape.type = name ? find_named_type(checker, site, name) : (NamedType){0};
        if (under && under->type.native != shape.type.native)
            shape = (ComponentShape){.key = shape.key, .type = shape.type};
    } else if (!under) {
        note_missing_type(checker, file, object, actor);
    }
    shape.faulty |= !check_properties(checker, file, object, shape.type);
    check_conflicts(checker, file, object, &shape);
    shape.previous = actor->components;
    actor->components = memcpy(arena_alloc(&checker->arena, sizeof shape), &shape, sizeof shape);
}

static void check_children(Checker *checker, GameFile *file, const cJSON *array, ActorShape *parent)
{
    if (array && !cJSON_IsArray(array)) {
        note(checker, json_site(file, array, HARM_BREAKS), "\"%s\" must be an array, not %s",
             array->string, json_kind(array));
        return;
    }
    int most = vfs_limits(checker->vfs)->actors;
    JSON_EACH (object, array) {
        ActorShape child = check_placed_actor(checker, file, object);
        parent->descendant_count += 1 + child.descendant_count;
        parent->height = MAX(parent->height, 1 + child.height);
        Site site = json_site(file, object, HARM_BREAKS);
        if (parent->descendant_count > (size_t)most)
            note(checker, site, "too many actors (the limit is %d)" LIMIT_ADVICE(actors), most);
        else if (parent->height > LIMIT_TEMPLATE_DEPTH)
            note(checker, site, "children are nested too deeply (the limit is %d)",
                 LIMIT_TEMPLATE_DEPTH);
        else
            continue;
        *parent = (ActorShape){.incomplete = true}; // So that it is said once.
        return;
    }
}

static ActorShape inherit(Checker *checker, GameFile *file, const cJSON *base)
{
    const char *name = read_string(checker, file, base);
    if (!base || (name && !*name)) return (ActorShape){0};
    Site site = json_site(file, base, HARM_BREAKS);
    GameFile *template = name ? find_named_file(checker, site, ASSET_TEMPLATE, name) : NULL;
    if (!template) return (ActorShape){.incomplete = true};
    if (template->shape && template->shape->unfinished)
        note(checker, site, "template %s extends or contains itself", name);
    else if (!template->shape && checker->template_depth == LIMIT_TEMPLATE_DEPTH)
        note(checker, site, "templates are nested too deeply (the limit is %d)",
             LIMIT_TEMPLATE_DEPTH);
    else
        return *check_template(checker, template);
    return (ActorShape){.incomplete = true};
}

static ActorShape check_actor(Checker *checker, GameFile *file, const cJSON *object,
                              const cJSON *base)
{
    if (!expect_object(checker, file, object, "an actor")) return (ActorShape){.incomplete = true};
    ActorShape actor = inherit(checker, file, base);
    note_stray_keys(checker, file, object, ACTOR_KEYS);
    read_string(checker, file, json_member(object, "name"));
    const cJSON *components = json_member(object, "components");
    bool none = !components || (cJSON_IsArray(components) && !components->child);
    if (!none && expect_object(checker, file, components, "\"components\""))
        JSON_EACH (component, components)
            if (!cJSON_IsNull(component)) check_component(checker, file, component, &actor);
    check_children(checker, file, json_member(object, "children"), &actor);
    return actor;
}

static ActorShape check_placed_actor(Checker *checker, GameFile *file, const cJSON *object)
{
    const cJSON *base = json_member(object, "template");
    return check_actor(checker, file, object, base ? base : json_member(object, "extends"));
}

// A file that cannot be parsed still shows, by its strings, which templates and types it needs.
static bool read_file(Checker *checker, GameFile *file)
{
    Error error;
    if (json_file_read(checker, file, HARM_BREAKS)) return true;
    if (!vfs_read(checker->vfs, file->path, &file->text, &error)) return false;
    bytes_to_utf8(&file->text);
    Text name = {0};
    Token key = {.start = file->text.data};
    for (Token token = token_after(key); token.kind != TOKEN_END; token = token_after(token)) {
        if (token.kind != TOKEN_STRING) continue;
        name.count = 0;
        token_append_string(&name, token);
        files_mention(checker, file, text_string(&name));
        bool is_type = token_is(key, "\"type\"");
        GameFile *named =
            map_get(&checker->by_name[is_type ? ASSET_SCRIPT : ASSET_TEMPLATE], text_string(&name));
        if (named && (is_type || token_is(key, "\"template\""))) files_tie(file, named, TIE_NEEDS);
        key = token;
    }
    ARRAY_FREE(name);
    return false;
}

static const ActorShape *check_template(Checker *checker, GameFile *file)
{
    if (file->shape) return file->shape;
    ActorShape *shape = file->shape = arena_alloc(&checker->arena, sizeof *shape);
    shape->incomplete = true;
    if (!read_file(checker, file)) return shape;
    const cJSON *root = file->json.root, *base = blueprint_base_of_template(root);
    const cJSON *ignored = json_member(root, "template");
    if (!base && cJSON_IsString(ignored) && *ignored->valuestring && file->name &&
        !string_equal_folded(ignored->valuestring, file->name))
        note(checker, json_name_site(file, ignored),
             "a template's own \"template\" is ignored; did you mean \"extends\"?");
    shape->unfinished = true;
    checker->template_depth++;
    *shape = check_actor(checker, file, root, base);
    checker->template_depth--;
    return shape;
}

static bool read_preload(Checker *checker, const JsonFile *json, Error *error)
{
    return preload_check(checker->L, json, error);
}

static void check_preload(Checker *checker, GameFile *file)
{
    const cJSON *list = json_member(file->json.root, "preload");
    Error error;
    for (const cJSON *kind = cJSON_IsObject(list) ? list->child : NULL, *next; kind; kind = next) {
        next = kind->next;
        const Shelf *shelf = asset_store_shelf(checker->L, kind->string, &error);
        if (checker->habits.hidden_kinds && !(shelf && shelf->built_in))
            json_remove(&file->json, kind);
    }
    json_file_try(checker, file, HARM_BREAKS, read_preload);
    // What is left exists, but may be in the wrong letter case.
    JSON_EACH (kind, json_member(file->json.root, "preload"))
        JSON_EACH (name, kind)
            if (kind->string && cJSON_IsString(name) && !notes_are_full(file, HARM_BREAKS))
                check_asset_name(checker, json_site(file, name, HARM_MINOR), kind->string,
                                 name->valuestring);
}

void check_scene(Checker *checker, GameFile *file)
{
    if (!read_file(checker, file)) return;
    const cJSON *root = file->json.root;
    if (!expect_object(checker, file, root, "a scene")) return;
    note_stray_keys(checker, file, root, SCENE_KEYS);
    check_children(checker, file, json_member(root, "actors"), &(ActorShape){0});
    check_preload(checker, file);
}

static bool is_of_kind(const Checker *checker, const GameFile *file, AssetKind kind)
{
    return file->name && map_get(&checker->by_name[kind], file->name) == file;
}

void check_actors(Checker *checker)
{
    // Scenes are listed first, so templates are met in the order in which a run meets them.
    for (size_t i = 0; i < checker->files.count; i++) {
        GameFile *file = checker->files.items[i];
        if (is_of_kind(checker, file, ASSET_SCENE)) check_scene(checker, file);
        if (is_of_kind(checker, file, ASSET_TEMPLATE)) check_template(checker, file);
    }
}
