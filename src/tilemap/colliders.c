#include "tilemap/colliders.h"

#include "base/number_text.h"
#include "tracing.h"

#define SMALLEST_CELL 0.01 // In units.
#define LARGEST_CELL 300.0
#define STRIP_DEPTH 0.04 // In units: more than a resting body sinks by.

enum { MOST_POINTS = 2000000, MOST_WINDOWS = 2 * MOST_CHUNKS };

// The area of a chunk of the map, whatever the offsets of its layers.
typedef struct {
    int32_t left, top;
    bool stale;
} TraceWindow;

struct Colliders {
    TileGrid *grid;
    Terrain *terrain;
    ColliderSettings settings;
    Map by_key;
    ARRAY(TraceWindow *) windows, stale;
    bool everything_is_stale;
    bool overloaded; // It has been reported, and no more outlines are made.
    Solids solids;
    Tracer *tracer;
    TerrainLines lines;
};

bool colliders_check(const TiledMap *map, const MapPlacement *placement, Error *error)
{
    const double width = fabs(placement->scale.x) * map->cell_size.width;
    const double height = fabs(placement->scale.y) * map->cell_size.height;
    if (!(fmin(width, height) >= SMALLEST_CELL && fmax(width, height) <= LARGEST_CELL))
        return error_set(
            error, "the cells of a solid map must be from %s to %s units across, not %s by %s",
            NUMBER_TEXT(SMALLEST_CELL), NUMBER_TEXT(LARGEST_CELL), NUMBER_TEXT(width),
            NUMBER_TEXT(height));
    return (fabs(placement->position.x) <= PHYSICS_MAX_POSITION &&
            fabs(placement->position.y) <= PHYSICS_MAX_POSITION) ||
           error_set(error, "a solid map's x and y must be within %.0f of 0", PHYSICS_MAX_POSITION);
}

static void give_up(Colliders *colliders)
{
    if (!colliders->overloaded)
        report_warning(colliders->grid->map->shown_path,
                       "this map's solid shapes are too many or too large, so some are left out");
    colliders->overloaded = true;
}

static void make_stale(Colliders *colliders, TraceWindow *window)
{
    if (!window->stale) ARRAY_PUSH(colliders->stale, window);
    window->stale = true;
}

static void note_area(Colliders *colliders, const MapLayer *layer, Area area)
{
    const CellBox box = layout_cells_near(
        colliders->grid->map, area_moved(area, layer->offset.x, layer->offset.y), TRACING_MARGIN);
    for (int32_t top = chunk_start(box.top); top < box.bottom; top += CHUNK_SIDE) {
        for (int32_t left = chunk_start(box.left); left < box.right; left += CHUNK_SIDE) {
            TraceWindow *window = map_get_id(&colliders->by_key, chunk_key(left, top));
            if (!window && colliders->windows.count == MOST_WINDOWS) give_up(colliders);
            if (colliders->overloaded) return;
            if (!window) {
                window = mem_alloc(sizeof *window);
                *window = (TraceWindow){left, top, false};
                map_put_id(&colliders->by_key, chunk_key(left, top), window);
                ARRAY_PUSH(colliders->windows, window);
            }
            make_stale(colliders, window);
        }
    }
}

static void note_layer(Colliders *colliders, const MapLayer *layer)
{
    TileGrid *grid = colliders->grid;
    const GridLayer *own = &grid->layers[layer->index];
    layer_cells_find_chunks(&own->cells, grid->box, &grid->near_chunks);
    for (size_t i = 0; i < grid->near_chunks.count; i++) {
        const Chunk *chunk = grid->near_chunks.items[i];
        const CellBox box = chunk_box(chunk->left, chunk->top);
        note_area(colliders, layer, area_grown(area_of_cells(grid->map, box), own->reach));
    }
    for (size_t i = 0; i < layer->object_count; i++) {
        const MapObject *object = &grid->map->objects.items[layer->first_object + i];
        if (object_solidity(grid, object) != SOLIDITY_NONE)
            note_area(colliders, layer, object->bounds);
    }
}

static void trace_window(Colliders *colliders, const TraceWindow *window)
{
    const TiledMap *map = colliders->grid->map;
    const Area area = area_of_cells(map, chunk_box(window->left, window->top));
    const Point scale = colliders->settings.placement.scale;
    const Point origin = {(area.low.x + area.high.x) / 2 * scale.x,
                          (area.low.y + area.high.y) / 2 * scale.y};
    Solids *solids = &colliders->solids;
    solids_gather(solids, colliders->grid, area_grown(area, TRACING_MARGIN));
    solids_add_guides(solids, fmin(STRIP_DEPTH / fabs(scale.y), map->cell_size.height / 4.0));
    for (int one_way = 0; one_way < 2; one_way++) {
        if (solids->overflowed || terrain_point_count(colliders->terrain) > MOST_POINTS ||
            !tracer_run(colliders->tracer, one_way ? &solids->one_way : &solids->full, area, scale,
                        &colliders->lines)) {
            give_up(colliders);
            return;
        }
        terrain_set_patch(colliders->terrain, chunk_key(window->left, window->top), one_way, origin,
                          &colliders->lines);
    }
}

static void refresh(void *context)
{
    Colliders *colliders = context;
    const TiledMap *map = colliders->grid->map;
    if (colliders->everything_is_stale) {
        for (size_t i = 0; i < colliders->windows.count; i++)
            make_stale(colliders, colliders->windows.items[i]);
        for (size_t i = 0; i < map->layers.count; i++)
            if (layer_can_be_solid(map->layers.items[i]))
                note_layer(colliders, map->layers.items[i]);
    }
    for (size_t i = 0; i < colliders->stale.count; i++) {
        if (!colliders->overloaded) trace_window(colliders, colliders->stale.items[i]);
        colliders->stale.items[i]->stale = false;
    }
    colliders->stale.count = 0;
    colliders->everything_is_stale = false;
}

Colliders *colliders_create(TileGrid *grid, Physics *physics, Handle owner)
{
    Colliders *colliders = mem_alloc(sizeof *colliders);
    colliders->grid = grid;
    colliders->terrain = terrain_create(physics, owner, refresh, colliders);
    colliders->tracer = tracer_create();
    return colliders;
}

void colliders_destroy(Colliders *colliders)
{
    if (!colliders) return;
    terrain_destroy(colliders->terrain);
    tracer_destroy(colliders->tracer);
    solids_free(&colliders->solids);
    map_free(&colliders->by_key, free);
    ARRAY_FREE(colliders->windows);
    ARRAY_FREE(colliders->stale);
    ARRAY_FREE(colliders->lines.points);
    ARRAY_FREE(colliders->lines.lengths);
    free(colliders);
}

// A scale that is worked out from a turning parent's matrix wavers in its last digits.
static bool is_about(double a, double b)
{
    return fabs(a - b) <= fabs(a) * 1e-9;
}

void colliders_configure(Colliders *colliders, const ColliderSettings *settings)
{
    const ColliderSettings *old = &colliders->settings;
    const MapPlacement *place = &settings->placement;
    if (!is_about(place->scale.x, old->placement.scale.x) ||
        !is_about(place->scale.y, old->placement.scale.y) || settings->friction != old->friction ||
        settings->bounciness != old->bounciness) {
        colliders->settings = *settings;
        colliders_note_everything(colliders);
    }
    terrain_configure(colliders->terrain,
                      &(TerrainSettings){point_to_vec2(place->position), (float)place->rotation,
                                         settings->friction, settings->bounciness, settings->layer,
                                         settings->meets});
}

void colliders_note_cell(Colliders *colliders, const MapLayer *layer, int32_t column, int32_t row,
                         Cell old)
{
    const TiledMap *map = colliders->grid->map;
    const Cell both[] = {old, grid_get(colliders->grid, layer, column, row)};
    const Area area = area_of_cells(map, (CellBox){column, row, column + 1, row + 1});
    for (size_t i = 0; i < COUNT_OF(both) && both[0] != both[1]; i++) {
        const Tile *tile = tiled_tile(map, both[i]);
        if (!tile || tile_solidity(layer, tile) == SOLIDITY_NONE) continue;
        note_area(colliders, layer, area_grown(area, tile->reach));
        terrain_invalidate(colliders->terrain);
    }
}

void colliders_note_everything(Colliders *colliders)
{
    colliders->everything_is_stale = true;
    terrain_invalidate(colliders->terrain);
}
