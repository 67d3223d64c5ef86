// game.config, rendering.config and input.config, by way of the engine's own readers.
#include <string.h>

#include "input/actions.h"
#include "names.h"
#include "render/canvases.h"
#include "render/window_icon.h"

static const char GAME[] = "game.config", RENDERING[] = "rendering.config",
                  INPUT[] = "input.config";

// An absent config may be there as "rendering.config.txt" or "renderng.config".
static void note_misnamed(Checker *checker, const char *name)
{
    Suggestion suggestion = suggestion_for(name);
    suggestion.distance = 3;
    StringList paths = {0};
    vfs_list(checker->vfs, "", false, &paths);
    char *with_txt = string_format("%s.txt", name);
    for (size_t i = 0; i < paths.count; i++)
        if (!string_equal_folded(paths.items[i], with_txt))
            suggestion_offer(&suggestion, paths.items[i]);
    char *found = vfs_find(checker->vfs, *suggestion.best ? suggestion.best : with_txt);
    if (found)
        note(checker, minor_site(checker_file(checker, found), 0),
             "the engine does not read this file; did you mean to name it '%s'?", name);
    free(found);
    free(with_txt);
    string_list_free(&paths);
}

// NULL unless the file is there and holds an object.
static GameFile *read_config(Checker *checker, const char *name, bool *absent)
{
    char *path = vfs_find(checker->vfs, name);
    if ((*absent = !path)) {
        note_misnamed(checker, name);
        return NULL;
    }
    GameFile *file = checker_file(checker, path);
    free(path);
    file->vital = true;
    if (strcmp(file->path, name) != 0)
        note(checker, minor_site(file, 0), "this file's name differs in letter case; name it '%s'",
             name);
    if (!json_file_read(checker, file, HARM_BREAKS)) return NULL;
    Error error;
    if (json_expect_object(&file->json, file->json.root, name, &error)) return file;
    note_error(checker, file, HARM_BREAKS, &error);
    return NULL;
}

static bool read_game(Checker *checker, const JsonFile *json, Error *error)
{
    checker->config.game = *json;
    return config_read_game(&checker->config, checker->vfs, error);
}

static bool read_rendering(Checker *checker, const JsonFile *json, Error *error)
{
    checker->config.rendering = *json;
    return config_read_rendering(&checker->config, error);
}

static bool read_input(Checker *checker, const JsonFile *json, Error *error)
{
    return actions_read(&checker->game->input, json, &checker->game->key_names, error);
}

void check_configs(Checker *checker)
{
    bool absent;
    GameFile *game = checker->game_config = read_config(checker, GAME, &absent);
    if (game) {
        if (!json_member(game->json.root, "initial_scene"))
            note(checker, json_site(game, game->json.root, HARM_BREAKS),
                 "initial_scene unspecified; name the first scene, as in \"initial_scene\": "
                 "\"main\"");
        json_audit_watch(&game->json);
        json_file_try(checker, game, HARM_BREAKS, read_game);
    } else if (absent) {
        GameFile *missing = checker_file(checker, GAME);
        missing->vital = true;
        note(checker, (Site){.file = missing, .harm = HARM_BREAKS},
             "%s/game.config missing; it must at least name the \"initial_scene\"",
             vfs_root(checker->vfs));
    }
    GameFile *rendering = checker->rendering_config = read_config(checker, RENDERING, &absent);
    if (!rendering) return;
    json_audit_watch(&rendering->json);
    json_file_try(checker, rendering, HARM_BREAKS, read_rendering);
}

static void learn_canvases(Checker *checker, const JsonFile *rendering)
{
    JSON_EACH (entry, json_member(rendering->root, "canvases"))
        if (entry->string) set_add(&checker->habits.canvases, entry->string);
}

void check_declared_canvases(Checker *checker)
{
    learn_canvases(checker, &checker->config.rendering);
    for (size_t i = 0; i < mods_count(checker->vfs); i++)
        learn_canvases(checker, &mods_get(checker->vfs, i)->rendering_config);
    Error error;
    if (canvases_create_declared(&checker->game->renderer, &error)) return;
    GameFile *file = checker->rendering_config;
    note_error(checker, file ? file : checker_file(checker, GAME), HARM_BREAKS, &error);
}

void check_input_config(Checker *checker)
{
    bool absent;
    GameFile *file = read_config(checker, INPUT, &absent);
    Error error;
    read_input(checker, &(JsonFile){0}, &error);
    checker->actions_known = file ? json_file_try(checker, file, HARM_BREAKS, read_input) : absent;
}

void check_first_scene(Checker *checker)
{
    const cJSON *name = checker->config.initial_scene;
    if (cJSON_IsString(name) &&
        find_named_file(checker, json_site(checker->game_config, name, HARM_BREAKS), ASSET_SCENE,
                        name->valuestring))
        return;
    // With no start to trace from, any scene may be in use.
    for (size_t i = 0; i < checker->by_name[ASSET_SCENE].capacity; i++) {
        GameFile *scene = checker->by_name[ASSET_SCENE].entries[i].value;
        if (scene) scene->vital = true;
    }
}

void check_icon(Checker *checker)
{
    Error error;
    const char *name = checker->config.icon;
    if (!name || window_icon_set(NULL, checker->vfs, name, &error)) return;
    GameFile *file = checker->game_config;
    note(checker, json_site(file, json_member(file->json.root, "game_icon"), HARM_MINOR),
         "the window will have no icon: %s", error.message);
}

// A reader that is given an empty object asks for each of its keys.
static void learn_keys(Checker *checker, const char *name, JsonReader reader, Map *homes)
{
    JsonFile json;
    JsonAudit audit = {0};
    Error error;
    Config config = checker->config;
    if (json_parse_audited(&json, name, (Bytes){mem_copy_string("{}"), 2}, 1, &audit, &error)) {
        json_audit_watch(&json);
        reader(checker, &json, &error);
    }
    checker->config = config;
    for (size_t i = 0; i < audit.questions.count; i++)
        map_put(homes, audit.questions.items[i].name, (void *)name);
    json_free(&json);
    json_audit_free(&audit);
}

void check_config_keys(Checker *checker)
{
    Map homes = {0};
    learn_keys(checker, GAME, read_game, &homes);
    learn_keys(checker, RENDERING, read_rendering, &homes);
    if (checker->game_config) json_file_note_unread(checker, checker->game_config, &homes);
    if (checker->rendering_config)
        json_file_note_unread(checker, checker->rendering_config, &homes);
    map_free(&homes, NULL);
}
