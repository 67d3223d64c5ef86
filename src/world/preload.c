#include "world/preload.h"

#include "platform/background.h"
#include "platform/system.h"
#include "shelf.h"
#include "world/callbacks.h"
#include "world/game.h"

// How long a frame goes on taking in assets that are ready.
#define TIME_PER_FRAME (4 * NANOSECONDS_PER_MILLISECOND)

typedef struct {
    BackgroundJob job; // First, so that the job is the request.
    Link in_queue;
    char *key; // In `wanted`. NULL once the request is cancelled.
    Shelf *shelf;
    AssetFile file;
    void
        *decoded; // NULL after a failure, and for a Lua value, which only the main thread can make.
} Request;

struct Preloader {
    Background *background;
    List queue;
    Map wanted; // The requests, by kind and path.
    PreloadProgress progress;
};

static void decode(BackgroundJob *job)
{
    Request *request = (Request *)job;
    const AssetCache *cache = request->shelf->cache;
    Error ignored; // Trying again on arrival gives it.
    if (cache) request->decoded = cache->decode(cache->context, &request->file, &ignored);
}

static char *key_for(const Shelf *shelf, const char *path)
{
    return string_format("%s//%s", shelf->name, path);
}

static void enqueue(lua_State *L, Shelf *shelf, const AssetFile *file)
{
    AssetStore *store = asset_store_of(L);
    if (!store->preloader) {
        store->preloader = mem_alloc(sizeof *store->preloader);
        store->preloader->background = background_create();
    }
    Preloader *preloader = store->preloader;
    char *key = key_for(shelf, file->path);
    if (map_get(&preloader->wanted, key)) {
        free(key);
        return;
    }
    if (!preloader->queue.first) preloader->progress = (PreloadProgress){0};
    preloader->progress.total++;
    Request *request = mem_alloc(sizeof *request);
    *request = (Request){.job.run = decode, .key = key, .shelf = shelf, .file = *file};
    map_put(&preloader->wanted, key, request);
    list_append(&preloader->queue, &request->in_queue);
    background_submit(preloader->background, &request->job);
}

static void cancel(Preloader *preloader, Request *request)
{
    if (request->key) map_remove(&preloader->wanted, request->key);
    free(request->key);
    request->key = NULL;
}

static void remove_request(Preloader *preloader, Request *request)
{
    background_withdraw(preloader->background, &request->job);
    if (request->decoded) request->shelf->cache->discard(request->decoded);
    cancel(preloader, request);
    list_remove(&preloader->queue, &request->in_queue);
    free(request);
}

static int take_in(lua_State *L)
{
    Request *request = lua_touserdata(L, 1);
    void *decoded = request->decoded;
    request->decoded = NULL;
    shelf_load(L, request->shelf, &request->file, decoded);
    return 0;
}

void preloader_update(lua_State *L, Preloader *preloader)
{
    if (!preloader || !preloader->queue.first) return;
    bool repeatable = game_of(L)->repeatable;
    Nanoseconds deadline = clock_now() + TIME_PER_FRAME;
    for (Link *link = preloader->queue.first; link;) {
        Request *request = LIST_ITEM(link, Request, in_queue);
        if (!repeatable && !background_is_done(preloader->background, &request->job)) return;
        background_wait(preloader->background, &request->job);
        if (request->key && !shelf_has(request->shelf, request->file.path)) {
            lua_pushcfunction(L, take_in);
            lua_pushlightuserdata(L, request);
            callbacks_call_as(L, (Caller){.callback = "<preload>"}, 1);
        }
        link = link->next;
        remove_request(preloader, request);
        preloader->progress.done++;
        if (repeatable || clock_now() >= deadline) return;
    }
}

// The request keeps its place, so that progress never goes back and nothing waits for the worker.
void preloader_cancel(Preloader *preloader, const Shelf *shelf, const char *path)
{
    if (!preloader) return;
    char *key = key_for(shelf, path);
    Request *request = map_get(&preloader->wanted, key);
    if (request) cancel(preloader, request);
    free(key);
}

void preloader_destroy(Preloader *preloader)
{
    if (!preloader) return;
    // From the back, so that the worker finds nothing more to begin.
    for (Link *link = preloader->queue.last, *previous; link; link = previous) {
        previous = link->previous;
        remove_request(preloader, LIST_ITEM(link, Request, in_queue));
    }
    background_destroy(preloader->background);
    map_free(&preloader->wanted, NULL);
    free(preloader);
}

static bool read_names(lua_State *L, const JsonFile *scene, const cJSON *names, bool start,
                       Error *error)
{
    Shelf *shelf = asset_store_shelf(L, names->string, error);
    if (!shelf) return json_locate(scene, names, error);
    if (!cJSON_IsArray(names))
        return json_fail(scene, names, error, "\"%s\" must be an array of names, not %s",
                         names->string, json_kind(names));
    JSON_EACH (name, names) {
        if (!cJSON_IsString(name))
            return json_fail(scene, name, error, "an asset's name must be a string, not %s",
                             json_kind(name));
        if (shelf_has_built_in(L, shelf, name->valuestring)) continue;
        AssetFile file;
        if (!shelf_find(L, shelf, name->valuestring, &file, error))
            return json_locate(scene, name, error);
        if (start && !shelf_has(shelf, file.path)) enqueue(L, shelf, &file);
    }
    return true;
}

static bool read_list(lua_State *L, const JsonFile *scene, bool start, Error *error)
{
    const cJSON *list = json_member(scene->root, "preload");
    if (list && !json_expect_object(scene, list, "\"preload\"", error)) return false;
    JSON_EACH (names, list)
        if (!cJSON_IsNull(names) && !read_names(L, scene, names, start, error)) return false;
    return true;
}

bool preload_check(lua_State *L, const JsonFile *scene, Error *error)
{
    return read_list(L, scene, false, error);
}

void preload_start(lua_State *L, const JsonFile *scene)
{
    Error error;
    if (!read_list(L, scene, true, &error)) report(&error); // A file has gone since the check.
}

static bool preload_file(lua_State *L, const char *path, Error *error)
{
    JsonFile scene;
    if (!asset_read_json(game_of(L)->vfs, path, &scene, error)) return false;
    bool ok =
        json_expect_object(&scene, scene.root, "a scene", error) && preload_check(L, &scene, error);
    if (ok) preload_start(L, &scene);
    json_free(&scene);
    return ok;
}

bool preload_scene(lua_State *L, const char *name, Error *error)
{
    const Vfs *vfs = game_of(L)->vfs;
    AssetFile file;
    if (!asset_find(vfs, ASSET_SCENE, name, &file, error) || !preload_file(L, file.path, error))
        return false;
    StringList additions = {0};
    mods_list_additions(vfs, file.name, &additions);
    bool ok = true;
    for (size_t i = 0; ok && i < additions.count; i++)
        ok = preload_file(L, additions.items[i], error);
    string_list_free(&additions);
    return ok;
}

PreloadProgress preload_progress(lua_State *L)
{
    const Preloader *preloader = asset_store_of(L)->preloader;
    return preloader ? preloader->progress : (PreloadProgress){0};
}
