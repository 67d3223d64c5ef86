// The Lua state of one run: entering it, calling scripts safely, and reporting their errors.
//
// Two things unwind over C frames without asking: a Lua error, and script_stop. So a function that
// calls into Lua must own nothing at that moment; keep memory in a structure that outlives the
// call. Most of Lua's API can raise (out of memory) and can run a script's __gc.
#pragma once

#include <lauxlib.h>
#include <lua.h>
#include <setjmp.h>

#include "base/limits.h"
#include "base/map.h"
#include "script/heap.h"
#include "script/watchdog.h"

// The error of the last script_call that failed.
typedef struct {
    Error error; // Placed at "file:line".
    Text traceback;
    bool overdue; // The watchdog stopped the call.
} Failure;

typedef struct {
    lua_State *L; // The main thread. A binding uses the thread that it was called on.
    void *game;   // For the layers above.
    const Limits *limits;
    Heap heap;
    Watchdog watchdog;
    const Map *births; // For birth_of. NULL unless the run is deterministic.
    Map open_files;    // Each FILE that scripts have open, by address.
    Map closing_files; // Those that a finalizer has closed, perhaps under a call that is using one.
    Map held_texts;    // Those being compiled.
    int closing_depth; // Of coroutine.close within coroutine.close.
    Text warning;      // The parts so far of one from Lua.
    int64_t warning_count;
    Map warned; // By script_warn_once.
    int vector2_metatable;

    jmp_buf *exit;
    bool stopped;
    bool failed; // It was an error that stopped it, which is in `failure`.
    int exit_code;

    bool strict; // The first reported error stops the run.
    Failure failure;
    Error raised;                   // By the last script_raise.
    Map reported;                   // Errors already printed, by their text.
    ARRAY(struct Repeat *) repeats; // The same, in order; owns them.
    int64_t unprinted;
} Script;

// A state with no libraries yet. `limits` must outlive it.
Script *script_create(void *game, const Limits *limits, bool strict);
// Runs no script, not even a finalizer: the heap is dropped whole. Accepts NULL.
void script_destroy(Script *script);

static inline Script *script_of(lua_State *L)
{
    return *(Script **)lua_getextraspace(L);
}

// The only way in: all use of Lua happens inside `work`. Returns false, now and from then on, if
// the run has stopped; `exit_code` then says how.
bool script_enter(Script *script, void (*work)(lua_State *L, void *context), void *context);

// Only outside finalizers, where no call of Lua's library can be using them.
void script_close_finalized_files(Script *script);

// Leaves script_enter at once. This is not a Lua error, so nothing can catch it.
_Noreturn void script_stop(lua_State *L, int exit_code);

// Like lua_pcall. On an error it pushes nothing, fills `failure` and returns false.
bool script_call(lua_State *L, int argument_count, int result_count);

// Like lua_resume, for a coroutine that the engine runs. On an error it fills `failure`.
int script_resume(lua_State *L, lua_State *thread, int argument_count, int *result_count);

// Prints `failure` as having happened in `context`, or only counts it if the same `culprit` has had
// it before.
void script_report_failure(lua_State *L, const char *culprit, const char *context, int64_t frame);
// Prints how often each error was repeated.
void script_report_repeats(Script *script);
// Does that, and lets each be printed again.
void script_forget_failures(Script *script);
// The first that has been printed since, and what it happened in. `repeats` must not be empty.
const Error *script_first_failure(const Script *script, const char **context);

// Raises `error` as a Lua error at the script's call.
_Noreturn void script_raise(lua_State *L, const Error *error);

// Prints a warning, unless the run has printed it, or a flood of others, before. `place` may be
// NULL.
void script_warn_once(lua_State *L, const char *place, const char *message);

bool script_in_finalizer(lua_State *L);

// Raises an error inside a __gc metamethod, which can interrupt the engine anywhere. Bindings that
// change actors, scenes or subscriptions, or run other scripts, call this first.
void script_forbid_in_finalizer(lua_State *L);

// Compiles a file's text, which it takes over, and pushes the chunk. `chunk_name` is what Lua's
// messages show; a syntax error is placed in `path`, with its column. `mode` is as for lua_load.
bool script_compile(lua_State *L, Bytes source, const char *chunk_name, const char *path,
                    const char *mode, Error *error);

// Every userdata of the engine's starts with one of these. They are odd, so that the pointer at the
// start of a Lua file handle is never taken for one.
typedef enum {
    TAG_VECTOR2 = 0x54520001,
    TAG_ACTOR = 0x54520003,
    TAG_NATIVE_COMPONENT = 0x54520005,
    TAG_MATRIX = 0x54520007,
    TAG_ROUTINE = 0x54520009,
    TAG_TWEEN = 0x54520021,
} ObjectTag;

// The userdata at `index` if it has this tag, else NULL.
static inline void *script_object(lua_State *L, int index, ObjectTag tag)
{
    ObjectTag *object = lua_touserdata(L, index);
    return object && lua_rawlen(L, index) >= sizeof *object && *object == tag ? object : NULL;
}

// Pushes a metatable for an engine object. Scripts cannot reach or replace it.
void script_push_sealed_metatable(lua_State *L, const char *type_name);
