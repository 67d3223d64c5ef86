// Rays through a map that keeps changing, against a plain description of what is solid.
#include "physics/query.h"
#include "scratch_folder.h"
#include "tilemap/colliders.h"

enum { SIDE = 8, CELLS = 44, FIRST = -36 }; // It spans nine chunks.

enum { FULL = 1, SLOPE, SLAB, CROSS, KINDS };

static const char MAP[] =
    "<map infinite='1' tilewidth='8' tileheight='8'>"
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='a.png' width='32' "
    "height='8'/>"
    "<tile id='0'><properties><property name='solid' type='bool' value='true'/></properties></tile>"
    "<tile id='1'><objectgroup><object><polygon points='8,0 0,8.1 "
    "7.9,8'/></object></objectgroup></tile>"
    "<tile id='2'><objectgroup><object y='5' width='8' height='3'/></objectgroup></tile>"
    "<tile id='3'><objectgroup><object x='-2' y='2' width='12' height='2'/>"
    "<object x='3' width='2' height='8'/></objectgroup></tile>"
    "</tileset><layer name='a'/><layer name='b' offsetx='3' offsety='-2'/></map>";

// In the pixels of the tile as it is placed.
static bool tile_holds(Cell cell, double x, double y)
{
    if (cell & CELL_FLIP_X) x = SIDE - x;
    if (cell & CELL_FLIP_Y) y = SIDE - y;
    const double u = cell & CELL_FLIP_DIAGONAL ? y : x, v = cell & CELL_FLIP_DIAGONAL ? x : y;
    const bool in_cell = u > 0 && u < SIDE && v > 0 && v < SIDE;
    switch (cell & CELL_ID) {
    case FULL: return in_cell;
    case SLOPE: return in_cell && u + v > SIDE;
    case SLAB: return in_cell && v > 5;
    case CROSS: return (u > -2 && u < 10 && v > 2 && v < 4) || (in_cell && u > 3 && u < 5);
    default: return false;
    }
}

static bool map_holds(const TileGrid *grid, double x, double y)
{
    for (size_t i = 0; i < 2; i++) {
        const MapLayer *layer = grid->map->layers.items[i];
        const Point own = {x - layer->offset.x, y - layer->offset.y};
        for (int near = 0; near < 9; near++) {
            const int column = (int)floor(own.x / SIDE) + near % 3 - 1;
            const int row = (int)floor(own.y / SIDE) + near / 3 - 1;
            if (tile_holds(grid_get(grid, layer, column, row), own.x - column * SIDE,
                           own.y - row * SIDE))
                return true;
        }
    }
    return false;
}

static void set_cell(TileGrid *grid, Colliders *colliders, size_t layer_index, int column, int row,
                     Cell cell)
{
    const MapLayer *layer = grid->map->layers.items[layer_index];
    const Cell old = grid_get(grid, layer, column, row);
    Error error;
    assert_true(grid_set(grid, layer, column, row, cell, &error));
    colliders_note_cell(colliders, layer, column, row, old);
}

// Every corner is on a whole pixel, and the ray is 0.3 off them, so samples at these places find
// each stretch of solid. The ray must hit where each begins, and nowhere inside.
static size_t check_ray(const TileGrid *grid, Physics *physics, Affine to_world, int line, int way)
{
    const double start = (way & 1 ? FIRST + CELLS + 2 : FIRST - 2) * SIDE, sign = way & 1 ? -1 : 1;
    const double across = line + 0.3, length = (CELLS + 4) * SIDE;
    const bool down = way & 2;
    const Point from =
        affine_apply(to_world, down ? (Point){across, start} : (Point){start, across});
    const Point next = affine_apply(to_world, down ? (Point){across, start + sign}
                                                   : (Point){start + sign, across});
    const Vec2 step = {(float)(next.x - from.x), (float)(next.y - from.y)};
    const QueryHits hits =
        query_ray_all(physics, (Ray){point_to_vec2(from), step, 1000},
                      (QueryFilter){.layers = LAYER_MASK_ALL, .colliders = true});
    size_t count = 0;
    bool was_inside = false;
    for (int sample = 0; sample < length * 5; sample++) {
        const double travelled = (sample + 0.25) / 5, at = start + sign * travelled;
        const bool inside = down ? map_holds(grid, across, at) : map_holds(grid, at, across);
        if (inside && !was_inside) {
            assert_true(count < hits.count);
            assert_true(fabs(hits.items[count++].distance / vec2_length(step) - travelled) < 0.21);
        }
        was_inside = inside;
    }
    assert_int_equal(count, hits.count);
    return count;
}

TEST(outlines_are_the_edge_of_all_that_is_solid)
{
    Error error;
    write_file("game.config", "{}");
    write_file("a.png", "");
    write_file("level.tmx", MAP);
    Vfs *vfs = vfs_open(".", false, &error);
    TiledMap *map = tiled_load(vfs, NULL, "level.tmx", &error);
    assert_non_null(map);
    TileGrid grid;
    grid_init(&grid, map);
    Physics *physics = physics_create(1.0F / 60, (Vec2){0, 0}, NULL);
    Colliders *colliders = colliders_create(&grid, physics, (Handle){0});

    static const MapPlacement PLACES[] = {
        {{0, 0}, 0, {0.125, 0.125}}, {{3, -2}, 90, {-0.1, 0.2}}, {{3, 5}, 180, {-0.1, 0.2}}};
    uint64_t seed = 1;
    size_t hit_count = 0;
    for (int round = 0; round < 12; round++) {
        const MapPlacement *place = &PLACES[round / 4];
        colliders_configure(colliders,
                            &(ColliderSettings){.placement = *place, .meets = LAYER_MASK_ALL});
        for (int i = 0; i < (round % 2 ? 8 : 1500); i++) {
            const Cell flips = random_below(&seed, 8) * CELL_FLIP_DIAGONAL;
            const Cell tile = random_below(&seed, 2) ? random_below(&seed, KINDS) : (Cell)i % 2;
            const int column = FIRST + (int)random_below(&seed, CELLS);
            const int row = FIRST + (int)random_below(&seed, CELLS);
            set_cell(&grid, colliders, i % 10 == 0, column, row, tile | flips);
        }
        if (round % 3 == 0) physics_step(physics, 1.0F / 60);
        for (int ray = 0; ray < 24; ray++) {
            const int line = ray < 8 ? -CHUNK_SIDE * SIDE - ray / 4
                                     : FIRST * SIDE + (int)random_below(&seed, CELLS * SIDE);
            hit_count += check_ray(&grid, physics, map_placement_matrix(place), line, ray % 4);
        }
    }
    assert_true(hit_count > 2000);
    colliders_destroy(colliders);
    physics_destroy(physics);
    grid_free(&grid);
    tiled_destroy(map);
    vfs_close(vfs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH_FOLDER(outlines_are_the_edge_of_all_that_is_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
