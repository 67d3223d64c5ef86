// Finding a sheet and its image, and the arithmetic of grids. aseprite.c reads the file.
#include "assets/sheet.h"

#include <string.h>

static int cells_along(int side, int cell, SheetGrid grid)
{
    return MAX(side - 2 * grid.margin + grid.spacing, 0) / (cell + grid.spacing);
}

int sheet_grid_count(SheetGrid grid, int width, int height)
{
    return cells_along(width, grid.frame_width, grid) *
           cells_along(height, grid.frame_height, grid);
}

SheetFrame sheet_grid_frame(SheetGrid grid, int width, int index)
{
    int columns = MAX(cells_along(width, grid.frame_width, grid), 1);
    return (SheetFrame){.x = grid.margin + index % columns * (grid.frame_width + grid.spacing),
                        .y = grid.margin + index / columns * (grid.frame_height + grid.spacing),
                        .w = grid.frame_width,
                        .h = grid.frame_height,
                        .full_w = grid.frame_width,
                        .full_h = grid.frame_height};
}

static const char *last_part(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, "/\\"));)
        path = separator + 1;
    return path;
}

static bool find_beside(const Vfs *vfs, const AssetFile *sheet, const char *name, AssetFile *image,
                        Error *error)
{
    int folder_length = (int)(last_part(sheet->name) - sheet->name);
    char *path = string_format("%.*s%s", folder_length, sheet->name, name);
    bool found = asset_find(vfs, ASSET_IMAGE, path, image, error);
    free(path);
    return found;
}

// The path in the file may be one on the artist's computer, or from before both were renamed.
static bool find_image(Sheet *sheet, const Vfs *vfs, const AssetFile *file, Error *error)
{
    const char *own = last_part(file->name), *given = sheet->image ? sheet->image : own;
    AssetFile image;
    if (!find_beside(vfs, file, given, &image, NULL) &&
        !find_beside(vfs, file, last_part(given), &image, NULL) &&
        !find_beside(vfs, file, own, &image, NULL)) {
        Error cause;
        find_beside(vfs, file, last_part(given), &image, &cause);
        return error_set(error, "meta.image: %s", cause.message);
    }
    // With its extension, since another format of the same name may be preferred.
    sheet->image = arena_copy_string(&sheet->memory, strchr(image.path, '/') + 1);
    return true;
}

bool sheet_load(Sheet *sheet, const Vfs *vfs, const char *name, Error *error)
{
    *sheet = (Sheet){0};
    AssetFile file;
    JsonFile json;
    if (!asset_find_in(vfs, "images", ".json", name, &file, error) ||
        !asset_read_json(vfs, file.path, &json, error))
        return false;
    bool ok = sheet_parse(sheet, &json, error);
    if (ok && !find_image(sheet, vfs, &file, error)) {
        const cJSON *image = json_member(json_member(json.root, "meta"), "image");
        ok = json_locate(&json, image ? image : json.root, error);
        sheet_free(sheet);
    }
    json_free(&json);
    return ok;
}

void sheet_free(Sheet *sheet)
{
    arena_free(&sheet->memory);
    *sheet = (Sheet){0};
}

bool sheet_check_image(const Sheet *sheet, int width, int height, Error *error)
{
    for (int i = 0; i < sheet->frame_count; i++) {
        if (sheet_frame_fits(&sheet->frames[i], width, height)) continue;
        error_set(error, "frames[%d].frame lies outside %s, which is %dx%d; export both again", i,
                  sheet->image, width, height);
        return error_locate_file(error, sheet->path);
    }
    return true;
}
