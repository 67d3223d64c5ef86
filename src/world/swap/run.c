// Running a file with notes taken, for the first time or in place of its old version.
#include "parts.h"

enum { CHUNK = 1, PATH, NAME, IS_MODULE }; // Upvalues of run_tracked.

// Lua says what a new block is for. Only the address of a string is of no interest.
static void *allocate_and_note(void *context, void *block, size_t old_size, size_t new_size)
{
    Swap *swap = context;
    void *result = swap->allocate(swap->heap, block, old_size, new_size);
    if (block || !result || old_size == LUA_TSTRING) return result;
    if (swap->run)
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        map_put_id(&swap->births, (uintptr_t)result, (void *)swap->run);
    else
        map_remove_id(&swap->births, (uintptr_t)result);
    return result;
}

// While notes are being taken no finalizer runs and memory does not run out, so nothing can leave
// the work half done.
typedef struct {
    size_t memory_limit;
    bool collecting;
} Calm;

static Calm calm_begin(lua_State *L)
{
    Heap *heap = &script_of(L)->heap;
    Calm calm = {heap->limit, lua_gc(L, LUA_GCISRUNNING) == 1};
    heap->limit = SIZE_MAX / 2;
    lua_gc(L, LUA_GCSTOP);
    game_of(L)->swap->run = 0;
    return calm;
}

static void calm_end(lua_State *L, Calm calm)
{
    Heap *heap = &script_of(L)->heap;
    if (heap->used > calm.memory_limit) lua_gc(L, LUA_GCCOLLECT);
    heap->limit = MAX(calm.memory_limit, heap->used);
    if (calm.collecting) lua_gc(L, LUA_GCRESTART);
}

static int push_list(lua_State *L, int reference)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, reference);
    return lua_gettop(L);
}

int swap_push_running(lua_State *L)
{
    int runs = push_list(L, game_of(L)->swap->runs);
    lua_rawgeti(L, runs, (lua_Integer)lua_rawlen(L, runs));
    lua_replace(L, runs);
    return runs;
}

static int push_record(lua_State *L)
{
    int record = push_new_table(L);
    for (int field = RECORD_WRITES; field <= RECORD_RETIRED; field++) {
        lua_newtable(L);
        lua_rawseti(L, record, field);
    }
    lua_pushvalue(L, lua_upvalueindex(PATH));
    lua_rawseti(L, record, RECORD_PATH);
    lua_pushvalue(L, lua_upvalueindex(NAME));
    lua_rawseti(L, record, RECORD_NAME);
    lua_pushvalue(L, lua_upvalueindex(IS_MODULE));
    lua_rawseti(L, record, RECORD_IS_MODULE);
    return record;
}

static bool agree_on(lua_State *L, int a, int b, RecordField field)
{
    int first = push_part(L, a, field);
    bool same = lua_rawequal(L, first, push_part(L, b, field));
    lua_pop(L, 2);
    return same;
}

// The place in the list of the file's last record, or the end. A file can be both a type and,
// under each name that it was required by, a module.
static lua_Integer place_of(lua_State *L, int records, int record)
{
    bool is_module = lua_toboolean(L, lua_upvalueindex(IS_MODULE));
    lua_Integer place = 1;
    for (; lua_rawgeti(L, records, place) != LUA_TNIL; place++, lua_pop(L, 1))
        if (agree_on(L, lua_gettop(L), record, RECORD_IS_MODULE) &&
            agree_on(L, lua_gettop(L), record, is_module ? RECORD_NAME : RECORD_PATH))
            break;
    lua_pop(L, 1);
    return place;
}

// As `require` would, so that it is noted like any other definition.
static void store_module(lua_State *L, int result)
{
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    int loaded = lua_gettop(L), name = lua_upvalueindex(NAME);
    lua_pushboolean(L, true);
    if (!lua_isnil(L, result))
        set_entry(L, loaded, name, result);
    else if (!has_key(L, loaded, name))
        set_entry(L, loaded, name, loaded + 1);
    lua_pop(L, 2);
}

// A file that was saved half written may well be correct Lua. Replaces `result` with the error.
static bool still_has_product(lua_State *L, int old, int record, int result)
{
    int top = lua_gettop(L);
    bool has = !lua_istable(L, record_push_product(L, old, record)) ||
               lua_toboolean(L, push_part(L, old, RECORD_FAILED)) ||
               lua_istable(L, record_push_product(L, record, record));
    if (!has) {
        lua_pushfstring(L,
                        lua_toboolean(L, lua_upvalueindex(IS_MODULE))
                            ? "the module '%s' must return a table, as it did before"
                            : "this file must define a global table, as in `%s = {}`",
                        lua_tostring(L, lua_upvalueindex(NAME)));
        lua_replace(L, result);
    }
    lua_settop(L, top);
    return has;
}

// One run. The indices are of run_tracked's stack.
typedef struct {
    int runs, records, record;
    int old, undo_rewind; // 0 unless this is a swap.
    lua_Integer depth;    // How many runs it is inside.
    uintptr_t number, outer_number;
    lua_State *outer_thread;
} Run;

static Run begin(lua_State *L)
{
    Swap *swap = game_of(L)->swap;
    Run run = {.outer_number = swap->run, .outer_thread = swap->thread, .number = ++swap->last_run};
    Calm calm = calm_begin(L);
    run.runs = push_list(L, swap->runs);
    run.records = push_list(L, swap->records);
    run.record = push_record(L);
    run.depth = (lua_Integer)lua_rawlen(L, run.runs);
    if (swap->swapping && run.depth == 0 &&
        lua_rawgeti(L, run.records, place_of(L, run.records, run.record)) != LUA_TNIL) {
        run.old = lua_gettop(L);
        run.undo_rewind = record_rewind(L, run.old);
        lua_pushvalue(L, run.old);
        lua_rawseti(L, run.record, RECORD_OLD);
    }
    record_take_snapshot(L, run.record);
    append(L, run.runs, run.record);
    calm_end(L, calm);

    if (run.depth == 0) {
        swap->allocate = lua_getallocf(L, &swap->heap);
        lua_setallocf(L, allocate_and_note, swap);
    }
    swap->run = run.number;
    swap->thread = L;
    return run;
}

static void keep_record(lua_State *L, const Run *run, bool ok)
{
    lua_pushboolean(L, !ok);
    lua_rawseti(L, run->record, RECORD_FAILED);
    lua_pushnil(L);
    lua_rawseti(L, run->record, RECORD_OLD);
    record_drop_foreign(L, run->record);
    for (lua_Integer i = 1; i <= run->depth; i++) {
        lua_rawgeti(L, run->runs, i);
        record_adopt_inner(L, lua_gettop(L), run->record);
        lua_pop(L, 1);
    }
    lua_Integer place = place_of(L, run->records, run->record);
    lua_pushvalue(L, run->record);
    lua_rawseti(L, run->records, place);
}

// Returns whether the run stands. If not, `result` is the error.
static bool end(lua_State *L, const Run *run, bool ok, int result)
{
    Swap *swap = game_of(L)->swap;
    Calm calm = calm_begin(L);
    swap->thread = NULL;
    if (ok && lua_toboolean(L, lua_upvalueindex(IS_MODULE))) store_module(L, result);
    record_finish(L, run->record, run->number);
    if (run->depth == 0) {
        lua_setallocf(L, swap->allocate, swap->heap);
        map_free(&swap->births, NULL);
    }

    ok = ok && (!run->old || still_has_product(L, run->old, run->record, result));
    bool undone = !ok && swap->swapping;
    if (run->old || undone) journal_apply(L, push_part(L, run->record, RECORD_PRIORS));
    if (run->old) journal_apply(L, run->undo_rewind);
    if (undone) {
        calls_undo_new(L, run->record);
    } else {
        if (run->old) swap_merge(L, run->old, run->record);
        keep_record(L, run, ok);
    }
    lua_pushnil(L);
    lua_rawseti(L, run->runs, run->depth + 1);
    lua_settop(L, result);
    calm_end(L, calm);
    swap->run = run->outer_number;
    swap->thread = run->outer_thread;
    return ok;
}

static int run_tracked(lua_State *L)
{
    int argument_count = lua_gettop(L);
    luaL_checkstack(L, STACK_ROOM + argument_count, NULL);
    bool tracked = !script_in_finalizer(L);
    Run run = tracked ? begin(L) : (Run){0};
    lua_pushvalue(L, lua_upvalueindex(CHUNK));
    for (int i = 1; i <= argument_count; i++)
        lua_pushvalue(L, i);
    bool ok = lua_pcall(L, argument_count, 1, 0) == LUA_OK;
    if (tracked) ok = end(L, &run, ok, lua_gettop(L));
    return ok ? 1 : lua_error(L);
}

void swap_track(lua_State *L, const char *path, const char *name, bool is_module)
{
    lua_pushstring(L, path);
    lua_pushstring(L, name);
    lua_pushboolean(L, is_module);
    lua_pushcclosure(L, run_tracked, IS_MODULE);
}
