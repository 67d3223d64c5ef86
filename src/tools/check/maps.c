// Tiled maps, and the templates that their objects name.
#include <string.h>

#include "actors.h"
#include "components/components.h"

void check_map_name(Checker *checker, Site site, const char *name)
{
    AssetFile asset;
    if (!tiled_find(checker->vfs, name, &asset, NULL)) return; // The property has refused it.
    note_letter_case(checker, site, name, asset.path);
    files_tie(site.file, checker_file(checker, asset.path), TIE_USES);
}

// Any class is allowed, so only one that is nearly a template's name, and that no script knows, is
// worth a word. Returns the template, or NULL.
static GameFile *check_class(Checker *checker, GameFile *file, const MapObject *object)
{
    const char *name = object->class_name;
    AssetFile asset;
    if (asset_find(checker->vfs, ASSET_TEMPLATE, name, &asset, NULL)) {
        GameFile *template = checker_file(checker, asset.path);
        files_tie(file, template, TIE_USES);
        return template;
    }
    if (set_has(&checker->habits.strings, name) || notes_are_full(file, HARM_MINOR)) return NULL;
    Suggestion suggestion = suggestion_for(name);
    suggestion_offer_keys(&suggestion, &checker->by_name[ASSET_TEMPLATE]);
    if (*suggestion.best)
        note_suggesting(checker, minor_site(file, 0), &suggestion, "add the template",
                        "object %d will not become an actor, as there is no template '%.100s'",
                        (int)object->id, name);
    return NULL;
}

static void check_map(Checker *checker, GameFile *file)
{
    Error error;
    TiledMap *map = tiled_load(checker->vfs, &checker->game->renderer, file->path, &error);
    if (!map) {
        note_error(checker, file, HARM_MINOR, &error);
        return;
    }
    Map classes = {0}, templates = {0};
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        const char *name = object->class_name;
        if (!*name) continue;
        GameFile *template = set_has(&classes, name) ? map_get(&templates, name)
                                                     : check_class(checker, file, object);
        set_add(&classes, name);
        if (!template) continue;
        map_put(&templates, name, template);
        check_map_overrides(checker, file, object, template);
    }
    map_free(&classes, NULL);
    map_free(&templates, NULL);
    tiled_destroy(map);
}

// Tilesets and other data may lie among the maps.
static bool is_map(const Checker *checker, const char *path)
{
    if (!string_ends_with_folded(path, ".json"))
        return string_ends_with_folded(path, ".tmx") || string_ends_with_folded(path, ".tmj");
    JsonFile json = {0};
    Error error;
    const bool has_layers = asset_read_json(checker->vfs, path, &json, &error) &&
                            json_member(json.root, "layers") && json_member(json.root, "tilesets");
    json_free(&json);
    return has_layers;
}

// A game with no Tilemap may read its maps in a way of its own.
void check_maps(Checker *checker)
{
    if (!set_has(&checker->natives_in_use, TILEMAP_TYPE.name)) return;
    StringList names = {0};
    vfs_list(checker->vfs, MAPS_FOLDER, true, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = string_format(MAPS_FOLDER "/%s", names.items[i]);
        if (is_map(checker, path)) {
            GameFile *file = checker_file(checker, path);
            check_map(checker, file);
            // A script may work out the name of the next map.
            files_tie(checker_file(checker, "game.config"), file, TIE_USES);
        }
        free(path);
    }
    string_list_free(&names);
}
