#include "tilemap/drawing.h"

#include <string.h>

#define MOST_REPEATS 1e6 // Of an image layer, in view.

typedef struct {
    TileGrid *grid;
    const MapLayer *layer; // NULL for the background colour.
    Point scale;
    double milliseconds;
} LayerDraw;

typedef struct {
    const LayerDraw *draw;
    Screen *screen;
    Affine to_pixels; // From the layer's.
    Area seen;        // In the layer's pixels.
    Color color;
} Brush;

// Parallax is Tiled's: a layer lies where it was drawn while the parallax origin is at the middle
// of the view. It moves the eye, not the layer, so that both are rounded to pixels together.
static View view_for_layer(View view, Affine to_world, const LayerDraw *draw)
{
    Affine to_map;
    if (!draw->layer || !affine_invert(to_world, &to_map)) return view;
    const Point factor = draw->layer->parallax, origin = draw->grid->map->parallax_origin;
    if (factor.x == 1 && factor.y == 1) return view;
    const Point eye = affine_apply(to_map, (Point){view.eye.x, view.eye.y});
    const Point slowed = affine_apply(to_world, (Point){origin.x + (eye.x - origin.x) * factor.x,
                                                        origin.y + (eye.y - origin.y) * factor.y});
    view.eye = point_fits_vec2(slowed) ? point_to_vec2(slowed) : (Vec2){NAN, NAN};
    return view;
}

// False if nothing can be seen.
static bool take_brush(Brush *brush, const View *view, const DrawRequest *request,
                       const LayerDraw *draw)
{
    const Affine to_world = affine_trs((Point){request->position.x, request->position.y},
                                       request->custom.degrees, draw->scale);
    const View own = view_for_layer(*view, to_world, draw);
    const Point offset = draw->layer ? draw->layer->offset : (Point){0, 0};
    *brush = (Brush){.draw = draw, .color = request->color};
    brush->to_pixels = affine_multiply(affine_multiply(view_matrix(&own), to_world),
                                       (Affine){1, 0, offset.x, 0, 1, offset.y});
    Affine inverse;
    if (!affine_invert(brush->to_pixels, &inverse)) return false;
    const Rect bounds = view->bounds;
    brush->seen = area_mapped(
        inverse, (Area){{bounds.x, bounds.y}, {bounds.x + bounds.w, bounds.y + bounds.h}});
    const Area seen = brush->seen;
    return isfinite(seen.low.x + seen.low.y + seen.high.x + seen.high.y);
}

// Corners are found in the layer first, so neighbours get the very same ones and leave no seam.
static bool find_corners(const Brush *brush, Affine to_layer, Point size, Vec2 corners[4])
{
    Area area = AREA_NOWHERE;
    for (int i = 0; i < 4; i++) {
        const Point corner =
            affine_apply(to_layer, (Point){i == 1 || i == 2 ? size.x : 0, i >= 2 ? size.y : 0});
        const Point pixel = affine_apply(brush->to_pixels, corner);
        if (!point_fits_vec2(pixel)) return false;
        area = area_including(area, corner);
        corners[i] = point_to_vec2(pixel);
    }
    return area_touches(area, brush->seen);
}

static void paint(const Brush *brush, const Region *region, Affine to_layer, Color color)
{
    Vec2 corners[4];
    if (find_corners(brush, to_layer, (Point){region->w, region->h}, corners))
        screen_draw_corners(brush->screen, region, corners, color, brush->draw->layer->blend);
}

static const Tile *frame_of(const Tile *tile, double milliseconds)
{
    if (tile->frame_count == 0) return tile;
    const double length = tile->frames[tile->frame_count - 1].end;
    // The nudge keeps six sixtieths of a second from falling short of a tenth.
    const double time = length > 0 ? fmod(milliseconds + 1e-3, length) : -1;
    uint32_t low = 0, high = tile->frame_count - 1;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (time < tile->frames[middle].end)
            high = middle;
        else
            low = middle + 1;
    }
    return tile->frames[low].tile;
}

static void paint_row(const Brush *brush, const Chunk *chunk, int32_t row, CellBox box)
{
    const TiledMap *map = brush->draw->grid->map;
    const int32_t first = MAX(box.left, chunk->left),
                  end = MIN(box.right, chunk->left + CHUNK_SIDE);
    for (int32_t i = 0; i < end - first; i++) {
        const int32_t column = map->draws_leftward ? end - 1 - i : first + i;
        const Cell cell = chunk->cells[row - chunk->top][column - chunk->left];
        if (!cell) continue;
        const Tile *shown = frame_of(tiled_tile(map, cell), brush->draw->milliseconds);
        paint(brush, &shown->region, layout_cell(map, cell, shown, column, row), brush->color);
    }
}

// Chunks that lie side by side are drawn a whole row at a time, as large tiles overlap.
static void paint_band(const Brush *brush, const Chunk *const *chunks, size_t count, CellBox box)
{
    const TiledMap *map = brush->draw->grid->map;
    const int32_t top = chunks[0]->top;
    const int32_t first = MAX(box.top, top), end = MIN(box.bottom, top + CHUNK_SIDE);
    for (int32_t i = 0; i < end - first; i++)
        for (size_t j = 0; j < count; j++)
            paint_row(brush, chunks[map->draws_leftward ? count - 1 - j : j],
                      map->draws_upward ? end - 1 - i : first + i, box);
}

static void paint_tiles(const Brush *brush)
{
    TileGrid *grid = brush->draw->grid;
    const GridLayer *layer = &grid->layers[brush->draw->layer->index];
    const CellBox box =
        cell_box_overlap(grid->box, layout_cells_near(grid->map, brush->seen, layer->reach));
    layer_cells_find_chunks(&layer->cells, box, &grid->near_chunks);
    const Chunk *const *chunks = grid->near_chunks.items;
    const bool upward = grid->map->draws_upward;
    for (size_t low = 0, high = grid->near_chunks.count, size; low < high;) {
        const int32_t top = chunks[upward ? high - 1 : low]->top;
        size = 1;
        while (size < high - low && chunks[upward ? high - 1 - size : low + size]->top == top)
            size++;
        paint_band(brush, chunks + (upward ? high - size : low), size, box);
        low += upward ? 0 : size;
        high -= upward ? size : 0;
    }
}

static void paint_objects(const Brush *brush)
{
    TileGrid *grid = brush->draw->grid;
    layout_find_objects(brush->draw->layer, brush->seen, &grid->near_objects);
    for (size_t i = 0; i < grid->near_objects.count; i++) {
        const MapObject *object = grid->near_objects.items[i];
        if (object->form != FORM_TILE || !object->visible || grid_has_as_actor(grid, object))
            continue;
        const Tile *shown =
            frame_of(tiled_tile(grid->map, object->cell), brush->draw->milliseconds);
        Color color = brush->color;
        color.a = (uint8_t)lround(color.a * object->opacity);
        paint(brush, &shown->region, layout_tile_object(grid->map, object, shown), color);
    }
}

static void paint_image(const Brush *brush)
{
    const MapLayer *layer = brush->draw->layer;
    const double width = layer->image.w, height = layer->image.h;
    const Point first = {layer->repeat_x ? floor(brush->seen.low.x / width) : 0,
                         layer->repeat_y ? floor(brush->seen.low.y / height) : 0};
    const double columns = layer->repeat_x ? floor(brush->seen.high.x / width) - first.x + 1 : 1;
    const double rows = layer->repeat_y ? floor(brush->seen.high.y / height) - first.y + 1 : 1;
    if (!(columns * rows <= MOST_REPEATS)) return;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            paint(brush, &layer->image,
                  (Affine){1, 0, (first.x + column) * width, 0, 1, (first.y + row) * height},
                  brush->color);
}

static void paint_background(const Brush *brush)
{
    const Area all = area_of_cells(brush->draw->grid->map, brush->draw->grid->box);
    const Area seen = area_grown(brush->seen, 1);
    const Point low = {fmax(all.low.x, seen.low.x), fmax(all.low.y, seen.low.y)};
    const Point size = {fmin(all.high.x, seen.high.x) - low.x,
                        fmin(all.high.y, seen.high.y) - low.y};
    const Color colors[4] = {brush->color, brush->color, brush->color, brush->color};
    Vec2 corners[4];
    if (size.x > 0 && size.y > 0 &&
        find_corners(brush, (Affine){1, 0, low.x, 0, 1, low.y}, size, corners))
        screen_fill(brush->screen, corners, colors, BLEND_ALPHA);
}

static void draw_layer(Renderer *renderer, const View *view, const DrawRequest *request,
                       const void *data)
{
    const LayerDraw *draw = data;
    Brush brush;
    if (!take_brush(&brush, view, request, draw)) return;
    brush.screen = renderer->screen;
    if (!draw->layer)
        paint_background(&brush);
    else if (draw->layer->kind == MAP_TILES)
        paint_tiles(&brush);
    else if (draw->layer->kind == MAP_OBJECTS)
        paint_objects(&brush);
    else
        paint_image(&brush);
}

static bool is_in_view(Renderer *renderer, const View *view, const DrawRequest *request,
                       const void *data)
{
    (void)renderer;
    const LayerDraw *draw = data;
    Brush brush;
    return take_brush(&brush, view, request, draw) &&
           area_touches(brush.seen, area_of_cells(draw->grid->map, draw->grid->box));
}

static void log_layer(Text *out, const DrawRequest *request, const void *data)
{
    (void)request;
    const LayerDraw *draw = data;
    const char *path = draw->layer ? draw->layer->path : "";
    draw_log_string(out, "map_layer", path, strlen(path));
}

static const DrawMethods METHODS = {.draw = draw_layer, .in_view = is_in_view, .log = log_layer};

static bool has_picture(const MapLayer *layer)
{
    return layer->kind == MAP_TILES || layer->object_count > 0 ||
           (layer->image.w > 0 && layer->image.h > 0);
}

static bool queue_layer(TileGrid *grid, const MapLayer *layer, const float tint[4],
                        const MapLook *look, DrawQueue *queue, Error *error)
{
    double opacity = 1;
    for (const MapLayer *outer = layer; outer; outer = outer->group)
        opacity *= grid->layers[outer->index].visible ? grid->layers[outer->index].opacity : 0;
    const Color base = look->color;
    const Color color = {color_channel((float)base.r * tint[0] + 0.5F),
                         color_channel((float)base.g * tint[1] + 0.5F),
                         color_channel((float)base.b * tint[2] + 0.5F),
                         color_channel((float)base.a * tint[3] * (float)opacity + 0.5F)};
    if (color.a == 0) return true;
    const DrawRequest request = {
        .order = layer && layer->has_order ? layer->order : look->order,
        .position = point_to_vec2(look->placement.position),
        .color = color,
        .owner = look->owner,
        .custom = {.methods = &METHODS, .asset = grid, .degrees = (float)look->placement.rotation}};
    LayerDraw *draw = draw_queue_add_custom(queue, LAYER_SCENE, request, sizeof *draw, error);
    if (draw) *draw = (LayerDraw){grid, layer, look->placement.scale, look->milliseconds};
    return draw != NULL;
}

bool grid_queue_draws(TileGrid *grid, const MapLook *look, DrawQueue *queue, Error *error)
{
    const TiledMap *map = grid->map;
    const float background[4] = {(float)map->background.r / 255, (float)map->background.g / 255,
                                 (float)map->background.b / 255, (float)map->background.a / 255};
    MapLook behind = *look;
    for (size_t i = 0; i < map->layers.count; i++)
        if (map->layers.items[i]->has_order)
            behind.order = MIN(behind.order, map->layers.items[i]->order);
    bool ok = queue_layer(grid, NULL, background, &behind, queue, error);
    for (size_t i = 0; ok && i < map->layers.count; i++) {
        const MapLayer *layer = map->layers.items[i];
        ok = !has_picture(layer) || queue_layer(grid, layer, layer->tint, look, queue, error);
    }
    return ok;
}
