// Protected calls, and what is printed when one fails.
#include "failure.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { TRACEBACK_LINES = 16, DISTINCT_ERRORS_PRINTED = 1000 };

typedef struct Repeat {
    int64_t count;
    Error error;
    char context[256];
} Repeat;

static int call_tostring(lua_State *L)
{
    luaL_tolstring(L, 1, NULL);
    return 1;
}

// The text of an error value, kept on the stack. NULL if the watchdog had to stop its __tostring,
// and so has filled the failure.
static const char *error_text(lua_State *L, int value)
{
    if (lua_isstring(L, value)) return lua_tostring(L, value);
    if (luaL_getmetafield(L, value, "__tostring") != LUA_TNIL) {
        lua_pushcfunction(L, call_tostring);
        lua_pushvalue(L, value);
        Watch watch;
        watchdog_begin(&script_of(L)->watchdog, &watch);
        int status = lua_pcall(L, 1, 1, 0);
        watchdog_end(&script_of(L)->watchdog, &watch);
        if (watch.stopped) return NULL;
        if (status == LUA_OK) return lua_tostring(L, -1);
    }
    return lua_pushfstring(L, "the error object is a %s value", luaL_typename(L, value));
}

// Moves a leading "file.lua:12: " from the message to the place.
static void split_message(const Script *script, const char *text, Error *error)
{
    const char *colon = strstr(text, ".lua:"), *message = text, *place = text;
    int place_length = 0;
    if (colon && (size_t)(colon - text) < strcspn(text, ":\n")) {
        const char *digits = colon + strlen(".lua:"), *end = digits + strspn(digits, "0123456789");
        if (end > digits && string_starts_with(end, ": ")) {
            place_length = (int)(end - text);
            message = end + 2;
        }
    }
    // A fault in a data file is shown in that file; the traceback has the script's line.
    const char *inner = script->raised.place;
    if (*inner && string_starts_with(message, inner) &&
        string_starts_with(message + strlen(inner), ": ")) {
        place = inner;
        place_length = (int)strlen(inner);
        message += place_length + 2;
    }
    error_set(error, "%s", message);
    snprintf(error->place, sizeof error->place, "%.*s", place_length, place);
}

static void append_frame(Text *out, const lua_Debug *frame)
{
    if (frame->currentline > 0)
        text_format(out, "\n    %s:%d: ", frame->short_src, frame->currentline);
    else
        text_format(out, "\n    [C]: ");

    if (frame->name)
        text_format(out, "in function '%s'", frame->name);
    else if (strcmp(frame->what, "main") == 0)
        text_format(out, "in main chunk");
    else
        text_format(out, "in the function at line %d", frame->linedefined);
}

// Unlike luaL_traceback this leaves out the engine's own frames.
void failure_trace(lua_State *L, int level, Failure *failure)
{
    failure->traceback.count = 0;
    lua_Debug frame;
    for (int lines = 0; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sln", &frame);
        if (frame.currentline <= 0 && !frame.name) continue;
        if (lines++ == TRACEBACK_LINES) {
            text_format(&failure->traceback, "\n    ...");
            break;
        }
        append_frame(&failure->traceback, &frame);
        if (!failure->error.place[0] && frame.currentline > 0)
            snprintf(failure->error.place, sizeof failure->error.place, "%s:%d", frame.short_src,
                     frame.currentline);
    }
}

// From the error value at index `value` of L, and the stack of `thread`.
static void record(lua_State *L, int value, lua_State *thread, int level)
{
    Script *script = script_of(L);
    const char *text = error_text(L, value);
    if (!text) return;
    split_message(script, text, &script->failure.error);
    failure_trace(thread, level, &script->failure);
    script->failure.overdue = false;
}

static int record_failure(lua_State *L)
{
    if (!script_of(L)->watchdog.innermost->stopped) record(L, 1, L, 1);
    lua_settop(L, 1); // `load` returns its reader's errors through this handler.
    return 1;
}

// For the errors that Lua raises without calling a handler.
static void record_exhaustion(Script *script, int status)
{
    Failure *failure = &script->failure;
    failure->traceback.count = 0;
    failure->overdue = false;
    if (status == LUA_ERRMEM)
        error_set(&failure->error,
                  "not enough memory (scripts may use %d MB)" LIMIT_ADVICE(lua_memory_mb),
                  script->limits->lua_memory_mb);
    else
        error_set(&failure->error, "C stack overflow");
}

bool script_call(lua_State *L, int argument_count, int result_count)
{
    Script *script = script_of(L);
    int handler = lua_gettop(L) - argument_count;
    lua_pushcfunction(L, record_failure);
    lua_insert(L, handler);
    Watch watch;
    watchdog_begin(&script->watchdog, &watch);
    int status = lua_pcall(L, argument_count, result_count, handler);
    watchdog_end(&script->watchdog, &watch);
    lua_remove(L, handler);
    if (status == LUA_OK) return true;

    lua_pop(L, 1);
    if (status != LUA_ERRRUN && !watch.stopped) record_exhaustion(script, status);
    return false;
}

int script_resume(lua_State *L, lua_State *thread, int argument_count, int *result_count)
{
    Script *script = script_of(L);
    Watch watch;
    watchdog_begin(&script->watchdog, &watch);
    watchdog_follow(&script->watchdog, thread);
    int status = lua_resume(thread, L, argument_count, result_count);
    script->watchdog.running = L;
    watchdog_end(&script->watchdog, &watch);
    if (status == LUA_OK || status == LUA_YIELD || watch.stopped) return status;

    int top = lua_gettop(L);
    lua_xmove(thread, L, 1);
    if (status == LUA_ERRMEM) {
        record_exhaustion(script, status);
        failure_trace(thread, 0, &script->failure);
    } else {
        record(L, top + 1, thread, 0);
    }
    lua_settop(L, top);
    return status;
}

// Counts the failure, and returns whether it is one to print.
static bool is_news(Script *script, const char *culprit, const char *context)
{
    const Error *error = &script->failure.error;
    char *key = string_format("%s\n%s\n%s", error->place, error->message, culprit);
    Repeat *repeat = map_get(&script->reported, key);
    bool news = !repeat && script->repeats.count < DISTINCT_ERRORS_PRINTED;
    if (news) {
        repeat = mem_alloc(sizeof *repeat);
        repeat->error = *error;
        snprintf(repeat->context, sizeof repeat->context, "%s", context);
        map_put(&script->reported, key, repeat);
        ARRAY_PUSH(script->repeats, repeat);
    } else if (repeat) {
        repeat->count++;
    } else {
        script->unprinted++;
    }
    free(key);
    return news;
}

void script_report_failure(lua_State *L, const char *culprit, const char *context, int64_t frame)
{
    Script *script = script_of(L);
    Failure *failure = &script->failure;
    if (is_news(script, culprit, context)) {
        Text where = {0};
        text_format(&where, "in ");
        text_append_printable(&where, context, BREAKS_NONE);
        text_format(&where, ", frame %" PRId64 "%s", frame,
                    failure->traceback.count ? "\n  stack traceback:" : "");
        text_append_printable(&where, text_string(&failure->traceback), BREAKS_INDENTED);
        report_error(failure->error.place, "%s\n  %s", failure->error.message, text_string(&where));
        ARRAY_FREE(where);
    }
    script->failed = script->strict;
    if (script->strict) script_stop(L, EXIT_FAILURE);
}

void script_report_repeats(Script *script)
{
    for (size_t i = 0; i < script->repeats.count; i++) {
        Repeat *repeat = script->repeats.items[i];
        if (repeat->count)
            report_note(repeat->error.place,
                        "the error here came again (repeated %" PRId64 " more time%s)",
                        repeat->count, repeat->count == 1 ? "" : "s");
        repeat->count = 0;
    }
    if (script->unprinted)
        report_note(NULL, "%" PRId64 " more errors were not printed", script->unprinted);
    script->unprinted = 0;
}

void script_forget_failures(Script *script)
{
    script_report_repeats(script);
    map_free(&script->reported, free);
    script->repeats.count = 0;
}

const Error *script_first_failure(const Script *script, const char **context)
{
    *context = script->repeats.items[0]->context;
    return &script->repeats.items[0]->error;
}
