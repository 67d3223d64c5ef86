// What the files of world/swap.h share. All notes are Lua tables, so that they keep alive what they
// name and are brought up to date by swap_replace_everywhere like anything else.
//
// An *object* is a table, a Lua function or a *cell*, which stands for one captured local variable.
// An object's *contents* are a table: a table's fields and metatable, a function's cells by name,
// or a cell's value at key 1. A *slot* is one key of a table or cell.
#pragma once

#include "script/fields.h"
#include "world/game.h"
#include "world/swap.h"

struct Swap {
    int records; // Registry reference: a list, in the order that the files first finished running.
    int runs;    // Likewise: the records of the files that are running, outermost first.
    bool swapping;

    // While a file runs: which run allocated each block, as a number from 1.
    Map births;
    uintptr_t run, last_run;
    lua_Alloc allocate;
    void *heap;
    lua_State *thread; // Of the innermost run.
};

// A record is what one run of a file did.
typedef enum {
    RECORD_PATH = 1,
    RECORD_IS_MODULE,
    RECORD_NAME,     // Of its global, or its module.
    RECORD_FAILED,   // The run ended in an error.
    RECORD_WRITES,   // For each object from before the run: the values that the run left in it.
    RECORD_PRIORS,   // The same slots, with the values that they had.
    RECORD_FOREIGN,  // Likewise, for what the files that it loaded wrote.
    RECORD_OWN,      // The contents, as the run ended, of the objects that it made.
    RECORD_LOCALS,   // Its cells by name, or false for a name that several have.
    RECORD_CALLS,    // See calls.c.
    RECORD_READS,    // A set of the modules and paths that it loaded.
    RECORD_RETIRED,  // A set of functions that an edit removed, in case another brings them back.
    RECORD_SNAPSHOT, // While it runs: the contents of the objects from before.
    RECORD_PENDING,  // While it runs: the call that is being made.
    RECORD_OLD,      // While it is being swapped in: the record that it replaces.
} RecordField;

enum { STACK_ROOM = 64 }; // Enough for any of this, with the calls that it makes.

// Each of these pushes, and gives the absolute index. Stack indices are absolute throughout.
static inline int push_part(lua_State *L, int record, RecordField field)
{
    lua_rawgeti(L, record, field);
    return lua_gettop(L);
}

static inline int push_at(lua_State *L, int table, int key)
{
    lua_pushvalue(L, key);
    lua_rawget(L, table);
    return lua_gettop(L);
}

static inline bool has_key(lua_State *L, int table, int key)
{
    bool has = !lua_isnil(L, push_at(L, table, key));
    lua_pop(L, 1);
    return has;
}

static inline void append(lua_State *L, int list, int value)
{
    lua_pushvalue(L, value);
    lua_rawseti(L, list, (lua_Integer)lua_rawlen(L, list) + 1);
}

// Declares `key` as the index of each key in turn, with its value at `key + 1`. The body may leave
// things on the stack.
#define EACH_FIELD(L, table, key)                                                                  \
    for (int key /* NOLINT(bugprone-macro-parentheses) */ = (lua_pushnil(L), lua_gettop(L));       \
         lua_next(L, table); lua_settop(L, key))

// objects.c

const char *swap_cell_name(lua_State *L, int index); // NULL if it is not a cell.
// Makes it no longer the cell that its variable is known by.
void swap_forget_cell(lua_State *L, int cell);
int swap_push_contents(lua_State *L, int object);
int swap_push_slot(lua_State *L, int object, int key);
void swap_set_slot(lua_State *L, int object, int key, int value);
// As lua_rawequal, but 1 is not 1.0, and NaN is NaN.
bool swap_identical(lua_State *L, int a, int b);

// A journal has a table of keys and values for each object. Its values may be nil.
void journal_put(lua_State *L, int journal, int object, int key, int value);
// Pushes nil and returns false if the journal lacks the slot.
bool journal_push(lua_State *L, int journal, int object, int key);
// Turns a value that was read straight from a journal into what it stands for.
void journal_unwrap(lua_State *L, int index);
void journal_apply(lua_State *L, int journal);

// record.c

// Notes the contents of what the globals lead to, nearest first and up to a bound.
void record_take_snapshot(lua_State *L, int record);
// Fills in what the run wrote, and what it made. `run` is its number in `births`.
void record_finish(lua_State *L, int record, uintptr_t run);
// Tells a run that is under way what a file that it loaded has done.
void record_adopt_inner(lua_State *L, int outer, int inner);
// Takes out of the record's own objects what other files put there.
void record_drop_foreign(lua_State *L, int record);
// Puts back what the slots that it wrote had before. Pushes a journal that undoes this.
int record_rewind(lua_State *L, int record);
// The table that the file is there to define, as `record` left it. `naming` gives its name.
int record_push_product(lua_State *L, int record, int naming);

// calls.c

void calls_install(lua_State *L);
// After a swap that failed: undoes the calls that were new.
void calls_undo_new(lua_State *L, int record);
// After a swap: undoes the calls that the file no longer makes.
void calls_settle(lua_State *L, int old, int fresh);
// Pushes a list of the arguments of the fresh call, and of the old one that it repeats or nil.
void calls_push_arguments(lua_State *L, int call);

// pairing.c

// Works out which object of the old run each of the fresh one is a new version of. Pushes a table
// from fresh objects to old ones.
int swap_push_pairs(lua_State *L, int old, int fresh);

// replace.c

// Wherever Lua holds a key of `replacements`, puts its value. For a pair of cells, the functions
// that use the first variable get the second.
void swap_replace_everywhere(lua_State *L, int replacements);

// merge.c

void swap_merge(lua_State *L, int old, int fresh);

// run.c

// Replaces the chunk on top of the stack with a function that runs it and keeps its record.
void swap_track(lua_State *L, const char *path, const char *name, bool is_module);
// The record of the innermost file that is running.
int swap_push_running(lua_State *L);
