// Calls of the API that a file makes as it runs, and that must not happen twice when it runs again.
//
// A call that repeats one of the old run is skipped, and gives the old result. Its functions are
// swapped like any others, so even an anonymous task gets the new code.
#include "parts.h"
#include "script/library.h"

typedef struct {
    const char *table, *name;
    enum { UNDO_NEVER, UNDO_WITH_ARGUMENTS, UNDO_WITH_RESULT, UNDO_BY_METHOD } how;
    const char *undo; // A function of the same table, or a method of the result.
} Kind;

static const Kind KINDS[] = {
    {"Actor", "Instantiate", UNDO_WITH_RESULT, "Destroy"},
    {"Application", "AddTask", UNDO_WITH_ARGUMENTS, "RemoveTask"},
    {"Audio", "Play", UNDO_NEVER, NULL},
    {"Audio", "RegisterBeat", UNDO_WITH_ARGUMENTS, "UnregisterBeat"},
    {"Canvas", "Create", UNDO_NEVER, NULL},
    {"Event", "Subscribe", UNDO_WITH_ARGUMENTS, "Unsubscribe"},
    {"Scene", "Load", UNDO_NEVER, NULL},
    {"Timer", "After", UNDO_BY_METHOD, "Stop"},
    {"Timer", "Every", UNDO_BY_METHOD, "Stop"},
    {"Tween", "By", UNDO_BY_METHOD, "Stop"},
    {"Tween", "From", UNDO_BY_METHOD, "Stop"},
    {"Tween", "To", UNDO_BY_METHOD, "Stop"},
};

// A call is a table of these. The registry has each kind's undoing function, by its address.
enum {
    CALL_KIND = 1,
    CALL_FUNCTION,
    CALL_ARGUMENTS,
    CALL_COUNT,
    CALL_RESULT,
    CALL_ORIGINAL, // The old call that it repeats.
    CALL_REPEATED, // Set on that one.
};

static int push_field(lua_State *L, int call, int field)
{
    lua_rawgeti(L, call, field);
    return lua_gettop(L);
}

static bool has_field(lua_State *L, int call, int field)
{
    bool has = lua_rawgeti(L, call, field) != LUA_TNIL;
    lua_pop(L, 1);
    return has;
}

void calls_push_arguments(lua_State *L, int call)
{
    push_field(L, call, CALL_ARGUMENTS);
    int original = push_field(L, call, CALL_ORIGINAL);
    if (lua_isnil(L, original)) return;
    push_field(L, original, CALL_ARGUMENTS);
    lua_replace(L, original);
}

static bool is_plain(lua_State *L, int value)
{
    return lua_type(L, value) <= LUA_TSTRING;
}

// Unless `exactly`, any two tables or functions are alike.
static bool are_alike(lua_State *L, int call, int other, bool exactly)
{
    int first = push_field(L, call, CALL_ARGUMENTS), second = push_field(L, other, CALL_ARGUMENTS);
    int count = push_field(L, call, CALL_COUNT), kind = push_field(L, call, CALL_KIND);
    bool alike = lua_rawequal(L, count, push_field(L, other, CALL_COUNT)) &&
                 lua_rawequal(L, kind, push_field(L, other, CALL_KIND));
    for (int i = 1; alike && i <= lua_tointeger(L, count); i++) {
        int a = push_field(L, first, i), b = push_field(L, second, i);
        bool by_value = is_plain(L, a) || (exactly && !lua_isuserdata(L, a));
        alike = by_value ? swap_identical(L, a, b) : lua_type(L, a) == lua_type(L, b);
        lua_pop(L, 2);
    }
    lua_settop(L, first - 1);
    return alike;
}

// Pushes the first old call that this one can be a repeat of, or returns 0.
static int push_original(lua_State *L, int record, int call)
{
    int old = push_part(L, record, RECORD_OLD);
    if (lua_isnil(L, old)) return 0;
    int calls = push_part(L, old, RECORD_CALLS), original = calls + 1;
    for (lua_Integer i = 1; lua_rawgeti(L, calls, i) != LUA_TNIL; i++, lua_pop(L, 1))
        if (!has_field(L, original, CALL_REPEATED) && are_alike(L, call, original, false))
            return original;
    return 0;
}

static int push_call(lua_State *L, int argument_count)
{
    int call = push_new_table(L), arguments = push_new_table(L);
    for (int i = 1; i <= argument_count; i++) {
        lua_pushvalue(L, i);
        lua_rawseti(L, arguments, i);
    }
    lua_rawseti(L, call, CALL_ARGUMENTS);
    lua_pushinteger(L, argument_count);
    lua_rawseti(L, call, CALL_COUNT);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_rawseti(L, call, CALL_FUNCTION);
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_rawseti(L, call, CALL_KIND);
    return call;
}

static int push_each_argument(lua_State *L, int call)
{
    int count = (int)lua_tointeger(L, push_field(L, call, CALL_COUNT));
    lua_pop(L, 1);
    luaL_checkstack(L, count + 1, NULL);
    int arguments = push_field(L, call, CALL_ARGUMENTS);
    for (int i = 1; i <= count; i++)
        lua_rawgeti(L, arguments, i);
    lua_remove(L, arguments);
    return count;
}

// The arguments, and nothing else, are on the stack. Leaves the result there instead.
static void make_call(lua_State *L)
{
    if (library_call_original(L) == 0) lua_pushnil(L);
    lua_insert(L, 1);
    lua_settop(L, 1);
}

static int call_and_note(lua_State *L)
{
    enum { RESULT = 1 };
    int argument_count = lua_gettop(L);
    if (game_of(L)->swap->thread != L) return library_call_original(L);
    luaL_checkstack(L, STACK_ROOM, NULL);
    int record = swap_push_running(L), call = push_call(L, argument_count);
    int original = push_original(L, record, call);
    if (original) {
        lua_pushboolean(L, true);
        lua_rawseti(L, original, CALL_REPEATED);
        lua_pushvalue(L, original);
        lua_rawseti(L, call, CALL_ORIGINAL);
        push_field(L, original, CALL_RESULT);
        lua_insert(L, RESULT);
        record++;
        call++;
    } else {
        lua_settop(L, call);
        lua_rawseti(L, record, RECORD_PENDING);
        lua_settop(L, argument_count);
        make_call(L);
        record = swap_push_running(L);
        call = push_part(L, record, RECORD_PENDING);
        // A new handle is an edit of the variable that gets it; see is_same_default in merge.c.
        if (lua_isuserdata(L, RESULT))
            set_entry(L, push_part(L, record, RECORD_OWN), RESULT, RESULT);
    }
    append(L, push_part(L, record, RECORD_CALLS), call);
    lua_pushvalue(L, RESULT);
    lua_rawseti(L, call, CALL_RESULT);
    lua_settop(L, RESULT);
    return !lua_isnil(L, RESULT);
}

void calls_install(lua_State *L)
{
    for (const Kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        library_replace(L, kind->table, kind->name, call_and_note, kind);
        if (kind->how != UNDO_WITH_ARGUMENTS && kind->how != UNDO_WITH_RESULT) continue;
        lua_getglobal(L, kind->table);
        lua_getfield(L, -1, kind->undo);
        lua_rawsetp(L, LUA_REGISTRYINDEX, kind);
        lua_pop(L, 1);
    }
}

static int call_undoing_function(lua_State *L)
{
    enum { CALL = 1 };
    int result = push_field(L, CALL, CALL_RESULT), count = 1;
    const Kind *kind = lua_touserdata(L, push_field(L, CALL, CALL_KIND));
    if (kind->how == UNDO_BY_METHOD)
        lua_getfield(L, result, kind->undo);
    else
        lua_rawgetp(L, LUA_REGISTRYINDEX, kind);
    if (kind->how == UNDO_WITH_ARGUMENTS)
        count = push_each_argument(L, CALL);
    else
        lua_pushvalue(L, result);
    lua_call(L, count, 0);
    return 0;
}

// Returns whether there was a way to. It is a script_call of its own, since the watchdog may have
// stopped the one that ran the file.
static bool undo(lua_State *L, int call)
{
    const Kind *kind = lua_touserdata(L, push_field(L, call, CALL_KIND));
    lua_pop(L, 1);
    if (kind->how == UNDO_NEVER) return false;
    lua_pushcfunction(L, call_undoing_function);
    lua_pushvalue(L, call);
    return script_call(L, 1, 0);
}

static void clear_field(lua_State *L, int call, int field)
{
    lua_pushnil(L);
    lua_rawseti(L, call, field);
}

void calls_undo_new(lua_State *L, int record)
{
    int calls = push_part(L, record, RECORD_CALLS);
    EACH_FIELD (L, calls, place) {
        int call = place + 1, original = push_field(L, call, CALL_ORIGINAL);
        if (lua_isnil(L, original))
            undo(L, call);
        else
            clear_field(L, original, CALL_REPEATED);
    }
    lua_pop(L, 1);
}

void calls_settle(lua_State *L, int old, int fresh)
{
    int old_calls = push_part(L, old, RECORD_CALLS), calls = push_part(L, fresh, RECORD_CALLS);
    EACH_FIELD (L, old_calls, place)
        if (!has_field(L, place + 1, CALL_REPEATED)) undo(L, place + 1);

    // Some turn out not to have been repeats, now that it is known which function is which.
    int mistaken = push_new_table(L);
    EACH_FIELD (L, calls, place) {
        int call = place + 1, original = push_field(L, call, CALL_ORIGINAL);
        clear_field(L, call, CALL_ORIGINAL);
        if (!lua_isnil(L, original) && !are_alike(L, call, original, true) && undo(L, original))
            append(L, mistaken, call);
    }
    EACH_FIELD (L, mistaken, place) {
        push_field(L, place + 1, CALL_FUNCTION);
        if (script_call(L, push_each_argument(L, place + 1), 1))
            lua_rawseti(L, place + 1, CALL_RESULT);
    }
    lua_settop(L, old_calls - 1);
}
