// The game's one physics world: its place in the frame, and the callbacks that its contacts raise.
//
// The world is made on first use, so a game with no Rigidbody pays nothing for it.
#pragma once

#include "world/game.h"

void physics_world_init(Game *game, bool show_outlines);
void physics_world_free(Game *game); // After the actors.

// Makes the world if there is none yet. Raises an error if it cannot.
NEVER_NULL Physics *physics_world_require(lua_State *L);

void physics_world_set_gravity(Game *game, Vec2 gravity);

// The phase: queues the debug view, takes one step, and calls the callbacks.
void physics_world_step(lua_State *L);

// Calls the callbacks for the events that are waiting.
void physics_world_deliver(lua_State *L);

// Queues every body's outline as pixels, over all that the game draws.
void physics_world_draw(Game *game);
