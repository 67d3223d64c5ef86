// Turns whatever a level's fields hold into values that the codec takes, and back.
//
// What the codec has no spelling for becomes a link, a string that starts with '@'. A table that
// occurs twice, is a key or lies deep moves to one list, so any graph becomes a shallow tree.
// Neither direction recurses or runs a script. Both keep their state on the Lua stack.
#pragma once

#include "script/fields.h"

#define LINK_ACTOR "@actor %I"            // Its place in the level's list, from 1.
#define LINK_COMPONENT "@component %I %I" // That, and its own place in the actor's.
#define LINK_SHARED "@shared "            // A place in the list of shared values.
#define LINK_CODE "@code "                // A name, as code_names.h describes.
#define LINK_GONE "@gone "                // The id and name of an actor that has been destroyed.
#define LINK_MATRIX "@matrix "            // Six numbers.
#define LINK_UNSAVED "@unsaved"           // A closure, coroutine, timer, file or the like.
#define KEY_METATABLE "@metatable"

// All but the counts are stack indices of tables.
typedef struct {
    lua_State *L;
    int links;  // By value. The caller enters the actors and components.
    int shared; // The list, for the caller to store.
    int code_names;
    int first_holders, first_keys; // By value: where its frozen form was put.
    int queue;                     // Tables still to be filled.
    lua_Integer shared_count, queued;
} Freezer;

Freezer freezer_push(lua_State *L);

// Pops a value, and makes its frozen form a field of the table at `holder`.
void freeze_field(Freezer *freezer, int holder, const char *name);

typedef struct {
    lua_State *L;
    int objects; // By link. The caller enters the actors and components.
    int shared;
    int made;   // By frozen form.
    int filled; // The frozen tables that this round has come to.
    int queue;
    lua_Integer queued;
    bool checking;     // A link to no actor or component is an error, rather than nil.
    int missing_names; // A set of the code names that this round has found nothing for.
} Thawer;

// `shared` is the index of the list that the freezer made.
Thawer thawer_push(lua_State *L, int shared);

// From here on, the tables that earlier rounds made are put back as they were saved.
void thawer_start_round(Thawer *thawer);

// Gives the table at `target` the fields of a frozen one, and no others. Where something could not
// be saved, at any depth, what the target has in that place stays. Pushes the saved metatable, or
// nil. Raises an error for a link that makes no sense.
void thaw_into(Thawer *thawer, int frozen, int target);

// Pushes a new table with the thawed fields of `holder[name]`, and returns its index.
int thaw_push_field(Thawer *thawer, int holder, const char *name);
