#include "solids.h"

enum { MOST_POINTS = 1 << 20 }; // In one gathering.

void solids_free(Solids *solids)
{
    ARRAY_FREE(solids->full.points);
    ARRAY_FREE(solids->full.solids);
    ARRAY_FREE(solids->one_way.points);
    ARRAY_FREE(solids->one_way.solids);
    ARRAY_FREE(solids->outline);
}

// A layer with parallax is not where it seems to be.
bool layer_can_be_solid(const MapLayer *layer)
{
    if (layer->solidity != SOLIDITY_UNSAID) return layer->solidity != SOLIDITY_NONE;
    return layer->parallax.x == 1 && layer->parallax.y == 1;
}

static Solidity first_said(Solidity own, Solidity otherwise)
{
    return own != SOLIDITY_UNSAID ? own : otherwise;
}

// A platform is one-way if either the tile or what holds it says so.
static Solidity combine(Solidity holder, const Tile *tile)
{
    if (holder == SOLIDITY_NONE || tile->solidity == SOLIDITY_NONE) return SOLIDITY_NONE;
    const Solidity said = MAX(holder, tile->solidity);
    return first_said(said, tile->shape_count > 0 ? SOLIDITY_FULL : SOLIDITY_NONE);
}

static Solidity firmest_part(Solidity whole, const Tile *tile)
{
    if (whole == SOLIDITY_NONE || tile->shape_count == 0) return whole;
    Solidity firmest = SOLIDITY_NONE;
    for (uint32_t i = 0; i < tile->shape_count && firmest != SOLIDITY_FULL; i++) {
        const Solidity part = first_said(tile->shapes[i].solidity, whole);
        if (part != SOLIDITY_NONE) firmest = part;
    }
    return firmest;
}

Solidity tile_solidity(const MapLayer *layer, const Tile *tile)
{
    return layer_can_be_solid(layer) ? firmest_part(combine(layer->solidity, tile), tile)
                                     : SOLIDITY_NONE;
}

Solidity object_solidity(const TileGrid *grid, const MapObject *object)
{
    const MapLayer *layer = grid->map->layers.items[object->layer];
    if (grid_has_as_actor(grid, object) || !layer_can_be_solid(layer)) return SOLIDITY_NONE;
    const Solidity said = first_said(object->solidity, layer->solidity);
    if (object->form != FORM_TILE) return first_said(said, SOLIDITY_NONE);
    return combine(said, tiled_tile(grid->map, object->cell));
}

static bool fills_bounds(const Solid *solid, double doubled_area)
{
    const Area bounds = solid->bounds;
    return solid->count == 4 &&
           doubled_area == 2 * (bounds.high.x - bounds.low.x) * (bounds.high.y - bounds.low.y);
}

static void add_solid(SolidSet *set, const TileShape *shape, Affine to_map, Area wanted)
{
    Solid solid = {.start = set->points.count, .count = shape->count, .bounds = AREA_NOWHERE};
    ARRAY_RESERVE(set->points, solid.start + solid.count);
    Point *points = set->points.items + solid.start;
    for (size_t i = 0; i < solid.count; i++) {
        points[i] = affine_apply(to_map, shape->points[i]);
        solid.bounds = area_including(solid.bounds, points[i]);
    }
    if (solid.count < 2 || !area_touches(solid.bounds, wanted)) return;

    double doubled_area = 0;
    for (size_t i = 2; i < solid.count; i++)
        doubled_area += (points[i - 1].x - points[0].x) * (points[i].y - points[0].y) -
                        (points[i - 1].y - points[0].y) * (points[i].x - points[0].x);
    solid.closed = shape->closed && doubled_area != 0;
    solid.is_box = solid.closed && fills_bounds(&solid, fabs(doubled_area));
    for (size_t i = 0; doubled_area < 0 && i < solid.count / 2; i++) {
        const Point kept = points[i];
        points[i] = points[solid.count - 1 - i];
        points[solid.count - 1 - i] = kept;
    }
    set->points.count += solid.count;
    ARRAY_PUSH(set->solids, solid);
}

static void add_shape(Solids *solids, const TileShape *shape, Solidity whole, Affine to_map,
                      Area wanted)
{
    const Solidity solidity = first_said(shape->solidity, whole);
    solids->overflowed |= solids->full.points.count + solids->one_way.points.count > MOST_POINTS;
    if (solidity != SOLIDITY_NONE && !solids->overflowed)
        add_solid(solidity == SOLIDITY_FULL ? &solids->full : &solids->one_way, shape, to_map,
                  wanted);
}

static Affine with_offset(Affine to_layer, const MapLayer *layer)
{
    to_layer.tx += layer->offset.x;
    to_layer.ty += layer->offset.y;
    return to_layer;
}

static void add_tile(Solids *solids, const Tile *tile, Solidity whole, Affine to_map, Area wanted)
{
    for (uint32_t i = 0; i < tile->shape_count; i++)
        add_shape(solids, &tile->shapes[i], whole, to_map, wanted);
    if (tile->shape_count > 0) return;
    const double w = tile->region.w, h = tile->region.h;
    const Point corners[] = {{0, 0}, {w, 0}, {w, h}, {0, h}};
    add_shape(solids, &(TileShape){corners, COUNT_OF(corners), true, whole}, whole, to_map, wanted);
}

static void add_cells(Solids *solids, TileGrid *grid, const MapLayer *layer, Area area)
{
    const TiledMap *map = grid->map;
    const GridLayer *own = &grid->layers[layer->index];
    const CellBox near =
        layout_cells_near(map, area_moved(area, -layer->offset.x, -layer->offset.y), own->reach);
    layer_cells_find_chunks(&own->cells, near, &grid->near_chunks);
    for (size_t i = 0; i < grid->near_chunks.count; i++) {
        const Chunk *chunk = grid->near_chunks.items[i];
        const CellBox box = cell_box_overlap(near, chunk_box(chunk->left, chunk->top));
        for (int32_t row = box.top; row < box.bottom; row++) {
            for (int32_t column = box.left; column < box.right; column++) {
                const Cell cell = chunk->cells[row - chunk->top][column - chunk->left];
                const Tile *tile = tiled_tile(map, cell);
                const Solidity whole = tile ? combine(layer->solidity, tile) : SOLIDITY_NONE;
                if (whole == SOLIDITY_NONE) continue;
                add_tile(solids, tile, whole,
                         with_offset(layout_cell(map, cell, tile, column, row), layer), area);
            }
        }
    }
}

static void add_objects(Solids *solids, TileGrid *grid, const MapLayer *layer, Area area)
{
    layout_find_objects(layer, area_moved(area, -layer->offset.x, -layer->offset.y),
                        &grid->near_objects);
    for (size_t i = 0; i < grid->near_objects.count; i++) {
        const MapObject *object = grid->near_objects.items[i];
        const Solidity whole = object_solidity(grid, object);
        if (whole == SOLIDITY_NONE) continue;
        if (object->form == FORM_TILE) {
            const Tile *tile = tiled_tile(grid->map, object->cell);
            add_tile(solids, tile, whole,
                     with_offset(layout_tile_object(grid->map, object, tile), layer), area);
        } else {
            const bool closed = layout_outline(object, &solids->outline);
            const TileShape shape = {solids->outline.items, solids->outline.count, closed, whole};
            add_shape(solids, &shape, whole, with_offset(AFFINE_IDENTITY, layer), area);
        }
    }
}

static void empty(Solids *solids)
{
    solids->full.points.count = solids->full.solids.count = 0;
    solids->one_way.points.count = solids->one_way.solids.count = 0;
    solids->overflowed = false;
}

void solids_gather(Solids *solids, TileGrid *grid, Area area)
{
    empty(solids);
    for (size_t i = 0; i < grid->map->layers.count; i++) {
        const MapLayer *layer = grid->map->layers.items[i];
        if (!layer_can_be_solid(layer)) continue;
        if (layer->kind == MAP_TILES) add_cells(solids, grid, layer, area);
        if (layer->kind == MAP_OBJECTS) add_objects(solids, grid, layer, area);
    }
}

static void add_guide(SolidSet *set, const Point *points, size_t count, bool closed)
{
    const size_t index = set->solids.count;
    add_solid(set, &(TileShape){points, count, closed, SOLIDITY_FULL}, AFFINE_IDENTITY,
              (Area){points[0], points[0]});
    set->solids.items[index].is_guide = true;
}

void solids_add_guides(Solids *solids, double depth)
{
    const SolidSet *platforms = &solids->one_way;
    const size_t platform_count = platforms->solids.count;
    for (size_t i = 0; platform_count > 0 && i < solids->full.solids.count; i++) {
        const Solid *solid = &solids->full.solids.items[i];
        add_guide(&solids->one_way, solids->full.points.items + solid->start, solid->count,
                  solid->closed);
    }
    for (size_t i = 0; i < platform_count; i++) {
        const Solid *platform = &platforms->solids.items[i];
        const Point *points = platforms->points.items + platform->start;
        for (size_t j = platform->closed ? 0 : 1; j < platform->count; j++) {
            const Point a = points[(j + platform->count - 1) % platform->count], b = points[j];
            if ((platform->closed ? b.x - a.x : fabs(b.x - a.x)) <= fabs(b.y - a.y) / 2) continue;
            const Point strip[] = {a, b, {b.x, b.y + depth}, {a.x, a.y + depth}};
            add_guide(&solids->full, strip, COUNT_OF(strip), true);
        }
    }
}

bool solid_holds(const SolidSet *set, const Solid *solid, Point point)
{
    if (!solid->closed || !area_touches(solid->bounds, (Area){point, point})) return false;
    if (solid->is_box) return true;
    const Point *points = set->points.items + solid->start;
    bool inside = false;
    for (size_t i = 0, j = solid->count - 1; i < solid->count; j = i++) {
        const Point a = points[j], b = points[i];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

bool solid_object_at(Solids *scratch, TileGrid *grid, const MapLayer *layer, Point point)
{
    empty(scratch);
    add_objects(scratch, grid, layer, (Area){point, point});
    for (size_t i = 0; i < scratch->full.solids.count; i++)
        if (solid_holds(&scratch->full, &scratch->full.solids.items[i], point)) return true;
    return false;
}
