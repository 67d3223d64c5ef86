// A mod's mod.config, and the settings that it lays over the game's.
#include <ctype.h>
#include <string.h>

#include "base/json_audit.h"
#include "mod_parts.h"

enum { LONGEST_NAME = 100, MOST_DEPENDENCIES = 1000 };

static const char *const MANIFEST_KEYS[] = {"name",        "version", "title",       "author",
                                            "description", "game_id", "dependencies"};

bool mod_read_json(const ModLoader *loader, const FileLayer *layer, const char *name,
                   JsonFile *json, Error *error)
{
    char *path = layer_find_name(layer, "", name);
    if (!path || layer_kind(layer, path) != FILE_REGULAR) {
        free(path);
        return true;
    }
    const Limits *limits = vfs_limits(loader->vfs);
    char *shown = layer_shown_path(layer, path);
    Bytes text;
    bool ok = layer_read(layer, path, limits, &text, error) &&
              json_parse_within(json, shown, text, limits->json_depth, error) &&
              json_expect_object(json, json->root, name, error);
    free(shown);
    free(path);
    return ok;
}

static bool read_text(const JsonFile *json, const char *key, char **text, Error *error)
{
    const char *value = NULL;
    if (!json_read_string(json, json_member(json->root, key), &value, error)) return false;
    if (value && *value) *text = mem_copy_string(value);
    return true;
}

static bool check_name(const JsonFile *json, const cJSON *node, const char *name, Error *error)
{
    return (*name && strlen(name) <= LONGEST_NAME) ||
           json_fail(json, node, error, "a mod's name must be 1 to %d bytes long", LONGEST_NAME);
}

// A number is taken as it is spelled, since 1.10 is not 1.1.
static bool read_version(const JsonFile *json, const cJSON *node, char **version, Error *error)
{
    if (!node) return true;
    if (cJSON_IsNumber(node)) {
        const char *spelling = json->text.data + json_value_offset(node);
        *version = string_format("%.*s", (int)strspn(spelling, "0123456789.eE+-"), spelling);
        return true;
    }
    const char *value = "";
    if (!json_read_string(json, node, &value, error)) return false;
    *version = mem_copy_string(value);
    return true;
}

static const char *without_v(const char *version)
{
    version += strspn(version, " ");
    return version + (ascii_lower(*version) == 'v');
}

int version_compare(const char *a, const char *b)
{
    for (a = without_v(a), b = without_v(b);
         isdigit((unsigned char)*a) || isdigit((unsigned char)*b);) {
        const char *sides[] = {a, b};
        unsigned long long numbers[] = {0, 0};
        for (size_t i = 0; i < 2; i++) {
            if (!isdigit((unsigned char)*sides[i])) continue;
            char *end;
            numbers[i] = strtoull(sides[i], &end, 10);
            sides[i] = end + (*end == '.');
        }
        if (numbers[0] != numbers[1]) return COMPARE(numbers[0], numbers[1]);
        a = sides[0];
        b = sides[1];
    }
    return 0;
}

// Takes "1.2" or ">= 1.2", and "" or "*" for any version.
static bool read_least_version(const JsonFile *json, const cJSON *node, Dependency *dependency,
                               Error *error)
{
    char *text = NULL;
    if (cJSON_IsNull(node)) return true;
    if (!read_version(json, node, &text, error)) return false;
    const char *least = text + strspn(text, " ");
    if (string_starts_with(least, ">=")) least += 2 + strspn(least + 2, " ");
    bool any = !*least || strcmp(least, "*") == 0;
    bool ok =
        any || isdigit((unsigned char)*without_v(least)) ||
        json_fail(json, node, error,
                  "'%.100s' is not a version; give the earliest that will do, as in \"1.2\"", text);
    if (ok && !any) dependency->least_version = mem_copy_string(least);
    free(text);
    return ok;
}

static bool read_dependencies(Candidate *candidate, const JsonFile *json, Error *error)
{
    const cJSON *list = json_member(json->root, "dependencies");
    if (list && !cJSON_IsArray(list) && !cJSON_IsObject(list))
        return json_fail(json, list, error,
                         "\"dependencies\" must be an array of names, or an object that gives each "
                         "name its earliest version, not %s",
                         json_kind(list));
    JSON_EACH (item, list) {
        if (!item->string && !cJSON_IsString(item))
            return json_fail(json, item, error, "a dependency must be a mod's name, not %s",
                             json_kind(item));
        if (candidate->dependencies.count == MOST_DEPENDENCIES)
            return json_fail(json, item, error, "too many dependencies (the limit is %d)",
                             MOST_DEPENDENCIES);
        const char *name = item->string ? item->string : item->valuestring;
        Dependency dependency = {0};
        if (!check_name(json, item, name, error) ||
            (item->string && !read_least_version(json, item, &dependency, error)))
            return false;
        dependency.name = mem_copy_string(name);
        json_locate(json, item, &dependency.where);
        ARRAY_PUSH(candidate->dependencies, dependency);
    }
    return true;
}

// Other keys are allowed, for mod managers and later engines. A likely slip is worth a warning.
static void note_slips(ModLoader *loader, const JsonFile *json)
{
    for (size_t i = 0; i < COUNT_OF(MANIFEST_KEYS); i++) {
        if (cJSON_GetObjectItemCaseSensitive(json->root, MANIFEST_KEYS[i])) continue;
        JSON_EACH (member, json->root) {
            Suggestion suggestion = suggestion_for(member->string);
            suggestion_offer(&suggestion, MANIFEST_KEYS[i]);
            if (!*suggestion.best) continue;
            Error error;
            json_fail(json, member, &error, "unknown key '%.100s' is ignored", member->string);
            error_suggest(&error, &suggestion);
            loader_note(loader, MOD_WARNING, &error);
            break;
        }
    }
}

bool mod_read_manifest(ModLoader *loader, Candidate *candidate, const JsonFile *json, Error *error)
{
    Mod *mod = &candidate->mounted->mod;
    const cJSON *name_node = json_member(json->root, "name");
    const char *name = NULL;
    if (!json_read_string(json, name_node, &name, error) ||
        (name && !check_name(json, name_node, name, error)))
        return false;
    if (name) {
        free(mod->name);
        mod->name = mem_copy_string(name);
        candidate->declares_name = true;
    }
    note_slips(loader, json);
    return read_version(json, json_member(json->root, "version"), &mod->version, error) &&
           read_text(json, "title", &mod->title, error) &&
           read_text(json, "author", &mod->author, error) &&
           read_text(json, "description", &mod->description, error) &&
           read_text(json, "game_id", &candidate->game_id, error) &&
           read_dependencies(candidate, json, error);
}

// A mod often starts from a copy of the game's file, so what it leaves as it was is no fault.
static void note_refused_settings(ModLoader *loader, const JsonFile *json)
{
    enum { MOST_NOTED = 20 };
    int noted = 0;
    JSON_EACH (member, json->root) {
        const cJSON *original = json_member(loader->config->game.root, member->string);
        if (config_mod_may_set(member->string) || cJSON_Compare(member, original, true)) continue;
        Error error;
        json_fail(json, member, &error, "a mod cannot set '%.100s', so it is ignored",
                  member->string);
        loader_note(loader, MOD_WARNING, &error);
        if (++noted == MOST_NOTED) return;
    }
}

bool mod_read_settings(ModLoader *loader, MountedMod *mounted, Error *error)
{
    Mod *mod = &mounted->mod;
    if (!mod_read_json(loader, &mounted->layer, "game.config", &mod->game_config, error) ||
        !mod_read_json(loader, &mounted->layer, "rendering.config", &mod->rendering_config, error))
        return false;
    note_refused_settings(loader, &mod->game_config);

    Config trial = config_default();
    JsonAudit quiet = {0};
    mod->rendering_config.audit = &quiet;
    bool ok = config_read_mod(&trial, mod, error);
    mod->rendering_config.audit = NULL;
    for (size_t i = 0; i < quiet.warnings.count; i++)
        loader_note(loader, MOD_REMARK, &quiet.warnings.items[i]); // A run prints these itself.
    json_audit_free(&quiet);
    return ok;
}
