#include "assets/config.h"

#include <string.h>

#include "assets/game_id.h"
#include "base/json_audit.h"
#include "base/limits.h"
#include "base/number_text.h"

static bool read_int(const JsonFile *file, const char *key, int low, int high, int *value,
                     Error *error)
{
    const cJSON *member = json_member(file->root, key);
    double number = *value;
    if (!json_read_number(file, member, low, high, &number, error)) return false;
    if (number != floor(number))
        return json_fail(file, member, error, "%s must be a whole number, not %s", key,
                         NUMBER_TEXT(number));
    *value = (int)number;
    return true;
}

static bool read_float(const JsonFile *file, const char *key, double low, double high, float *value,
                       Error *error)
{
    double number = *value;
    if (!json_read_number(file, json_member(file->root, key), low, high, &number, error))
        return false;
    *value = (float)number;
    return true;
}

static bool read_channel(const JsonFile *file, const char *key, uint8_t *channel, Error *error)
{
    float value = *channel;
    if (!read_float(file, key, -INFINITY, INFINITY, &value, error)) return false;
    *channel = color_channel(value);
    return true;
}

static bool read_bool(const JsonFile *file, const char *key, bool *value, Error *error)
{
    return json_read_bool(file, json_member(file->root, key), value, error);
}

static bool read_id(Config *config, Error *error)
{
    const cJSON *member = json_member(config->game.root, "game_id");
    if (!json_read_string(&config->game, member, &config->id, error)) return false;
    return !config->id || game_id_check(config->id, error) ||
           json_locate(&config->game, member, error);
}

bool config_mod_may_set(const char *key)
{
    return strcmp(key, "initial_scene") == 0 || strcmp(key, "gravity_x") == 0 ||
           strcmp(key, "gravity_y") == 0;
}

// The keys of config_mod_may_set.
static bool read_moddable(Config *config, const JsonFile *file, Error *error)
{
    const char *scene = NULL;
    config->initial_scene = json_member(file->root, "initial_scene");
    return json_read_string(file, config->initial_scene, &scene, error) &&
           read_float(file, "gravity_x", -1e6, 1e6, &config->gravity.x, error) &&
           read_float(file, "gravity_y", -1e6, 1e6, &config->gravity.y, error);
}

static void read_limits(const JsonFile *file, Vfs *vfs)
{
    const cJSON *object = json_member(file->root, "limits");
    Limits limits = *vfs_limits(vfs);
    Error error;
    if (object && !json_expect_object(file, object, "limits", &error)) {
        json_warn(file, object, &error);
        return;
    }
    JSON_EACH (member, object)
        if (!limits_read(&limits, file, member, vfs_is_trusted(vfs), &error))
            json_warn(file, member, &error);
    vfs_set_limits(vfs, &limits);
}

bool config_read_game(Config *config, Vfs *vfs, Error *error)
{
    const JsonFile *file = &config->game;
    // Only warnings, since a game may have keys of these names for purposes of its own.
    read_limits(file, vfs);
    if (!read_bool(file, "network", &config->network, error)) json_warn(file, file->root, error);
    if (!json_read_string(file, json_member(file->root, "game_icon"), &config->icon, error))
        json_warn(file, file->root, error);
    if (!read_bool(file, "mods_folder", &config->mods_folder, error))
        json_warn(file, file->root, error);
    return read_moddable(config, file, error) &&
           json_read_string(file, json_member(file->root, "game_title"), &config->title, error) &&
           read_id(config, error) &&
           read_int(file, "updates_per_second", 1, 1000, &config->updates_per_second, error);
}

static bool read_image_filter(Config *config, Error *error)
{
    const cJSON *member = json_member(config->rendering.root, "image_filter");
    const char *name = config->smooth_images ? "linear" : "nearest";
    if (!json_read_string(&config->rendering, member, &name, error)) return false;
    config->smooth_images = strcmp(name, "linear") == 0;
    return config->smooth_images || strcmp(name, "nearest") == 0 ||
           json_fail(&config->rendering, member, error,
                     "image_filter must be \"nearest\" or \"linear\", not \"%.100s\"", name);
}

static bool is_side(const cJSON *node)
{
    return cJSON_IsNumber(node) && node->valuedouble >= 1 &&
           node->valuedouble <= LIMIT_IMAGE_SIDE && node->valuedouble == floor(node->valuedouble);
}

// The renderer makes them.
static bool check_canvases(const JsonFile *file, Error *error)
{
    const cJSON *canvases = json_member(file->root, "canvases");
    if (canvases && !json_expect_object(file, canvases, "canvases", error)) return false;
    JSON_EACH (entry, canvases)
        if (!cJSON_IsNull(entry) && !(cJSON_IsArray(entry) && cJSON_GetArraySize(entry) == 2 &&
                                      is_side(entry->child) && is_side(entry->child->next)))
            return json_fail(
                file, entry, error,
                "canvases.%.100s must be [width, height], in whole pixels from 1 to %d",
                entry->string, LIMIT_IMAGE_SIDE);
    return true;
}

bool config_read_rendering(Config *config, Error *error)
{
    const JsonFile *file = &config->rendering;
    // Only a warning, since a game may have a key of this name for a purpose of its own.
    if (!read_int(file, "window_scale", 1, 16, &config->window_scale, error))
        json_warn(file, file->root, error);
    return read_float(file, "pixels_per_unit", 1e-3, 1e6, &config->pixels_per_unit, error) &&
           read_image_filter(config, error) && check_canvases(file, error) &&
           read_int(file, "x_resolution", 1, LIMIT_IMAGE_SIDE, &config->resolution.width, error) &&
           read_int(file, "y_resolution", 1, LIMIT_IMAGE_SIDE, &config->resolution.height, error) &&
           read_channel(file, "clear_color_r", &config->clear_color.r, error) &&
           read_channel(file, "clear_color_g", &config->clear_color.g, error) &&
           read_channel(file, "clear_color_b", &config->clear_color.b, error) &&
           read_float(file, "zoom_factor", 1e-6, 1e6, &config->zoom, error) &&
           read_bool(file, "debug_physics", &config->debug_physics, error) &&
           read_bool(file, "subpixel", &config->subpixel, error) &&
           read_bool(file, "smooth_text", &config->smooth_text, error) &&
           read_bool(file, "integer_scale", &config->integer_scale, error) &&
           read_bool(file, "interpolate", &config->interpolate, error) &&
           read_bool(file, "fullscreen", &config->fullscreen, error);
}

// Leaves `json` empty if the file is not there.
static bool read_file(const Vfs *vfs, const char *name, JsonFile *json, Error *error)
{
    char *path = vfs_find(vfs, name);
    bool ok = !path || (asset_read_json(vfs, path, json, error) &&
                        json_expect_object(json, json->root, name, error));
    free(path);
    return ok;
}

static bool fail_without_config(const Vfs *vfs, Error *error)
{
    Suggestion suggestion = suggestion_for("game.config");
    StringList names = {0};
    vfs_list(vfs, "", false, &names);
    for (size_t i = 0; i < names.count; i++)
        suggestion_offer(&suggestion, names.items[i]);
    string_list_free(&names);

    error_set(error, "%s/game.config missing", vfs_root(vfs));
    error_suggest(error, &suggestion);
    return asset_locate(vfs, "game.config", error);
}

Config config_default(void)
{
    return (Config){
        .title = "",
        .mods_folder = true,
        .updates_per_second = 60,
        .gravity = {0, 9.8f},
        .resolution = {640, 360},
        .clear_color = COLOR_WHITE,
        .window_scale = 1,
        .zoom = 1,
        .pixels_per_unit = 100,
        .smooth_text = true,
    };
}

bool config_read_mod(Config *config, const Mod *mod, Error *error)
{
    Config modded = *config;
    modded.rendering = mod->rendering_config;
    if (!read_moddable(&modded, &mod->game_config, error) || !config_read_rendering(&modded, error))
        return false;
    modded.rendering = config->rendering;
    if (modded.initial_scene)
        modded.mod_with_scene = &mod->game_config;
    else
        modded.initial_scene = config->initial_scene;
    *config = modded;
    return true;
}

void config_peek(Config *config, Vfs *vfs)
{
    *config = config_default();
    Error error;
    if (!read_file(vfs, "game.config", &config->game, &error)) return;
    JsonAudit quiet = {0};
    config->game.audit = &quiet;
    config_read_game(config, vfs, &error);
    config->game.audit = NULL;
    json_audit_free(&quiet);
}

bool config_load(Config *config, Vfs *vfs, Error *error)
{
    *config = config_default();
    if (!read_file(vfs, "game.config", &config->game, error)) return false;
    if (!config->game.root) return fail_without_config(vfs, error);
    bool ok = config_read_game(config, vfs, error) &&
              read_file(vfs, "rendering.config", &config->rendering, error) &&
              config_read_rendering(config, error);
    for (size_t i = 0; ok && i < mods_count(vfs); i++)
        ok = config_read_mod(config, mods_get(vfs, i), error);
    return ok;
}

void config_free(Config *config)
{
    json_free(&config->game);
    json_free(&config->rendering);
}
