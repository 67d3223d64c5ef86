// What a saved level keeps of a Tilemap: only how it differs from its file. Layers and objects go
// by their ids, which Tiled never reuses, so a map may be edited after a level was saved.
#include "script/fields.h"
#include "tilemap_parts.h"
#include "world/actor.h"
#include "world/saved_state.h"

static void append_integer(lua_State *L, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

// The column, row and cell of each change, one after another.
static void push_changes(lua_State *L, TileGrid *grid, const LayerCells *cells)
{
    lua_newtable(L);
    layer_cells_find_chunks(&(LayerCells){.chunks = cells->chunks}, grid->box, &grid->near_chunks);
    for (size_t i = 0; i < grid->near_chunks.count; i++) {
        const Chunk *chunk = grid->near_chunks.items[i];
        for (int32_t at = 0; at < CHUNK_SIDE * CHUNK_SIDE; at++) {
            const int32_t x = at % CHUNK_SIDE, y = at / CHUNK_SIDE;
            if (chunk->cells[y][x] ==
                layer_cells_get(cells->under, chunk->left + x, chunk->top + y))
                continue;
            append_integer(L, chunk->left + x);
            append_integer(L, chunk->top + y);
            append_integer(L, chunk->cells[y][x]);
        }
    }
}

static void save_layers(lua_State *L, TileGrid *grid)
{
    lua_newtable(L);
    for (size_t i = 0; i < grid->map->layers.count; i++) {
        const MapLayer *layer = grid->map->layers.items[i];
        const GridLayer *own = &grid->layers[i];
        if (own->visible == layer->visible && own->opacity == layer->opacity &&
            own->cells.chunks.count == 0)
            continue;
        lua_newtable(L);
        state_put_flag(L, "visible", own->visible);
        put_number(L, "opacity", own->opacity);
        push_changes(L, grid, &own->cells);
        lua_setfield(L, -2, "tiles");
        lua_rawseti(L, -2, layer->id);
    }
    lua_setfield(L, -2, "layers");
}

void tilemap_save(lua_State *L, const Native *native)
{
    const Tilemap *self = (const Tilemap *)native;
    if (!self->use) return;
    const TiledMap *map = self->use->grid.map;
    state_put_flag(L, "spawned", self->spawned);
    put_number(L, "seconds", self->seconds);
    save_layers(L, &self->use->grid);
    lua_newtable(L);
    for (size_t i = 0; i < map->objects.count; i++) {
        const Actor *actor = pool_get(&world_of(L)->actors, self->use->actors[i]);
        if (!actor || actor->destroyed) continue;
        push_actor(L, actor);
        lua_rawseti(L, -2, map->objects.items[i].id);
    }
    lua_setfield(L, -2, "actors");
}

static lua_Integer integer_at(lua_State *L, int list, lua_Integer place, lua_Integer low,
                              lua_Integer high)
{
    lua_rawgeti(L, list, place);
    const lua_Integer value = lua_tointeger(L, -1);
    if (!lua_isinteger(L, -1) || value < low || value > high)
        luaL_error(L, "item %I of 'tiles' must be an integer from %I to %I", place, low, high);
    lua_pop(L, 1);
    return value;
}

static void restore_layer(lua_State *L, TileGrid *grid, const MapLayer *layer, int saved)
{
    grid->layers[layer->index].visible = state_flag(L, saved, "visible");
    grid->layers[layer->index].opacity = state_number(L, saved, "opacity", 0, 1);
    const int tiles = state_push_table(L, saved, "tiles");
    const lua_Integer count = layer->kind == MAP_TILES ? (lua_Integer)lua_rawlen(L, tiles) : 0;
    for (lua_Integer at = 1; at <= count; at += 3) {
        const lua_Integer column = integer_at(L, tiles, at, -CELL_FURTHEST, CELL_FURTHEST);
        const lua_Integer row = integer_at(L, tiles, at + 1, -CELL_FURTHEST, CELL_FURTHEST);
        const lua_Integer cell = integer_at(L, tiles, at + 2, 0, UINT32_MAX);
        Error error;
        if (!grid_set(grid, layer, (int32_t)column, (int32_t)row, (Cell)cell, &error))
            script_raise(L, &error);
    }
}

void tilemap_restore(lua_State *L, Native *native, int state)
{
    Tilemap *self = (Tilemap *)native;
    if (!self->use) return;
    TileGrid *grid = &self->use->grid;
    const int top = lua_gettop(L);
    self->spawned = state_flag(L, state, "spawned");
    self->seconds = state_number(L, state, "seconds", 0, FLT_MAX);
    if (self->spawned && self->spawn_objects) tilemap_mark_actors(L, self);
    grid_reset(grid);
    if (self->colliders) colliders_note_everything(self->colliders);

    const int layers = state_push_table(L, state, "layers");
    for (size_t i = 0; i < grid->map->layers.count; i++, lua_settop(L, layers))
        if (lua_rawgeti(L, layers, grid->map->layers.items[i]->id) == LUA_TTABLE)
            restore_layer(L, grid, grid->map->layers.items[i], layers + 1);
    const int actors = state_push_table(L, state, "actors");
    for (size_t i = 0; i < grid->map->objects.count; i++, lua_settop(L, actors)) {
        lua_rawgeti(L, actors, grid->map->objects.items[i].id);
        const ActorRef *actor = script_object(L, -1, TAG_ACTOR);
        self->use->actors[i] = actor ? actor->handle : (Handle){0};
    }
    lua_settop(L, top);
}
