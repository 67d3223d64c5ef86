// Sprite sheets: where the frames of an animation lie in an image, by a grid or by the JSON file
// that Aseprite exports.
#pragma once

#include "assets/asset.h"
#include "assets/clip.h"

// In pixels.
typedef struct {
    int x, y, w, h; // In the image.
    // Where that lies in the whole frame, before its transparent edges were trimmed off.
    int left, top, full_w, full_h;
} SheetFrame;

static inline bool sheet_frame_fits(const SheetFrame *frame, int width, int height)
{
    return frame->x + frame->w <= width && frame->y + frame->h <= height;
}

typedef struct {
    int frame_width, frame_height;
    int margin, spacing; // Around the grid, and between its cells.
} SheetGrid;

// Cells count from 0 along the rows of an image of this size. Partial ones are left out.
int sheet_grid_count(SheetGrid grid, int width, int height);
SheetFrame sheet_grid_frame(SheetGrid grid, int width, int index);

typedef struct {
    const char *image; // As the file spells it, or NULL. After sheet_load, a name for images_get.
    const char *path;  // As shown in messages.
    SheetFrame *frames;
    double *durations; // In seconds.
    int frame_count;   // At least 1.
    AnimationClip *clips;
    int clip_count;
    Arena memory;
} Sheet;

// The sheet keeps nothing of `file`. After a failure it is zeroed.
bool sheet_parse(Sheet *sheet, const JsonFile *file, Error *error);
// Reads images/NAME.json, and finds its image without loading that.
bool sheet_load(Sheet *sheet, const Vfs *vfs, const char *name, Error *error);
void sheet_free(Sheet *sheet); // Accepts a zeroed sheet.

// Fails if a frame lies outside an image of this size.
bool sheet_check_image(const Sheet *sheet, int width, int height, Error *error);
