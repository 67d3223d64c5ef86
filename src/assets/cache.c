#include <string.h>

#include "assets/asset.h"

enum { REMEMBERED_FAILURES = 256 };

static void *load(AssetCache *cache, const char *name, Error *error)
{
    AssetFile file;
    if (!asset_find(cache->vfs, cache->kind, name, &file, error)) return NULL;
    void *asset = map_get(&cache->by_path, file.path);
    if (asset) return asset;
    asset = cache->load(cache->context, &file, error);
    if (asset)
        map_put(&cache->by_path, file.path, asset);
    else
        asset_locate(cache->vfs, file.path, error);
    return asset;
}

void *asset_cache_get(AssetCache *cache, const char *name, Error *error)
{
    void *asset = map_get(&cache->by_name, name);
    if (asset) return asset;
    const Error *failure = map_get(&cache->failures, name);
    if (failure) {
        *error = *failure;
        return NULL;
    }

    asset = load(cache, name, error);
    if (asset) {
        map_put(&cache->by_name, name, asset);
        return asset;
    }
    if (cache->failures.count >= REMEMBERED_FAILURES) map_free(&cache->failures, free);
    map_put(&cache->failures, name, memcpy(mem_alloc(sizeof *error), error, sizeof *error));
    return NULL;
}

void asset_cache_free(AssetCache *cache)
{
    map_free(&cache->failures, free);
    map_free(&cache->by_name, NULL);
    map_free(&cache->by_path, cache->release);
}
