// Finding out what a file did as it ran, by comparing what the globals lead to before and after.
#include "parts.h"
#include "script/values.h"
#include "world/actor.h"

// A snapshot is taken for every file, so it cannot take in a large game's whole heap.
enum { MOST_SNAPSHOT_FIELDS = 50000 };

// Objects that are waiting to be looked into. Each comes once.
typedef struct {
    int list, seen;
    lua_Integer taken, count;
} Queue;

static Queue push_queue(lua_State *L)
{
    int list = push_new_table(L);
    return (Queue){list, push_new_table(L), 0, 0};
}

static void enqueue(lua_State *L, Queue *queue, int value)
{
    if (!lua_istable(L, value) && !is_lua_function(L, value)) return;
    if (has_key(L, queue->seen, value)) return;
    set_entry(L, queue->seen, value, value);
    lua_pushvalue(L, value);
    lua_rawseti(L, queue->list, ++queue->count);
}

// Drops what lies above the queue and pushes the next object, or returns 0.
static int push_next(lua_State *L, Queue *queue)
{
    lua_settop(L, queue->seen);
    if (queue->taken == queue->count) return 0;
    lua_rawgeti(L, queue->list, ++queue->taken);
    return lua_gettop(L);
}

static bool has_slots(lua_State *L, int object)
{
    return lua_istable(L, object) || swap_cell_name(L, object);
}

static bool is_larger_than(lua_State *L, int object, int fields)
{
    if (!lua_istable(L, object)) return false;
    if (lua_rawlen(L, object) > (size_t)fields) return true;
    EACH_FIELD (L, object, key)
        if (fields-- == 0) return true;
    return false;
}

void record_take_snapshot(lua_State *L, int record)
{
    int snapshot = push_new_table(L), room = MOST_SNAPSHOT_FIELDS;
    Queue queue = push_queue(L);
    lua_pushglobaltable(L);
    enqueue(L, &queue, lua_gettop(L));
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    enqueue(L, &queue, lua_gettop(L));

    for (int object; (object = push_next(L, &queue));) {
        bool essential = queue.taken <= 2;
        if (!essential && room <= 0) break;
        if (!essential && is_larger_than(L, object, room / 2)) continue;
        int contents = swap_push_contents(L, object);
        if (has_slots(L, object)) set_entry(L, snapshot, object, contents);
        EACH_FIELD (L, contents, key) {
            enqueue(L, &queue, key + 1);
            room--;
        }
    }
    lua_settop(L, snapshot);
    lua_rawseti(L, record, RECORD_SNAPSHOT);
}

static bool is_foreign(lua_State *L, int record, int object, int key, int value)
{
    int foreign = push_part(L, record, RECORD_FOREIGN);
    bool is = journal_push(L, foreign, object, key) && swap_identical(L, foreign + 1, value);
    lua_settop(L, foreign - 1);
    return is;
}

// What the slot had is what the last file that the run loaded left there, if any did.
static void note_write(lua_State *L, int record, int object, int key, int prior, int value)
{
    if (swap_identical(L, prior, value) || is_foreign(L, record, object, key, value)) return;
    if (journal_push(L, push_part(L, record, RECORD_FOREIGN), object, key)) prior = lua_gettop(L);
    journal_put(L, push_part(L, record, RECORD_WRITES), object, key, value);
    journal_put(L, push_part(L, record, RECORD_PRIORS), object, key, prior);
}

static void find_writes(lua_State *L, int record)
{
    int snapshot = push_part(L, record, RECORD_SNAPSHOT);
    EACH_FIELD (L, snapshot, object) {
        int before = object + 1, after = swap_push_contents(L, object);
        EACH_FIELD (L, after, key)
            note_write(L, record, object, key, push_at(L, before, key), key + 1);
        EACH_FIELD (L, before, key)
            if (lua_isnil(L, push_at(L, after, key)))
                note_write(L, record, object, key, key + 1, key + 2);
    }
    lua_pop(L, 1);
}

// The engine knows a component by its table's address, so that is never swapped.
static bool is_own(lua_State *L, int object, uintptr_t run)
{
    const void *block =
        swap_cell_name(L, object) ? lua_upvalueid(L, object, 1) : lua_topointer(L, object);
    return (uintptr_t)map_get_id(&game_of(L)->swap->births, (uintptr_t)block) == run &&
           !to_component(L, object);
}

// A vector or a matrix can be changed in place, so its bytes are noted.
static void take_in(lua_State *L, Queue *queue, int own, int value)
{
    enqueue(L, queue, value);
    const Vector2 *vector = script_object(L, value, TAG_VECTOR2);
    const Matrix *matrix = script_object(L, value, TAG_MATRIX);
    if (vector) lua_pushlstring(L, (const char *)&vector->value, sizeof vector->value);
    if (matrix) lua_pushlstring(L, (const char *)&matrix->value, sizeof matrix->value);
    if (vector || matrix) set_entry(L, own, value, lua_gettop(L));
}

static void take_in_fields(lua_State *L, Queue *queue, int own, int table)
{
    EACH_FIELD (L, table, key) {
        take_in(L, queue, own, key);
        take_in(L, queue, own, key + 1);
    }
}

static void name_local(lua_State *L, int locals, int cell, const char *name)
{
    if (lua_getfield(L, locals, name) == LUA_TNIL)
        lua_pushvalue(L, cell);
    else
        lua_pushboolean(L, false);
    lua_setfield(L, locals, name);
}

static void find_own(lua_State *L, int record, uintptr_t run)
{
    int own = push_part(L, record, RECORD_OWN), locals = push_part(L, record, RECORD_LOCALS);
    int writes = push_part(L, record, RECORD_WRITES), calls = push_part(L, record, RECORD_CALLS);
    Queue queue = push_queue(L);
    EACH_FIELD (L, writes, object)
        take_in_fields(L, &queue, own, object + 1);
    EACH_FIELD (L, calls, place) {
        calls_push_arguments(L, place + 1);
        take_in_fields(L, &queue, own, place + 2);
    }

    for (int object; (object = push_next(L, &queue));) {
        if (!is_own(L, object, run)) continue;
        int contents = swap_push_contents(L, object);
        set_entry(L, own, object, contents);
        take_in_fields(L, &queue, own, contents);
        const char *name = swap_cell_name(L, object);
        if (name) name_local(L, locals, object, name);
    }
    lua_settop(L, own - 1);
}

void record_finish(lua_State *L, int record, uintptr_t run)
{
    find_writes(L, record);
    find_own(L, record, run);
    lua_pushnil(L);
    lua_rawseti(L, record, RECORD_SNAPSHOT);
}

void record_adopt_inner(lua_State *L, int outer, int inner)
{
    int foreign = push_part(L, outer, RECORD_FOREIGN), writes = push_part(L, inner, RECORD_WRITES);
    EACH_FIELD (L, writes, object)
        EACH_FIELD (L, object + 1, key)
            journal_put(L, foreign, object, key, key + 1);

    int snapshot = push_part(L, outer, RECORD_SNAPSHOT), own = push_part(L, inner, RECORD_OWN);
    EACH_FIELD (L, own, object)
        if (has_slots(L, object)) set_entry(L, snapshot, object, swap_push_contents(L, object));
    lua_settop(L, foreign - 1);
}

void record_drop_foreign(lua_State *L, int record)
{
    int own = push_part(L, record, RECORD_OWN), foreign = push_part(L, record, RECORD_FOREIGN);
    EACH_FIELD (L, foreign, object) {
        int contents = push_at(L, own, object);
        if (!lua_istable(L, contents)) continue;
        EACH_FIELD (L, object + 1, key) {
            if (!swap_identical(L, key + 1, push_at(L, contents, key))) continue;
            lua_pushnil(L);
            set_entry(L, contents, key, lua_gettop(L));
        }
    }
    lua_newtable(L);
    lua_rawseti(L, record, RECORD_FOREIGN);
    lua_pop(L, 2);
}

static void rewind_slot(lua_State *L, int undo, int object, int key, int value)
{
    int top = lua_gettop(L);
    if (!journal_push(L, undo, object, key))
        journal_put(L, undo, object, key, swap_push_slot(L, object, key));
    swap_set_slot(L, object, key, value);
    lua_settop(L, top);
}

// So that a file which appended to a list appends at the same place again.
static void rewind_list(lua_State *L, int undo, int list, lua_Integer first)
{
    for (lua_Integer i = first + 1; lua_rawgeti(L, list, i) != LUA_TNIL; i++) {
        lua_pushinteger(L, i);
        lua_pushnil(L);
        rewind_slot(L, undo, list, lua_gettop(L) - 1, lua_gettop(L));
        lua_pop(L, 3);
    }
}

int record_rewind(lua_State *L, int record)
{
    int undo = push_new_table(L), priors = push_part(L, record, RECORD_PRIORS);
    EACH_FIELD (L, priors, object) {
        EACH_FIELD (L, object + 1, key) {
            journal_unwrap(L, key + 1);
            rewind_slot(L, undo, object, key, key + 1);
            if (lua_istable(L, object) && lua_isinteger(L, key) && lua_isnil(L, key + 1) &&
                lua_tointeger(L, key) < INT32_MAX)
                rewind_list(L, undo, object, lua_tointeger(L, key));
        }
    }
    lua_pop(L, 1);
    return undo;
}

int record_push_product(lua_State *L, int record, int naming)
{
    int writes = push_part(L, record, RECORD_WRITES);
    if (lua_toboolean(L, push_part(L, naming, RECORD_IS_MODULE)))
        lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    else
        lua_pushglobaltable(L);
    int name = push_part(L, naming, RECORD_NAME);
    journal_push(L, writes, name - 1, name);
    lua_replace(L, writes);
    lua_settop(L, writes);
    return writes;
}
