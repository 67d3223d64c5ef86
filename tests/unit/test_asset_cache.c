// Which failures a cache remembers.
#include <sys/resource.h>

#include "assets/asset.h"
#include "scratch_folder.h"

// Any file loads, but for an empty one.
static void *load(void *context, const AssetFile *file, Error *error)
{
    Bytes bytes;
    if (!vfs_read(context, file->path, &bytes, error)) return NULL;
    if (bytes.size) return bytes.data;
    free(bytes.data);
    error_set(error, "empty");
    return NULL;
}

static AssetCache cache_of_scene(const char *contents)
{
    write_file("game/scenes/a.scene", contents);
    Error error;
    Vfs *vfs = vfs_open("game", false, &error);
    return (AssetCache){
        .vfs = vfs, .kind = ASSET_SCENE, .context = vfs, .load = load, .release = free};
}

static void close_cache(AssetCache *cache)
{
    asset_cache_free(cache);
    vfs_close(cache->context);
}

TEST(a_damaged_file_is_not_read_again_until_it_is_asked_for_afresh)
{
    AssetCache cache = cache_of_scene("");
    Error error;
    assert_null(asset_cache_get(&cache, "a", &error));
    write_file("game/scenes/a.scene", "mended");
    assert_null(asset_cache_get(&cache, "a", &error));

    AssetFile file;
    assert_true(asset_cache_find(&cache, "a", &file, &error));
    assert_true(asset_cache_load(&cache, &file, NULL, &error));
    assert_string_equal(asset_cache_get(&cache, "a", &error), "mended");
    close_cache(&cache);
}

TEST(a_file_that_could_not_be_opened_is_tried_again)
{
    AssetCache cache = cache_of_scene("fine");
    Error error;
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, usual.rlim_max}), 0);
    const void *with_no_descriptors = asset_cache_get(&cache, "a", &error);
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &usual), 0);
    assert_null(with_no_descriptors);
    assert_string_equal(asset_cache_get(&cache, "a", &error), "fine");
    close_cache(&cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH_FOLDER(a_damaged_file_is_not_read_again_until_it_is_asked_for_afresh),
        IN_SCRATCH_FOLDER(a_file_that_could_not_be_opened_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
