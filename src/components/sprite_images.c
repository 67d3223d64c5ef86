// The images and sheets that sprites use, and keeping up with their being reloaded.
#include <string.h>

#include "sprite_parts.h"

static void resize(lua_State *L, SpriteImage *image, int width, int height)
{
    image->width = width;
    image->height = height;
    const Pool *components = &world_of(L)->components;
    for (uint32_t i = 0; i < components->slot_count; i++) {
        const Component *component = pool_at(components, i);
        if (!component || component->gone || component->type->native != &SPRITE_RENDERER_TYPE)
            continue;
        SpriteRenderer *sprite = component->instance;
        if (sprite->image == image) sprite_changed(sprite);
    }
}

const Image *sprite_image_load(lua_State *L, SpriteImage *image, Error *error)
{
    const Image *loaded = images_get(game_of(L)->renderer.images, image->name, error);
    if (!loaded) return NULL;
    image->version += loaded != image->image;
    image->image = loaded;
    image->reported = false;
    if (loaded->region.w != image->width || loaded->region.h != image->height)
        resize(L, image, loaded->region.w, loaded->region.h);
    return loaded;
}

SpriteImage *sprite_image_named(lua_State *L, const char *name, Error *error)
{
    Sprites *sprites = sprites_of(L);
    SpriteImage *image = map_get(&sprites->images, name);
    if (image) return sprite_image_load(L, image, error) ? image : NULL;

    Images *images = game_of(L)->renderer.images;
    const Image *loaded = images_get(images, name, error);
    if (!loaded) return NULL;
    image = mem_alloc(sizeof *image);
    *image = (SpriteImage){.width = loaded->region.w, .height = loaded->region.h, .image = loaded};
    AssetFile file;
    bool has_file = asset_cache_find(images_cache(images), name, &file, NULL); // Not a canvas.
    image->path = mem_copy_string(has_file ? file.path : "");
    image->name = map_put(&sprites->images, name, image);
    return image;
}

SpriteImage *sprite_image_expected(lua_State *L, const char *name, Size size)
{
    Map *images = &sprites_of(L)->images;
    Error ignored;
    sprite_image_named(L, name, &ignored);
    SpriteImage *image = map_get(images, name);
    if (image) return image;
    image = mem_alloc(sizeof *image);
    *image = (SpriteImage){.width = size.width, .height = size.height, .path = mem_copy_string("")};
    image->name = map_put(images, name, image);
    return image;
}

// An image that was only unloaded is left so, until a sprite of it is in view.
void sprite_images_review(lua_State *L, Sprites *sprites)
{
    const AssetCache *cache = images_cache(game_of(L)->renderer.images);
    if (cache->revision == sprites->image_revision) return;
    sprites->image_revision = cache->revision;
    for (size_t i = 0; i < sprites->images.capacity; i++) {
        SpriteImage *image = sprites->images.entries[i].value;
        Error ignored;
        if (image && asset_cache_has(cache, image->path))
            sprite_image_load(L, image, &ignored);
        else if (image && image->path[0])
            image->image = NULL; // The next one may have the same address.
    }
}

static bool read_sheet(lua_State *L, const char *name, LoadedSheet *loaded, Error *error)
{
    Sheet sheet;
    if (!sheet_load(&sheet, game_of(L)->vfs, name, error)) return false;
    AssetFile file;
    // Sprites, and so the draw log and saved scenes, know an image without its extension.
    bool plain = asset_find(game_of(L)->vfs, ASSET_IMAGE, sheet.image, &file, NULL);
    AssetFile preferred;
    plain = plain && asset_find(game_of(L)->vfs, ASSET_IMAGE, file.name, &preferred, NULL) &&
            strcmp(preferred.path, file.path) == 0;
    SpriteImage *image = sprite_image_named(L, plain ? file.name : sheet.image, error);
    if (!image || !sheet_check_image(&sheet, image->width, image->height, error)) {
        sheet_free(&sheet);
        return false;
    }
    sheet_free(&loaded->sheet);
    *loaded = (LoadedSheet){loaded->name, sheet, image, image->version};
    return true;
}

LoadedSheet *sprite_sheet_named(lua_State *L, const char *name, Error *error)
{
    Map *sheets = &sprites_of(L)->sheets;
    LoadedSheet *known = map_get(sheets, name), fresh = {0};
    if (known || !read_sheet(L, name, &fresh, error)) return known;
    known = mem_alloc(sizeof *known);
    *known = fresh;
    known->name = map_put(sheets, name, known);
    return known;
}

bool sprite_sheet_refresh(lua_State *L, LoadedSheet *sheet, Error *error)
{
    if (sheet->image_version == sheet->image->version) return true;
    sheet->image_version = sheet->image->version;
    return read_sheet(L, sheet->name, sheet, error);
}

bool sprite_sheets_reload(lua_State *L, const char *path, bool *found, Error *error)
{
    Sprites *sprites = game_of(L)->sprites;
    if (!sprites) return true;
    sprite_images_review(L, sprites); // The sheet's image may have just been reloaded.
    char *shown = vfs_shown_path(game_of(L)->vfs, path);
    bool ok = true;
    for (size_t i = 0; ok && i < sprites->sheets.capacity; i++) {
        LoadedSheet *sheet = sprites->sheets.entries[i].value;
        if (!sheet || strcmp(sheet->sheet.path, shown) != 0) continue;
        Sheet trial;
        *found = true;
        ok = sheet_load(&trial, game_of(L)->vfs, sheet->name, error) &&
             (strcmp(trial.image, sheet->sheet.image) != 0 ||
              sheet_check_image(&trial, sheet->image->width, sheet->image->height, error));
        sheet_free(&trial);
        sheet->image->version += ok; // As if that had been reloaded, which animators look out for.
    }
    free(shown);
    return ok;
}

static void free_image(void *image)
{
    free(((SpriteImage *)image)->path);
    free(image);
}

static void free_sheet(void *sheet)
{
    sheet_free(&((LoadedSheet *)sheet)->sheet);
    free(sheet);
}

void sprite_images_free(Sprites *sprites)
{
    map_free(&sprites->sheets, free_sheet);
    map_free(&sprites->images, free_image);
}
