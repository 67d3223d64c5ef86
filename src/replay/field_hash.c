#include "field_hash.h"

#include "base/hash.h"
#include "script/values.h"
#include "world/actor.h"
#include "world/game.h"
#include "world/native.h"

enum {
    MOST_VALUES = 20000, // Under one root. The level that goes past this is left out, and the rest.
    BYTES_PER_VALUE = 256, // Of a string: as much work as one more value.
    SPARE_SLOTS = 8,
};

struct FieldHasher {
    // For each table met in this frame, the sum of the ways that lead to it from the level above.
    ARRAY(uint64_t) labels;
    Map numbers;  // By a table's address, its index in `labels` + 1.
    int mode_key; // The stack index of "__mode".
};

// The tables under one root wait on Lua's stack, in the order of their labels.
typedef struct {
    FieldHasher *hasher;
    lua_State *L;
    int root;          // Its stack index.
    size_t root_label; // Its index.
    size_t next_level; // The index of the first label of the level being found.
    int unchanged;     // Unless 0, the stack index of a table of the root's fields to pass over.
    int64_t values;
} Walk;

FieldHasher *field_hasher_create(void)
{
    return mem_alloc(sizeof(FieldHasher));
}

void field_hasher_destroy(FieldHasher *hasher)
{
    if (!hasher) return;
    ARRAY_FREE(hasher->labels);
    map_free(&hasher->numbers, NULL);
    free(hasher);
}

void field_hasher_begin(FieldHasher *hasher, lua_State *L)
{
    hasher->labels.count = 0;
    map_clear(&hasher->numbers);
    lua_pushliteral(L, "__mode");
    hasher->mode_key = lua_gettop(L);
}

static uint64_t hash_userdata(lua_State *L, int index)
{
    const Vector2 *vector = script_object(L, index, TAG_VECTOR2);
    if (vector) return hash_floats(TAG_VECTOR2, vector->value.x, vector->value.y);
    const ActorRef *actor = script_object(L, index, TAG_ACTOR);
    if (actor) return hash_word(TAG_ACTOR, (uint64_t)actor->id);
    const Native *native = script_object(L, index, TAG_NATIVE_COMPONENT);
    return native && native->component ? hash_word(TAG_NATIVE_COMPONENT, native->component->serial)
                                       : LUA_TUSERDATA;
}

// Does not look inside a table.
static uint64_t hash_value(Walk *walk, int index)
{
    lua_State *L = walk->L;
    size_t length;
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        return lua_isinteger(L, index) ? hash_word(0, (uint64_t)lua_tointeger(L, index))
                                       : hash_double(LUA_TNUMBER, lua_tonumber(L, index));
    case LUA_TSTRING: {
        const char *text = lua_tolstring(L, index, &length);
        walk->values += (int64_t)(length / BYTES_PER_VALUE);
        return hash_bytes(text, length);
    }
    case LUA_TBOOLEAN: return (uint64_t)lua_toboolean(L, index);
    case LUA_TUSERDATA: return hash_userdata(L, index);
    default: return (uint64_t)lua_type(L, index);
    }
}

// What such a table holds depends on when the collector ran.
static bool is_weak(const Walk *walk, int table)
{
    lua_State *L = walk->L;
    if (!lua_getmetatable(L, table)) return false;
    lua_pushvalue(L, walk->hasher->mode_key);
    bool weak = lua_rawget(L, -2) != LUA_TNIL;
    lua_pop(L, 2);
    return weak;
}

static void add_label(FieldHasher *hasher, const void *table, uint64_t label)
{
    ARRAY_PUSH(hasher->labels, label);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds it, and nothing follows it
    map_put_id(&hasher->numbers, (uintptr_t)table, (void *)hasher->labels.count);
}

// A key and a table are on top of the stack. Pops the table, or moves it under the key to wait.
static void meet_table(Walk *walk, uint64_t way)
{
    FieldHasher *hasher = walk->hasher;
    const void *table = lua_topointer(walk->L, -1);
    size_t number = (uintptr_t)map_get_id(&hasher->numbers, (uintptr_t)table);
    if (number > walk->next_level) hasher->labels.items[number - 1] += way;
    if (number || is_weak(walk, -1)) {
        lua_pop(walk->L, 1);
        return;
    }
    add_label(hasher, table, way);
    lua_insert(walk->L, -2);
}

// Of the key and value on top of the stack.
static bool is_unchanged(const Walk *walk)
{
    lua_pushvalue(walk->L, -2);
    lua_rawget(walk->L, walk->unchanged);
    bool same = lua_rawequal(walk->L, -1, -2);
    lua_pop(walk->L, 1);
    return same;
}

// Adds the fields of one table to `sum`. Returns false if the walk has gone too far.
static bool read_table(Walk *walk, size_t label_index, uint64_t *sum)
{
    lua_State *L = walk->L;
    int table = walk->root + (int)(label_index - walk->root_label);
    uint64_t label = walk->hasher->labels.items[label_index];
    for (lua_pushnil(L); lua_next(L, table);) {
        if (walk->unchanged && table == walk->root && is_unchanged(walk)) {
            lua_pop(L, 1);
            continue;
        }
        int type = lua_type(L, -1);
        uint64_t way = hash_word(label, hash_value(walk, -2));
        if (type == LUA_TTABLE) {
            meet_table(walk, hash_finish(way));
        } else {
            if (type != LUA_TFUNCTION) *sum += hash_finish(hash_word(way, hash_value(walk, -1)));
            lua_pop(L, 1);
        }
        if (++walk->values > MOST_VALUES ||
            (type == LUA_TTABLE && !lua_checkstack(L, SPARE_SLOTS))) {
            lua_pop(L, 1);
            return false;
        }
    }
    return true;
}

// Which tables of an unfinished level were found depends on Lua's order, so they count as unseen.
static void forget_next_level(const Walk *walk)
{
    FieldHasher *hasher = walk->hasher;
    for (; hasher->labels.count > walk->next_level; hasher->labels.count--) {
        map_remove_id(&hasher->numbers, (uintptr_t)lua_topointer(walk->L, -1));
        lua_pop(walk->L, 1);
    }
}

static uint64_t hash_root(FieldHasher *hasher, lua_State *L, int unchanged, int64_t *work)
{
    Walk walk = {hasher, L, lua_gettop(L), hasher->labels.count, .unchanged = unchanged};
    add_label(hasher, lua_topointer(L, -1), 0);
    uint64_t hash = 0;
    for (size_t index = walk.root_label; index < hasher->labels.count;) {
        walk.next_level = hasher->labels.count;
        uint64_t level = 0;
        while (index < walk.next_level && read_table(&walk, index, &level))
            index++;
        if (index < walk.next_level) {
            forget_next_level(&walk);
            break;
        }
        hash += level;
    }
    *work += MIN(walk.values, MOST_VALUES);
    lua_settop(L, walk.root - 1);
    return hash;
}

uint64_t field_hasher_read_table(FieldHasher *hasher, lua_State *L, int64_t *work)
{
    return hash_root(hasher, L, 0, work);
}

uint64_t field_hasher_read_globals(FieldHasher *hasher, lua_State *L, int64_t *work)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, world_of(L)->api_tables);
    lua_pushglobaltable(L);
    uint64_t hash = hash_root(hasher, L, lua_gettop(L) - 1, work);
    lua_pop(L, 1);
    return hash;
}
