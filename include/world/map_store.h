// The maps of a run. Each file is read once for all who use it, and dropped soon after the last.
#pragma once

#include "base/grid_search.h"
#include "tilemap/grid.h"
#include "world/game.h"

// The grid is the caller's until it lets go. `name` is as a game spells it, and `path` the file's.
typedef struct MapUse {
    TileGrid grid; // First, so that the two have one address.
    char *name;
    const char *path;
    Handle *actors; // What each object has become.
    bool was_drawn; // Set it, and the grid outlasts the requests in the draw queue.
    struct StoredMap *stored;
    struct MapStore *store;
} MapUse;

MapUse *map_store_use(Game *game, const char *name, Error *error);
void map_store_let_go(MapUse *use); // Accepts NULL.

// Reads again the maps that this file is part of, for those who ask from now on. Sets `in_use` if
// an old one has users.
bool map_store_reload(Game *game, const char *path, bool *in_use, Error *error);

// Shows `visit` the class of each object in the maps that have users.
void map_store_visit_classes(lua_State *L, void (*visit)(lua_State *L, const char *name));

// Once a frame, after the draw queue has been emptied.
void map_store_collect(Game *game);
void map_store_destroy(struct MapStore *store); // Accepts NULL. After the actors.

// Room for the result of a search, which an error on the way to Lua cannot leak.
GridPath *map_store_path(Game *game);
