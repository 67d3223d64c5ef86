#include <stdio.h>
#include <string.h>

#include "assets/asset.h"

enum { REMEMBERED_FAILURES = 256 };

typedef struct CacheEntry {
    void *asset;
    bool lent;                 // Its address has been given out.
    ARRAY(const char *) names; // Its keys in `by_name`.
    char *name, *path;         // Of its file.
} CacheEntry;

static void free_entry(const AssetCache *cache, CacheEntry *entry)
{
    if (cache->release) cache->release(entry->asset);
    ARRAY_FREE(entry->names);
    free(entry->name);
    free(entry->path);
    free(entry);
}

static void *load(const AssetCache *cache, const AssetFile *file, void *decoded, Error *error)
{
    if (cache->load && !decoded) return cache->load(cache->context, file, error);
    if (!decoded) decoded = cache->decode(cache->context, file, error);
    return decoded ? cache->finish(cache->context, file, decoded, error) : NULL;
}

static CacheEntry *add(AssetCache *cache, const AssetFile *file, void *decoded, Error *error)
{
    void *asset = load(cache, file, decoded, error);
    if (!asset) {
        asset_locate(cache->vfs, file->path, error);
        return NULL;
    }
    asset_cache_unload(cache, file->path);
    CacheEntry *entry = mem_alloc(sizeof *entry);
    *entry = (CacheEntry){
        .asset = asset, .name = mem_copy_string(file->name), .path = mem_copy_string(file->path)};
    map_put(&cache->by_path, file->path, entry);
    cache->revision++;
    return entry;
}

static bool can_open(const Vfs *vfs, const char *path)
{
    FILE *stream = vfs_open_stream(vfs, path);
    if (stream) fclose(stream);
    return stream != NULL;
}

static CacheEntry *learn_name(AssetCache *cache, const char *name, Error *error)
{
    const Error *failure = map_get(&cache->failures, name);
    if (failure) {
        *error = *failure;
        return NULL;
    }

    AssetFile file;
    CacheEntry *entry = NULL;
    if (asset_find(cache->vfs, cache->kind, name, &file, error)) {
        entry = map_get(&cache->by_path, file.path);
        if (!entry) entry = add(cache, &file, NULL, error);
        if (!entry && !can_open(cache->vfs, file.path)) return NULL; // That may pass.
    }
    if (entry) {
        ARRAY_PUSH(entry->names, map_put(&cache->by_name, name, entry));
        return entry;
    }
    if (cache->failures.count >= REMEMBERED_FAILURES) map_free(&cache->failures, free);
    free(map_get(&cache->failures, name)); // A `load` that runs scripts may have got here first.
    map_put(&cache->failures, name, memcpy(mem_alloc(sizeof *error), error, sizeof *error));
    return NULL;
}

void *asset_cache_get(AssetCache *cache, const char *name, Error *error)
{
    CacheEntry *entry = map_get(&cache->by_name, name);
    if (!entry && !(entry = learn_name(cache, name, error))) return NULL;
    entry->lent = true;
    return entry->asset;
}

bool asset_cache_find(const AssetCache *cache, const char *name, AssetFile *file, Error *error)
{
    const CacheEntry *entry = map_get(&cache->by_name, name);
    if (!entry) return asset_find(cache->vfs, cache->kind, name, file, error);
    snprintf(file->name, sizeof file->name, "%s", entry->name);
    snprintf(file->path, sizeof file->path, "%s", entry->path);
    return true;
}

bool asset_cache_has(const AssetCache *cache, const char *path)
{
    return map_get(&cache->by_path, path) != NULL;
}

bool asset_cache_load(AssetCache *cache, const AssetFile *file, void *decoded, Error *error)
{
    if (!add(cache, file, decoded, error)) return false;
    map_free(&cache->failures, free); // Some may have been about this file.
    return true;
}

void asset_cache_unload(AssetCache *cache, const char *path)
{
    CacheEntry *entry = map_get(&cache->by_path, path);
    if (!entry) return;
    map_remove(&cache->by_path, path);
    for (size_t i = 0; i < entry->names.count; i++)
        map_remove(&cache->by_name, entry->names.items[i]);
    if (entry->lent)
        ARRAY_PUSH(cache->retired, entry);
    else
        free_entry(cache, entry);
}

void asset_cache_collect(AssetCache *cache, const Map *in_use)
{
    size_t kept = 0;
    for (size_t i = 0; i < cache->retired.count; i++) {
        CacheEntry *entry = cache->retired.items[i];
        if (map_get_id(in_use, (uintptr_t)entry->asset))
            cache->retired.items[kept++] = entry;
        else
            free_entry(cache, entry);
    }
    cache->retired.count = kept;
}

void asset_cache_free(AssetCache *cache)
{
    for (size_t i = 0; i < cache->by_path.capacity; i++)
        if (cache->by_path.entries[i].value) free_entry(cache, cache->by_path.entries[i].value);
    for (size_t i = 0; i < cache->retired.count; i++)
        free_entry(cache, cache->retired.items[i]);
    ARRAY_FREE(cache->retired);
    map_free(&cache->failures, free);
    map_free(&cache->by_name, NULL);
    map_free(&cache->by_path, NULL);
}
