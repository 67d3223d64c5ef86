// coroutine.resume, wrap and close, which tell the watchdog what thread is running.
#include "library_parts.h"

// Closing a coroutine runs its __close handlers, which can close another. Lua 5.4.4 does not count
// how deep that goes, and overflows the C stack.
enum { DEEPEST_CLOSING = 8 }; // Each level can hold Lua's own limit of 200 C calls.

// Runs a dead or suspended thread's __close handlers. Pushes the error unless it returns LUA_OK.
static int close_thread(lua_State *L, lua_State *thread)
{
    Script *script = script_of(L);
    script->closing_depth++;
    watchdog_follow(&script->watchdog, thread);
    int status = lua_resetthread(thread);
    watchdog_follow(&script->watchdog, L);
    script->closing_depth--;
    if (status != LUA_OK) lua_xmove(thread, L, 1);
    return status;
}

static lua_State *arg_thread(lua_State *L)
{
    lua_State *thread = lua_tothread(L, 1);
    luaL_argexpected(L, thread, 1, "thread");
    return thread;
}

static bool has_failed(lua_State *thread)
{
    return lua_status(thread) != LUA_OK && lua_status(thread) != LUA_YIELD;
}

static int close_coroutine(lua_State *L)
{
    lua_State *thread = arg_thread(L);
    lua_Debug frame;
    if (lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &frame))
        return luaL_error(L, "cannot close a %s coroutine", thread == L ? "running" : "normal");
    if (script_of(L)->closing_depth >= DEEPEST_CLOSING) return luaL_error(L, "C stack overflow");
    lua_settop(L, 1);
    lua_pushboolean(L, close_thread(L, thread) == LUA_OK);
    lua_insert(L, 2);
    return lua_gettop(L) - 1;
}

enum { FAILED = -1 };

static int refuse(lua_State *L, const char *reason)
{
    lua_pushstring(L, reason);
    return FAILED;
}

// Swaps the arguments on top of the stack for the results and returns their count, or pushes an
// error.
static inline int run(lua_State *L, lua_State *thread, int argument_count)
{
    if (!lua_checkstack(thread, argument_count)) return refuse(L, "too many arguments to resume");
    lua_xmove(L, thread, argument_count);
    Watchdog *watchdog = &script_of(L)->watchdog;
    int count = 0;
    watchdog_follow(watchdog, thread);
    int status = lua_resume(thread, L, argument_count, &count);
    watchdog_follow(watchdog, L);
    if (status != LUA_OK && status != LUA_YIELD) {
        lua_xmove(thread, L, 1);
        return FAILED;
    }
    if (!lua_checkstack(L, count + 1)) {
        lua_pop(thread, count);
        return refuse(L, "too many results to resume");
    }
    lua_xmove(thread, L, count);
    return count;
}

static int resume(lua_State *L)
{
    int count = run(L, arg_thread(L), lua_gettop(L) - 1);
    int values = count == FAILED ? 1 : count;
    lua_pushboolean(L, count != FAILED);
    lua_insert(L, -values - 1);
    return values + 1;
}

static int call_wrapped(lua_State *L)
{
    lua_State *thread = lua_tothread(L, lua_upvalueindex(1));
    int count = run(L, thread, lua_gettop(L));
    if (count != FAILED) return count;
    int status = has_failed(thread) ? close_thread(L, thread) : LUA_OK;
    if (status != LUA_ERRMEM && lua_type(L, -1) == LUA_TSTRING) {
        luaL_where(L, 1);
        lua_insert(L, -2);
        lua_concat(L, 2);
    }
    return lua_error(L);
}

static int wrap(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_State *thread = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, thread, 1);
    lua_pushcclosure(L, call_wrapped, 1);
    return 1;
}

void library_watch_coroutines(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"resume", resume}, {"wrap", wrap}, {"close", close_coroutine}, {0}};
    lua_getglobal(L, "coroutine");
    luaL_setfuncs(L, FUNCTIONS, 0);
    lua_pop(L, 1);
}
