// Paths.Find. While the search runs, Lua is only read, so nothing can be raised or collected.
#include <string.h>

#include "components/tilemap.h"
#include "script/options.h"
#include "tables.h"
#include "tilemap/walking.h"

enum { GRID = 1, OPTIONS = 6, COSTS, LAYERS };

#define COST_RULE "false, or a number from 0 to 10000"

typedef struct {
    lua_State *L;
    float letter_costs[256];
    bool is_faulty; // The search met a cell that has no cost, or one below `least_cost`.
    GridCell fault;
    float least_cost;
} Rows;

// NaN for a value that is no cost.
static float to_cost(lua_State *L, int index)
{
    if (lua_isboolean(L, index)) return (float)lua_toboolean(L, index);
    const double cost = lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : NAN;
    if (!(cost >= 0 && cost <= GRID_HIGHEST_COST)) return NAN;
    return cost == 0 ? 0 : (float)fmax(cost, GRID_LOWEST_COST);
}

// Pops a value. NaN unless the option `costs` lists it.
static float pop_listed_cost(lua_State *L)
{
    const float cost =
        lua_istable(L, COSTS) && lua_rawget(L, COSTS) != LUA_TNIL ? to_cost(L, -1) : NAN;
    lua_pop(L, 1);
    return cost;
}

static float cost_of_tile(void *context, uint32_t id)
{
    lua_pushinteger(context, id);
    return pop_listed_cost(context);
}

// Pops a cell of a row that is a table.
static float pop_cell_cost(const Rows *rows)
{
    lua_State *L = rows->L;
    float usual = lua_isnil(L, -1) ? 0 : to_cost(L, -1);
    if (lua_type(L, -1) == LUA_TSTRING && lua_rawlen(L, -1) == 1)
        usual = rows->letter_costs[(uint8_t)*lua_tostring(L, -1)];
    const float listed = pop_listed_cost(L);
    return isnan(listed) ? usual : listed;
}

static float cost_in_rows(void *context, GridCell cell)
{
    Rows *rows = context;
    lua_State *L = rows->L;
    if (abs(cell.column) >= GRID_FURTHEST || abs(cell.row) >= GRID_FURTHEST) return 0;
    float cost = 0;
    const int type = lua_rawgeti(L, GRID, cell.row);
    if (type == LUA_TSTRING && cell.column >= 1 && (size_t)cell.column <= lua_rawlen(L, -1)) {
        cost = rows->letter_costs[(uint8_t)lua_tostring(L, -1)[cell.column - 1]];
    } else if (type == LUA_TTABLE) {
        lua_rawgeti(L, -1, cell.column);
        cost = pop_cell_cost(rows);
    } else if (type != LUA_TSTRING && type != LUA_TNIL) {
        cost = NAN;
    }
    lua_pop(L, 1);
    if (cost == 0 || cost >= rows->least_cost) return cost;
    if (!rows->is_faulty) rows->fault = cell;
    rows->is_faulty = true;
    return 0;
}

static float lower_cost(float least, float cost)
{
    return cost > 0 && cost < least ? cost : least;
}

// The least cost in the option `costs`, or 1 if that is less.
static float check_costs(lua_State *L)
{
    float least = 1;
    if (lua_isnil(L, COSTS)) return least;
    for (lua_pushnil(L); lua_next(L, COSTS); lua_pop(L, 1)) {
        const float cost = to_cost(L, -1);
        if (isnan(cost)) luaL_argerror(L, OPTIONS, "each of 'costs' must be " COST_RULE);
        least = lower_cost(least, cost);
    }
    return least;
}

// Letters cost at least 1 unless they are listed, so only rows that are tables need reading.
static float least_cost_in_rows(const Rows *rows, float least)
{
    lua_State *L = rows->L;
    for (lua_pushnil(L); lua_next(L, GRID); lua_pop(L, 1)) {
        watchdog_poll(&script_of(L)->watchdog, L);
        if (!lua_istable(L, -1) || !lua_isinteger(L, -2)) continue;
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
            if (lua_type(L, -1) == LUA_TNUMBER) least = lower_cost(least, to_cost(L, -1));
    }
    return least;
}

static GridResult search_rows(lua_State *L, GridSearch search, float promised, GridPath *path)
{
    Rows rows = {.L = L};
    for (size_t i = 0; i < COUNT_OF(rows.letter_costs); i++)
        rows.letter_costs[i] = i == '#' ? 0 : i >= '0' && i <= '9' ? (float)(i - '0') : 1;
    for (lua_pushnil(L); lua_istable(L, COSTS) && lua_next(L, COSTS); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING && lua_rawlen(L, -2) == 1)
            rows.letter_costs[(uint8_t)*lua_tostring(L, -2)] = to_cost(L, -1);
    rows.least_cost = promised > 0 ? promised : least_cost_in_rows(&rows, search.least_cost);
    search.least_cost = rows.least_cost;
    search.cost = cost_in_rows;
    search.context = &rows;
    const GridResult result = grid_search(&search, path);
    if (rows.is_faulty)
        luaL_argerror(L, GRID,
                      lua_pushfstring(L,
                                      "the cell at column %d, row %d must be " COST_RULE
                                      "%s, or be listed in 'costs'",
                                      (int)rows.fault.column, (int)rows.fault.row,
                                      promised > 0 ? " that is 0 or at least 'min_cost'" : ""));
    return result;
}

// Pushes the flags as a userdata. A group stands for the layers in it.
static const bool *push_used_layers(lua_State *L, const TiledMap *map)
{
    bool *used = memset(lua_newuserdatauv(L, map->layers.count + 1, 0), 0, map->layers.count + 1);
    for (lua_Integer i = 1; lua_rawgeti(L, LAYERS, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        luaL_argcheck(L, lua_type(L, -1) == LUA_TSTRING, OPTIONS, "'layers' must list names");
        Error error;
        const MapLayer *layer = tiled_layer(map, lua_tostring(L, -1), &error);
        if (!layer) script_raise(L, &error);
        used[layer->index] = true;
    }
    lua_pop(L, 1);
    for (size_t i = 0; i < map->layers.count; i++)
        used[i] |= map->layers.items[i]->group && used[map->layers.items[i]->group->index];
    return used;
}

static GridResult search_grid(lua_State *L, const Tilemap *tilemap, GridSearch search,
                              float promised, GridPath *path)
{
    if (!tilemap) return search_rows(L, search, promised, path);
    TileGrid *grid = &tilemap->use->grid;
    const Walker walker = {grid, lua_isnil(L, LAYERS) ? NULL : push_used_layers(L, grid->map),
                           lua_isnil(L, COSTS) ? NULL : cost_of_tile, L};
    return grid_find_path(&walker, search, path);
}

// One name stands for a list of it.
static void push_layers_option(lua_State *L)
{
    lua_pushliteral(L, "layers");
    if (lua_rawget(L, OPTIONS) == LUA_TSTRING) {
        lua_createtable(L, 1, 0);
        lua_insert(L, -2);
        lua_rawseti(L, -2, 1);
    }
    luaL_argcheck(L, lua_isnil(L, -1) || lua_istable(L, -1), OPTIONS,
                  "the option 'layers' must be a name or a list of names");
}

// Leaves `costs` and `layers` in their slots. Returns `min_cost`, or 0.
static float read_options(lua_State *L, GridSearch *search)
{
    lua_settop(L, OPTIONS);
    if (lua_isnil(L, OPTIONS)) {
        lua_newtable(L);
        lua_replace(L, OPTIONS);
    }
    static const char *const NAMES[] = {"diagonal", "nearest", "max_cost", "costs",
                                        "min_cost", "layers",  NULL};
    arg_options(L, OPTIONS, option_is_listed, NAMES);
    push_option(L, OPTIONS, "costs", LUA_TTABLE);
    push_layers_option(L);
    search->least_cost = check_costs(L);
    search->diagonal = push_option(L, OPTIONS, "diagonal", LUA_TBOOLEAN) && lua_toboolean(L, -1);
    search->nearest = push_option(L, OPTIONS, "nearest", LUA_TBOOLEAN) && lua_toboolean(L, -1);
    search->max_cost =
        push_option(L, OPTIONS, "max_cost", LUA_TNUMBER) ? lua_tonumber(L, -1) : INFINITY;
    luaL_argcheck(L, search->max_cost >= 0, OPTIONS, "'max_cost' must be at least 0");
    if (!push_option(L, OPTIONS, "min_cost", LUA_TNUMBER)) return 0;
    const float promised = to_cost(L, -1);
    luaL_argcheck(L, promised > 0, OPTIONS, "'min_cost' must be above 0 and at most 10000");
    return promised;
}

static void push_path(lua_State *L, const GridPath *path, const Tilemap *tilemap)
{
    const MapPlacement placement = tilemap ? tilemap_placement(L, tilemap) : (MapPlacement){0};
    const Affine to_world = map_placement_matrix(&placement);
    lua_createtable(L, (int)path->cells.count, 0);
    for (size_t i = 0; i < path->cells.count; i++) {
        const GridCell cell = path->cells.items[i];
        lua_createtable(L, 0, tilemap ? 4 : 2);
        lua_pushinteger(L, cell.column);
        lua_setfield(L, -2, "column");
        lua_pushinteger(L, cell.row);
        lua_setfield(L, -2, "row");
        if (tilemap) {
            const Point centre = tilemap_cell_centre(tilemap, to_world, cell.column, cell.row);
            lua_pushnumber(L, centre.x);
            lua_setfield(L, -2, "x");
            lua_pushnumber(L, centre.y);
            lua_setfield(L, -2, "y");
        }
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static int find(lua_State *L)
{
    script_forbid_in_finalizer(L);
    luaL_argexpected(L, lua_istable(L, GRID) || to_native(L, GRID, &TILEMAP_TYPE), GRID,
                     "Tilemap or table of rows");
    const Tilemap *tilemap = lua_istable(L, GRID) ? NULL : arg_tilemap(L, GRID);
    GridSearch search = {0};
    int32_t *const ends[] = {&search.from.column, &search.from.row, &search.to.column,
                             &search.to.row};
    for (int i = 0; i < (int)COUNT_OF(ends); i++)
        *ends[i] = arg_cell_coordinate(L, GRID + 1 + i);
    const float promised = read_options(L, &search);
    luaL_argcheck(L, tilemap || lua_isnil(L, LAYERS), OPTIONS, "'layers' is only for a Tilemap");
    luaL_argcheck(L, !tilemap || promised == 0, OPTIONS, "'min_cost' is only for a table of rows");

    GridPath *path = map_store_path(game_of(L));
    search.interrupt = &script_of(L)->watchdog.alarmed;
    GridResult result = search_grid(L, tilemap, search, promised, path);
    if (result == GRID_INTERRUPTED) {
        watchdog_poll(&script_of(L)->watchdog, L);
        search.interrupt = NULL; // The alarm was for another call.
        result = search_grid(L, tilemap, search, promised, path);
    }
    if (result == GRID_TOO_LARGE)
        return luaL_error(L, "the search has covered %d cells; give it a 'max_cost'",
                          GRID_MOST_VISITS);
    if (result == GRID_NO_PATH) {
        lua_pushnil(L);
        return 1;
    }
    push_path(L, path, tilemap);
    lua_pushnumber(L, path->cost);
    return 2;
}

void api_push_paths(lua_State *L)
{
    api_push_functions(L, (const luaL_Reg[]){{"Find", find}, {0}});
}
