#include "script/script.h"

#include <stdio.h>

enum { WARNINGS_PRINTED = 20, MOST_DISTINCT_WARNINGS = 100 };

typedef struct {
    void (*work)(lua_State *L, void *context);
    void *context;
} Entry;

// Errors in finalizers arrive here. Messages that start with '@' only switch Lua's own output.
static void on_warning(void *context, const char *part, int unfinished)
{
    Script *script = context;
    text_format(&script->warning, "%.1000s", part);
    if (unfinished) return;
    const char *message = text_string(&script->warning);
    bool reported = script->watchdog.finalizer.stopped;
    if (*message != '@' && !reported && script->warning_count++ < WARNINGS_PRINTED)
        report_warning(NULL, "%s", message);
    script->warning.count = 0;
}

void script_warn_once(lua_State *L, const char *place, const char *message)
{
    Script *script = script_of(L);
    char key[sizeof(Error)];
    snprintf(key, sizeof key, "%s %s", place ? place : "", message);
    if (script->warned.count >= MOST_DISTINCT_WARNINGS || map_get(&script->warned, key)) return;
    map_put(&script->warned, key, script);
    report_warning(place, "%s", message);
}

Script *script_create(void *game, const Limits *limits, bool strict)
{
    Script *script = mem_alloc(sizeof *script);
    script->game = game;
    script->strict = strict;
    script->limits = limits;
    script->heap.limit = megabytes(limits->lua_memory_mb);
    script->L = lua_newstate(heap_reallocate, &script->heap);
    *(Script **)lua_getextraspace(script->L) = script;
    lua_setwarnf(script->L, on_warning, script);
    // Slow collection that seldom rests. The default works in bursts that double the worst frame.
    lua_gc(script->L, LUA_GCINC, 132, 4, 13);
    watchdog_start(&script->watchdog, script->L);
    return script;
}

static void close_file(void *file)
{
    fclose(file);
}

void script_close_finalized_files(Script *script)
{
    map_free(&script->closing_files, close_file);
}

void script_destroy(Script *script)
{
    if (!script) return;
    watchdog_stop(&script->watchdog);
    map_free(&script->open_files, close_file);
    script_close_finalized_files(script);
    map_free(&script->held_texts, free);
    heap_free(&script->heap);
    ARRAY_FREE(script->warning);
    map_free(&script->warned, NULL);
    ARRAY_FREE(script->failure.traceback);
    map_free(&script->reported, free);
    ARRAY_FREE(script->repeats);
    free(script);
}

static int run_entry(lua_State *L)
{
    const Entry *entry = lua_touserdata(L, 1);
    lua_pop(L, 1);
    watchdog_poll(&script_of(L)->watchdog, L);
    entry->work(L, entry->context);
    return 0;
}

// An error that gets this far struck the engine's own work, which is then half done.
static void run_protected(Script *script, Entry *entry)
{
    lua_pushcfunction(script->L, run_entry);
    lua_pushlightuserdata(script->L, entry);
    if (script_call(script->L, 1, 0)) return;
    report(&script->failure.error);
    script->failed = true;
    script_stop(script->L, EXIT_FAILURE);
}

bool script_enter(Script *script, void (*work)(lua_State *L, void *context), void *context)
{
    if (script->stopped) return false;
    script_close_finalized_files(script);
    script->watchdog.pardons = script->watchdog.sightings = 0;
    jmp_buf exit;
    script->exit = &exit;
    if (setjmp(exit) == 0) run_protected(script, &(Entry){work, context});
    script->exit = NULL;
    return !script->stopped;
}

_Noreturn void script_stop(lua_State *L, int exit_code)
{
    // This abandons the state in mid-call, which is safe because nothing uses it again.
    Script *script = script_of(L);
    script->watchdog.innermost = NULL;
    script->stopped = true;
    script->exit_code = exit_code;
    longjmp(*script->exit, 1);
}

_Noreturn void script_raise(lua_State *L, const Error *error)
{
    script_of(L)->raised = *error;
    luaL_error(L, "%s%s%s", error->place, error->place[0] ? ": " : "", error->message);
    abort(); // luaL_error does not return, but is not declared so.
}

bool script_in_finalizer(lua_State *L)
{
    // Since Lua 5.4.4 every collector request fails while a finalizer runs.
    return lua_gc(L, LUA_GCISRUNNING) < 0;
}

void script_forbid_in_finalizer(lua_State *L)
{
    if (script_in_finalizer(L)) luaL_error(L, "this call is not allowed inside __gc");
}

void script_push_sealed_metatable(lua_State *L, const char *type_name)
{
    lua_newtable(L);
    lua_pushstring(L, type_name);
    lua_setfield(L, -2, "__name");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
}
