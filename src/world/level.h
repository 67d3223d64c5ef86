// A saved level: one plain value, with a record for each actor and component. docs/saves.md shows
// its layout.
#pragma once

#include "frozen.h"
#include "world/game.h"
#include "world/saved_state.h"

enum { LEVEL_VERSION = 1 };

extern const char *const START_STAGE_NAMES[]; // By StartStage. Ends with NULL.

// level_save.c

void level_push(lua_State *L);

// Pushes the table with the fields that scripts have given the actor at a stack index, if they have
// given it any.
bool push_actor_fields(lua_State *L, int actor);

// level_reader.c

// A walk over the records. All but the places are stack indices.
typedef struct {
    lua_State *L;
    int level, actors;
    lua_Integer actor_count;
    Thawer thawer;
    int built, kept; // By record: the Actor or Component, and whether it has run already.

    // Where the walk is. The component's place is 0 at the actor itself.
    int actor_record, record;
    lua_Integer actor_place, component_place;
} LevelReader;

// Pushes what the reader needs.
LevelReader level_reader_push(lua_State *L, int level);

// Each leaves the stack as it was after every visit.
typedef void (*RecordVisit)(LevelReader *reader);
void level_each_actor(LevelReader *reader, RecordVisit visit);
void level_each_component(LevelReader *reader, RecordVisit visit);
void level_each_component_of_actor(LevelReader *reader, RecordVisit visit);

// Pops the Lua value that links to this record stand for.
void level_link_record(const LevelReader *reader);

// Notes the Actor or Component that this record has become.
void level_set_built(const LevelReader *reader, void *built, bool kept);
void *level_built(const LevelReader *reader, int record); // NULL if there is none yet.
bool level_is_kept(const LevelReader *reader, int record);
Actor *level_actor_at(const LevelReader *reader, lua_Integer place); // NULL for place 0.

// The place of the parent of the actor at `place`, or 0.
lua_Integer level_parent_of(const LevelReader *reader, lua_Integer place);
ComponentType *level_component_type(const LevelReader *reader);
StartStage level_start_stage(const LevelReader *reader);

// level_check.c

// Whether level_build can build the value at `level`. Loads its types, and changes nothing else.
bool level_check(lua_State *L, int level, Error *error);

// level_survivors.c

// Pairs the saved actors that outlive scenes, and their components, with live ones. What the live
// ones have gained since is removed.
void level_claim_survivors(LevelReader *reader);

// level_build.c

// Builds the checked level on top of the stack, in a world that has only its persistent actors.
void level_build(lua_State *L);

// level_surroundings.c: the camera, gravity and the pace of time.

void surroundings_push(lua_State *L);
// Only checks the table unless `apply` is set.
void surroundings_restore(lua_State *L, int saved, bool apply);
