// Reading input.config.
#include <string.h>

#include "assets/asset.h"
#include "kept_bindings.h"

static const DeadZones DEFAULT_DEAD_ZONES = {.stick = 0.2F, .trigger = 0.05F};

static const char *const FILE_KEYS[] = {
    "actions", "axes", "dead_zone", "trigger_dead_zone", "raw_axes", "callbacks", NULL,
};
static const char *const AXIS_KEYS[] = {"negative", "positive", NULL};

static bool check_key(const JsonFile *file, const cJSON *member, const char *const *known,
                      Error *error)
{
    Suggestion suggestion = suggestion_for(member->string);
    for (; *known; known++) {
        if (strcmp(member->string, *known) == 0) return true;
        suggestion_offer(&suggestion, *known);
    }
    json_fail(file, member, error, "unknown setting '%.60s'", member->string);
    return error_suggest(error, &suggestion);
}

// A name is one word, and never a number, so that it is not taken for a pad's in a replay or a
// call.
static bool check_name(const JsonFile *file, const cJSON *member, const Map *taken, Error *error)
{
    const char *name = member->string;
    if (map_get(taken, name)) return json_fail(file, member, error, "'%s' is defined twice", name);
    for (const char *c = name; *c || c == name; c++) {
        bool letter = ascii_lower(*c) >= 'a' && ascii_lower(*c) <= 'z';
        if (!letter && (c == name || !strchr("0123456789_-.", *c)))
            return json_fail(file, member, error,
                             "the name '%.60s' must be a letter, then letters, digits, '_', '-' "
                             "or '.'",
                             name);
    }
    return true;
}

static bool read_actions(Actions *actions, const JsonFile *file, Error *error)
{
    const cJSON *all = json_member(file->root, "actions");
    if (all && !json_expect_object(file, all, "actions", error)) return false;
    ARRAY_RESERVE(actions->list, (size_t)cJSON_GetArraySize(all)); // So that no action moves.
    JSON_EACH (member, all) {
        Bindings bindings;
        if (!check_name(file, member, &actions->by_name, error) ||
            !bindings_from_json(&bindings, actions->keys, file, member, error))
            return false;
        Action *action = &actions->list.items[actions->list.count++];
        *action = (Action){.defaults = bindings, .bindings = bindings};
        action->name = map_put(&actions->by_name, member->string, action);
    }
    return true;
}

static bool read_axis_end(const Actions *actions, const JsonFile *file, const cJSON *axis,
                          const char *key, const Action **action, Error *error)
{
    const cJSON *member = json_member(axis, key);
    if (!cJSON_IsString(member))
        return json_fail(file, member ? member : axis, error,
                         "the axis '%s' needs the name of an action as its \"%s\"", axis->string,
                         key);
    if ((*action = actions_find(actions, member->valuestring))) return true;
    actions_fail_on_name(actions, member->valuestring, error);
    return json_locate(file, member, error);
}

static bool read_axis(Actions *actions, const JsonFile *file, const cJSON *node, Error *error)
{
    if (!check_name(file, node, &actions->axes, error) ||
        !json_expect_object(file, node, "an axis", error))
        return false;
    JSON_EACH (member, node)
        if (!check_key(file, member, AXIS_KEYS, error)) return false;
    ActionAxis *axis = mem_alloc(sizeof *axis);
    map_put(&actions->axes, node->string, axis);
    return read_axis_end(actions, file, node, "negative", &axis->negative, error) &&
           read_axis_end(actions, file, node, "positive", &axis->positive, error);
}

static bool read_axes(Actions *actions, const JsonFile *file, Error *error)
{
    const cJSON *all = json_member(file->root, "axes");
    if (all && !json_expect_object(file, all, "axes", error)) return false;
    JSON_EACH (member, all)
        if (!read_axis(actions, file, member, error)) return false;
    return true;
}

static bool read_dead_zone(const JsonFile *file, const char *key, float *zone, Error *error)
{
    double number = *zone;
    if (!json_read_number(file, json_member(file->root, key), 0, LARGEST_DEAD_ZONE, &number, error))
        return false;
    *zone = (float)number;
    return true;
}

static bool read_callbacks(Input *input, const JsonFile *file, Error *error)
{
    const cJSON *member = json_member(file->root, "callbacks");
    bool wanted = false;
    if (!json_read_bool(file, member, &wanted, error)) return false;
    if (member) input->callbacks = wanted ? CALLBACKS_ALWAYS : CALLBACKS_NEVER;
    return true;
}

static bool read_config(Input *input, const JsonFile *file, Error *error)
{
    if (!json_expect_object(file, file->root, "input.config", error)) return false;
    // Only a warning: a classic game may have a file of this name for its own use.
    JSON_EACH (member, file->root)
        if (!check_key(file, member, FILE_KEYS, error)) json_warn(file, member, error);
    return read_actions(input->actions, file, error) && read_axes(input->actions, file, error) &&
           read_dead_zone(file, "dead_zone", &input->dead_zones.stick, error) &&
           read_dead_zone(file, "trigger_dead_zone", &input->dead_zones.trigger, error) &&
           json_read_bool(file, json_member(file->root, "raw_axes"), &input->raw_axes, error) &&
           read_callbacks(input, file, error);
}

bool actions_read(Input *input, const JsonFile *file, const KeyNames *keys, Error *error)
{
    actions_destroy(input->actions);
    input->dead_zones = DEFAULT_DEAD_ZONES;
    input->actions = mem_alloc(sizeof *input->actions);
    input->actions->keys = keys;
    return !file->root || read_config(input, file, error);
}

bool actions_load(Input *input, const FileAccess *files, const KeyNames *keys, Error *error)
{
    char *path = vfs_find(files->vfs, "input.config");
    JsonFile file = {0};
    bool parsed = !path || asset_read_json(files->vfs, path, &file, error);
    bool ok = actions_read(input, &file, keys, error) && parsed;
    json_free(&file);
    free(path);
    if (ok) kept_bindings_load(input->actions, files->save_directory);
    return ok;
}
