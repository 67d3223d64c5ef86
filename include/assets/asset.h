// From the names that a game uses ("hero", "ui/Hero.png") to its files, and caches of what they
// hold.
#pragma once

#include "assets/vfs.h"
#include "base/json.h"
#include "base/map.h"

typedef enum {
    ASSET_SCENE,
    ASSET_TEMPLATE,
    ASSET_SCRIPT,
    ASSET_IMAGE,
    ASSET_FONT,
    ASSET_AUDIO,
} AssetKind;

// Owns no memory, so it is safe to raise a Lua error while holding one.
typedef struct {
    char name[512]; // The file's own spelling, with no kind folder and no extension.
    char path[600]; // In the Vfs.
} AssetFile;

// A name may carry its extension or a subfolder, and may differ from the file in letter case. The
// error for a missing file suggests the nearest name; `error` may be NULL, to spare that search.
bool asset_find(const Vfs *vfs, AssetKind kind, const char *name, AssetFile *file, Error *error);

// The same for a kind that a game defines. `extension` has its point.
bool asset_find_in(const Vfs *vfs, const char *folder, const char *extension, const char *name,
                   AssetFile *file, Error *error);

const char *asset_folder(AssetKind kind);

// Appends the names of a kind's files.
void asset_list(const Vfs *vfs, AssetKind kind, bool recursive, StringList *names);

bool asset_read_json(const Vfs *vfs, const char *path, JsonFile *json, Error *error);
bool asset_audit_json(const Vfs *vfs, const char *path, JsonFile *json, JsonAudit *audit,
                      Error *error); // See base/json_audit.h.

// Reads an image, font or sound. Refuses a file that is something else, saying what it really is.
bool asset_read_media(const Vfs *vfs, AssetKind kind, const char *path, Bytes *bytes, Error *error);

// Places an error in a file of the game, unless it has a place already. Returns false.
bool asset_locate(const Vfs *vfs, const char *path, Error *error);

// Loads each file of one kind once, however its name is spelled. Set the fields down to `release`,
// with `load`, the three that follow it, or both.
typedef struct {
    const Vfs *vfs;
    AssetKind kind;
    void *context;
    void *(*load)(void *context, const AssetFile *file, Error *error);
    // Loading in two steps, of which the first is safe on any thread. Its result goes to one of the
    // other two, which takes it over.
    void *(*decode)(const void *context, const AssetFile *file, Error *error);
    void *(*finish)(void *context, const AssetFile *file, void *decoded, Error *error);
    void (*discard)(void *decoded);
    void (*release)(void *asset);

    Map by_path; // Owns the entries.
    Map by_name;
    uint32_t revision; // Counts the loads.
    Map failures; // Errors by name: a script may ask for a missing file a thousand times a frame.
    ARRAY(struct CacheEntry *) retired; // Unloaded, but perhaps still pointed to.
} AssetCache;

// Even if the asset is unloaded, the result stays good until asset_cache_collect.
void *asset_cache_get(AssetCache *cache, const char *name, Error *error);
void asset_cache_free(AssetCache *cache);

// As asset_find, but a name that is in use still means its file if that has since been deleted.
bool asset_cache_find(const AssetCache *cache, const char *name, AssetFile *file, Error *error);
bool asset_cache_has(const AssetCache *cache, const char *path);

// Loads the file afresh; on failure what was loaded before stays. `decoded` is from the cache's
// `decode`, or NULL to do that now.
bool asset_cache_load(AssetCache *cache, const AssetFile *file, void *decoded, Error *error);
void asset_cache_unload(AssetCache *cache, const char *path);

// Releases the assets that were unloaded, but for those whose address is a key of `in_use`.
void asset_cache_collect(AssetCache *cache, const Map *in_use);
