#include "tilemap/layout.h"

#include "reader.h"

enum { ROUND_SIDES = 24 };

#define SMALLEST_CLASS_RADIUS 16.0 // Each class of objects is up to four times the one before.

Area area_mapped(Affine map, Area area)
{
    Area around = AREA_NOWHERE;
    for (int i = 0; i < 4; i++) {
        Point corner = {i & 1 ? area.high.x : area.low.x, i & 2 ? area.high.y : area.low.y};
        around = area_including(around, affine_apply(map, corner));
    }
    return around;
}

Area area_of_cells(const TiledMap *map, CellBox box)
{
    const double width = map->cell_size.width, height = map->cell_size.height;
    return (Area){{box.left * width, box.top * height}, {box.right * width, box.bottom * height}};
}

// Fits the picture to a box. One that is flipped diagonally keeps the box's bottom left corner.
static Affine fit_tile(const Tile *tile, Cell flips, Point top_left, Point size)
{
    const Point own = {tile->region.w, tile->region.h};
    Point scale = {size.x / own.x, size.y / own.y};
    if (tile->tileset->keeps_aspect) scale.x = scale.y = MIN(scale.x, scale.y);
    Point centre = {top_left.x + size.x / 2 + tile->tileset->offset.x * scale.x,
                    top_left.y + size.y / 2 + tile->tileset->offset.y * scale.y};
    const double x_sign = flips & CELL_FLIP_X ? -1 : 1, y_sign = flips & CELL_FLIP_Y ? -1 : 1;
    Affine map = {.a = x_sign * scale.x, .d = y_sign * scale.y};
    if (flips & CELL_FLIP_DIAGONAL) {
        map = (Affine){.b = x_sign * scale.y, .c = y_sign * scale.x};
        centre.x += (size.y - size.x) / 2;
        centre.y += (size.y - size.x) / 2;
    }
    map.tx = centre.x - (map.a * own.x + map.b * own.y) / 2;
    map.ty = centre.y - (map.c * own.x + map.d * own.y) / 2;
    return map;
}

static Affine fit_to_cell(Size grid, const Tile *tile, const Tile *shown, Cell flips, Point cell)
{
    const Point size = tile->tileset->fits_grid ? (Point){grid.width, grid.height}
                                                : (Point){tile->region.w, tile->region.h};
    const Point top_left = {cell.x * grid.width, (cell.y + 1) * grid.height - size.y};
    return fit_tile(shown, flips, top_left, size);
}

Affine layout_cell(const TiledMap *map, Cell cell, const Tile *shown, int32_t column, int32_t row)
{
    return fit_to_cell(map->cell_size, tiled_tile(map, cell), shown, cell, (Point){column, row});
}

Affine layout_object(const MapObject *object)
{
    return affine_trs(object->position, object->rotation, (Point){1, 1});
}

static Point top_left_of(const TiledMap *map, const MapObject *object)
{
    if (object->form != FORM_TILE) return (Point){0, 0};
    const Point alignment = tiled_tile(map, object->cell)->tileset->alignment;
    return (Point){-alignment.x * object->size.x, -alignment.y * object->size.y};
}

Affine layout_tile_object(const TiledMap *map, const MapObject *object, const Tile *shown)
{
    return affine_multiply(layout_object(object),
                           fit_tile(shown, object->cell, top_left_of(map, object), object->size));
}

Point layout_object_centre(const TiledMap *map, const MapObject *object)
{
    if (object->form == FORM_TILE) {
        const Tile *tile = tiled_tile(map, object->cell);
        return affine_apply(layout_tile_object(map, object, tile),
                            (Point){tile->region.w / 2.0, tile->region.h / 2.0});
    }
    if (object->form == FORM_POINT || object->points) return object->position;
    return affine_apply(layout_object(object), (Point){object->size.x / 2, object->size.y / 2});
}

// A box whose corners are quarters of an ellipse.
static void add_rounded_box(Point size, Point radius, PointArray *points)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        const Point centre = {quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                              quarter < 2 ? size.y - radius.y : radius.y};
        for (int i = 0; i <= ROUND_SIDES / 4; i++) {
            const Rotation by =
                rotation_from_degrees((float)quarter * 90 + (float)i * (360.0F / ROUND_SIDES));
            ARRAY_PUSH(*points,
                       (Point){centre.x + radius.x * by.cos, centre.y + radius.y * by.sin});
        }
    }
}

bool layout_outline(const MapObject *object, PointArray *points)
{
    const Point size = object->size;
    const double thinnest = MIN(size.x, size.y);
    points->count = 0;
    if (object->form == FORM_ELLIPSE)
        add_rounded_box(size, (Point){size.x / 2, size.y / 2}, points);
    if (object->form == FORM_CAPSULE)
        add_rounded_box(size, (Point){thinnest / 2, thinnest / 2}, points);
    if (object->form == FORM_RECTANGLE) {
        for (int i = 0; i < 4; i++)
            ARRAY_PUSH(*points, (Point){i == 1 || i == 2 ? size.x : 0, i >= 2 ? size.y : 0});
    }
    for (size_t i = 0; i < object->point_count; i++)
        ARRAY_PUSH(*points, object->points[i]);

    // Shapes that are drawn by eye miss each other by fractions of a pixel, and those would be
    // steps to trip over.
    const bool is_straight = object->form != FORM_ELLIPSE && object->form != FORM_CAPSULE;
    const Affine to_layer = layout_object(object);
    for (size_t i = 0; i < points->count; i++) {
        Point p = affine_apply(to_layer, points->items[i]);
        points->items[i] = is_straight ? (Point){floor(p.x + 0.5), floor(p.y + 0.5)} : p;
    }
    return object->form != FORM_POLYLINE;
}

static int32_t cell_at(double pixels, int side)
{
    const double cell = floor(pixels / side);
    return truncate_to_int(CLAMP(cell, -CELL_FURTHEST - 1, CELL_FURTHEST + 1));
}

CellBox layout_cells_near(const TiledMap *map, Area area, double reach)
{
    const Size size = map->cell_size;
    area = area_grown(area, reach);
    return (CellBox){cell_at(area.low.x, size.width), cell_at(area.low.y, size.height),
                     cell_at(area.high.x, size.width) + 1, cell_at(area.high.y, size.height) + 1};
}

// Around the tile's picture and shapes, in the pixels of the picture.
static Area tile_extent(const Tile *tile)
{
    Area area = {{0, 0}, {tile->region.w, tile->region.h}};
    for (uint32_t shape = 0; shape < tile->shape_count; shape++)
        for (size_t i = 0; i < tile->shapes[shape].count; i++)
            area = area_including(area, tile->shapes[shape].points[i]);
    return area;
}

float layout_tile_reach(const TiledMap *map, const Tile *tile)
{
    const Size grid = map->cell_size;
    const Area extent = tile_extent(tile);
    double reach = 0;
    for (uint32_t flips = 0; flips < 8; flips++) {
        const Affine to_cell =
            fit_to_cell(grid, tile, tile, flips * CELL_FLIP_DIAGONAL, (Point){0});
        const Area area = area_mapped(to_cell, extent);
        reach = fmax(reach, fmax(-area.low.x, -area.low.y));
        reach = fmax(reach, fmax(area.high.x - grid.width, area.high.y - grid.height));
    }
    return (float)reach;
}

static Area bounds_of(const TiledMap *map, const MapObject *object)
{
    if (object->form == FORM_TILE) {
        const Tile *tile = tiled_tile(map, object->cell);
        return area_mapped(layout_tile_object(map, object, tile), tile_extent(tile));
    }
    Area own = {{0, 0}, object->size};
    for (size_t i = 0; i < object->point_count; i++)
        own = area_including(own, object->points[i]);
    return area_grown(area_mapped(layout_object(object), own), 1); // Outlines are rounded.
}

static double class_radius(int size_class)
{
    return size_class == OBJECT_SIZE_CLASSES - 1 ? 1e30
                                                 : ldexp(SMALLEST_CLASS_RADIUS, 2 * size_class);
}

void layout_index_objects(TiledMap *map)
{
    for (size_t i = 0; i < map->objects.count; i++) {
        MapObject *object = &map->objects.items[i];
        const Area area = object->bounds = bounds_of(map, object);
        const double radius = fmax(area.high.x - area.low.x, area.high.y - area.low.y) / 2;
        int size_class = 0;
        while (size_class < OBJECT_SIZE_CLASSES - 1 && radius > class_radius(size_class))
            size_class++;
        quadtree_place(&map->layers.items[object->layer]->by_size[size_class], &object->entry,
                       (Point){(area.low.x + area.high.x) / 2, (area.low.y + area.high.y) / 2});
        if (object->id > 0 && !map_get_id(&map->objects_by_id, (uint64_t)object->id))
            map_put_id(&map->objects_by_id, (uint64_t)object->id, object);
    }
}

typedef struct {
    Area area;
    ObjectList *found;
} ObjectSearch;

static void collect_object(QuadtreeEntry *entry, void *context)
{
    ObjectSearch *search = context;
    const MapObject *object = LIST_ITEM(entry, MapObject, entry);
    if (area_touches(object->bounds, search->area)) ARRAY_PUSH(*search->found, object);
}

static int compare_places(const void *left, const void *right)
{
    const MapObject *a = *(const MapObject *const *)left, *b = *(const MapObject *const *)right;
    return COMPARE(a, b); // They lie in one array, in the file's order.
}

static int compare_heights(const void *left, const void *right)
{
    const MapObject *a = *(const MapObject *const *)left, *b = *(const MapObject *const *)right;
    const int order = COMPARE(a->position.y, b->position.y);
    return order ? order : compare_places(left, right);
}

void layout_find_objects(const MapLayer *layer, Area area, ObjectList *found)
{
    found->count = 0;
    for (int size_class = 0; size_class < OBJECT_SIZE_CLASSES; size_class++) {
        const Area near = area_grown(area, class_radius(size_class));
        quadtree_search(&layer->by_size[size_class], near.low, near.high, collect_object,
                        &(ObjectSearch){area, found});
    }
    ARRAY_SORT(*found, layer->sorts_by_y ? compare_heights : compare_places);
}
