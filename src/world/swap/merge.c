// Applies to the live game the difference between two runs of a file.
#include "parts.h"
#include "world/beats.h"
#include "world/tasks.h"

typedef struct {
    lua_State *L;
    int old, fresh; // Records.
} Merge;

// Tables and variables keep their identity, and so their state. Functions give way to their new
// versions. From then on, what the author left alone is identical in the two records.
static void take_new_versions(lua_State *L, int old, int fresh)
{
    int pairs = swap_push_pairs(L, old, fresh), replacements = push_new_table(L);
    EACH_FIELD (L, pairs, version) {
        if (lua_isfunction(L, version) && !swap_cell_name(L, version)) {
            set_entry(L, replacements, version + 1, version);
            continue;
        }
        set_entry(L, replacements, version, version + 1);
        lua_pushnil(L); // No __gc is due for a table that the game never had.
        if (lua_istable(L, version)) lua_setmetatable(L, version);
    }
    swap_replace_everywhere(L, replacements);
    lua_pop(L, 2);
    tasks_notice_swap(L);
    beats_notice_swap(L);
}

// Nothing shows whether a handle, a coroutine or an iterator was edited, so those are kept.
static bool is_same_default(const Merge *merge, int base, int value)
{
    lua_State *L = merge->L;
    if (swap_identical(L, base, value)) return true;
    if (lua_type(L, base) != lua_type(L, value)) return false;
    if (lua_iscfunction(L, base)) return lua_tocfunction(L, base) == lua_tocfunction(L, value);
    if (lua_type(L, base) != LUA_TUSERDATA) return lua_isthread(L, base);
    int old_note = push_at(L, push_part(L, merge->old, RECORD_OWN), base);
    return lua_rawequal(L, old_note, push_at(L, push_part(L, merge->fresh, RECORD_OWN), value));
}

static bool was_retired(const Merge *merge, int value)
{
    return has_key(merge->L, push_part(merge->L, merge->old, RECORD_RETIRED), value);
}

// `base` and `edited` are the slots of `object` as the old run and the fresh one left them.
static void apply_edits(const Merge *merge, int object, int base, int edited)
{
    lua_State *L = merge->L;
    EACH_FIELD (L, edited, key) {
        int value = key + 1, before = push_at(L, base, key);
        if (is_same_default(merge, before, value) && !was_retired(merge, before)) continue;
        journal_unwrap(L, value);
        swap_set_slot(L, object, key, value);
    }
}

// What the game has changed since is its state, and stays. A variable is only ever set to nil.
static void apply_removals(const Merge *merge, int object, int base, int edited)
{
    lua_State *L = merge->L;
    EACH_FIELD (L, base, key) {
        if (has_key(L, edited, key)) continue;
        int value = key + 1;
        journal_unwrap(L, value);
        if (!lua_istable(L, object) || swap_identical(L, value, swap_push_slot(L, object, key))) {
            journal_push(L, push_part(L, merge->old, RECORD_PRIORS), object, key);
            swap_set_slot(L, object, key, lua_gettop(L));
        }
        // It stays in the notes, so that whoever holds it gets its next version.
        if (!is_lua_function(L, value) || lua_type(L, key) != LUA_TSTRING) continue;
        set_entry(L, edited, key, value);
        set_entry(L, push_part(L, merge->fresh, RECORD_RETIRED), value, value);
    }
}

static void merge_slots(const Merge *merge, int object, int base, int edited)
{
    apply_edits(merge, object, base, edited);
    apply_removals(merge, object, base, edited);
}

// Pushes what the files that have run put in a slot as they ran, or nil if none did.
static int push_first_value(lua_State *L, int object, int key)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, game_of(L)->swap->records);
    int records = lua_gettop(L), record = records + 1;
    for (lua_Integer i = (lua_Integer)lua_rawlen(L, records); i > 0; i--, lua_settop(L, records)) {
        lua_rawgeti(L, records, i);
        if (journal_push(L, push_part(L, record, RECORD_WRITES), object, key) ||
            journal_push(L, push_part(L, record, RECORD_OWN), object, key))
            return lua_gettop(L);
    }
    lua_pushnil(L);
    return lua_gettop(L);
}

// A line such as `chosen = nil`, or a second file's `score = 0`, changed nothing when it first ran
// and so left no note. It is no edit, though it would change the game now.
static void note_unseen_writes(lua_State *L, int object, int base, int edited)
{
    EACH_FIELD (L, edited, key) {
        if (has_key(L, base, key)) continue;
        lua_pushvalue(L, key + 1);
        journal_unwrap(L, key + 2);
        if (swap_identical(L, key + 2, push_first_value(L, object, key)))
            set_entry(L, base, key, key + 1);
    }
}

static void merge_writes(const Merge *merge)
{
    lua_State *L = merge->L;
    int old_writes = push_part(L, merge->old, RECORD_WRITES);
    int writes = push_part(L, merge->fresh, RECORD_WRITES);
    EACH_FIELD (L, old_writes, object)
        if (!has_key(L, writes, object)) set_entry(L, writes, object, push_new_table(L));
    EACH_FIELD (L, writes, object) {
        int base = push_at(L, old_writes, object);
        if (lua_isnil(L, base)) base = push_new_table(L);
        note_unseen_writes(L, object, base, object + 1);
        merge_slots(merge, object, base, object + 1);
    }
    lua_pop(L, 2);
}

static void merge_own(const Merge *merge)
{
    lua_State *L = merge->L;
    int old_own = push_part(L, merge->old, RECORD_OWN),
        own = push_part(L, merge->fresh, RECORD_OWN);
    EACH_FIELD (L, own, object) {
        if (!lua_istable(L, object) && !swap_cell_name(L, object)) continue;
        int base = push_at(L, old_own, object);
        if (!lua_isnil(L, base)) merge_slots(merge, object, base, object + 1);
    }
    lua_pop(L, 2);
}

// So a variable keeps its value through a version of the file that does not use it.
static void carry_over(const Merge *merge, RecordField field)
{
    lua_State *L = merge->L;
    int from = push_part(L, merge->old, field), to = push_part(L, merge->fresh, field);
    EACH_FIELD (L, from, key)
        if (!lua_isuserdata(L, key) && !has_key(L, to, key)) set_entry(L, to, key, key + 1);
    lua_pop(L, 2);
}

void swap_merge(lua_State *L, int old, int fresh)
{
    Merge merge = {L, old, fresh};
    take_new_versions(L, old, fresh);
    merge_writes(&merge);
    merge_own(&merge);
    carry_over(&merge, RECORD_OWN);
    carry_over(&merge, RECORD_LOCALS);
    calls_settle(L, old, fresh);
}
