#include "script/watchdog.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

#include "base/number_text.h"
#include "failure.h"
#include "platform/ticker.h"

enum {
    SLOW_TICKS_PER_SECOND = 20,
    QUICK_TICKS_PER_SECOND = 200, // For a limit of less than a second.
    MOST_PARDONS = 3,             // Or a callback could start endless ones for ever.
    LIMITS_IN_A_FRAME = 10,       // Or a thousand instances of one loop would take an hour.
};

static const char HOPELESS[] = "the game is ended, since one callback after another runs for too "
                               "long" LIMIT_ADVICE(callback_seconds);

#define BLOATED                                                                                    \
    "the game is ended, since the engine holds too much memory for it, as in images, sounds, "     \
    "components, subscriptions or names (the limit is %d MB)" LIMIT_ADVICE(engine_memory_mb)

// How a lua_State starts. Lua switches hooks off while a finalizer runs, and has no call that
// switches them on again.
typedef struct {
    void *next;
    unsigned char type, marks, status;
    volatile unsigned char allows_hooks;
} ThreadHead;

static bool has_known_layout(lua_State *L)
{
    const ThreadHead *head = (const ThreadHead *)(const void *)L;
    return LUA_VERSION_NUM == 504 && head->type == LUA_TTHREAD && head->status == LUA_OK &&
           head->allows_hooks == 1;
}

static Watch *running_watch(Watchdog *watchdog)
{
    return script_in_finalizer(watchdog->running) ? &watchdog->finalizer : watchdog->innermost;
}

static bool is_overdue(const Watchdog *watchdog, const Watch *watch)
{
    return watch && (watch->stopped || watch->ticks > watchdog->allowed);
}

static bool is_engine_work(const Watchdog *watchdog, const Watch *watch)
{
    return watch != &watchdog->finalizer && !watch->outer;
}

static void on_hook(lua_State *L, lua_Debug *event);

static void unhook(lua_State *L)
{
    if (lua_gethook(L) == on_hook) lua_sethook(L, NULL, 0, 0);
}

// The engine's own work may take as long as it needs, and now and then run a metamethod. It is
// only stopped once it has been found inside a script for as long as a callback may run.
static void on_hook(lua_State *L, lua_Debug *event)
{
    Watchdog *watchdog = &script_of(L)->watchdog;
    const Watch *watch = running_watch(watchdog);
    if (is_engine_work(watchdog, watch)) {
        watchdog->sightings += event->event == LUA_HOOKCOUNT;
        if (watchdog->sightings <= watchdog->allowed) {
            unhook(L);
            return;
        }
    }
    watchdog_heed(L);
    unhook(L);
}

static void hook(Watchdog *watchdog, int events)
{
    lua_State *L = watchdog->running;
    lua_sethook(L, on_hook, events, 1);
    if (watchdog->knows_layout) ((ThreadHead *)(void *)L)->allows_hooks = 1;
}

// Calls and returns are hooked too, since a loop in C may call only C, and a tail call to pcall
// is followed by no instruction.
void watchdog_arm(Watchdog *watchdog)
{
    if (is_overdue(watchdog, running_watch(watchdog)))
        hook(watchdog, LUA_MASKCOUNT | LUA_MASKCALL | LUA_MASKRET);
}

static void pardon_enclosing(Watchdog *watchdog, const Watch *stopped)
{
    Watch *watch = stopped == &watchdog->finalizer ? watchdog->innermost : stopped->outer;
    if (!watch || !watch->outer || watchdog->pardons++ >= MOST_PARDONS) return;
    for (; watch->outer; watch = watch->outer)
        watch->ticks -= MIN(watch->ticks, stopped->ticks);
}

static bool frame_is_hopeless(const Watchdog *watchdog)
{
    const Watch *frame = watchdog->innermost;
    while (frame->outer)
        frame = frame->outer;
    return frame->ticks / LIMITS_IN_A_FRAME > watchdog->allowed;
}

static void describe(lua_State *L, const char *what, Failure *failure)
{
    error_set(&failure->error,
              "%s was stopped after %s s, as an endless loop" LIMIT_ADVICE(callback_seconds), what,
              NUMBER_TEXT(script_of(L)->limits->callback_seconds));
    failure_trace(L, 0, failure);
    failure->overdue = true;
}

static void print(const Failure *failure, void (*print_as)(const char *, const char *, ...))
{
    print_as(failure->error.place, "%s%s%.*s", failure->error.message,
             failure->traceback.count ? "\n  stack traceback:" : "", (int)failure->traceback.count,
             failure->traceback.count ? failure->traceback.items : "");
}

static void report_finalizer(lua_State *L)
{
    Failure failure = {0};
    describe(L, "a __gc function", &failure);
    print(&failure, report_error);
    ARRAY_FREE(failure.traceback);
    if (script_of(L)->strict) script_stop(L, EXIT_FAILURE);
}

static _Noreturn void end_run(lua_State *L, const char *reason, int exit_code)
{
    Failure *failure = &script_of(L)->failure;
    error_set(&failure->error, "%s", reason);
    failure_trace(L, 0, failure);
    print(failure, exit_code == EXIT_SUCCESS ? report_note : report_error);
    script_stop(L, exit_code);
}

// Lua takes this text for its own memory error, which no handler of xpcall's gets to see.
static int unwind(lua_State *L)
{
    lua_pushliteral(L, "not enough memory");
    return lua_error(L);
}

static int rearm(lua_State *L)
{
    hook(&script_of(L)->watchdog, LUA_MASKCOUNT); // Not on return, or this one's would raise again.
    return 0;
}

// A pcall that catches the error switches hooks back off, as they were when it began. What it does
// next is to close this value.
static int unwind_finalizer(lua_State *L)
{
    lua_newtable(L);
    lua_pushcfunction(L, rearm);
    lua_setfield(L, -2, "__close");
    lua_pushvalue(L, -1);
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    return unwind(L);
}

void watchdog_heed(lua_State *L)
{
    Script *script = script_of(L);
    Watchdog *watchdog = &script->watchdog;
    Watch *watch = running_watch(watchdog);
    bool in_finalizer = watch == &watchdog->finalizer;
    if (!in_finalizer) watchdog->finalizer = (Watch){0};
    if (!is_overdue(watchdog, watch)) return;

    if (watchdog->bloated) {
        Error error;
        error_set(&error, BLOATED, script->limits->engine_memory_mb);
        end_run(L, error.message, EXIT_FAILURE);
    }
    if (system_interrupted()) end_run(L, "the run was interrupted here", EXIT_SUCCESS);
    if ((!watch->stopped || in_finalizer) && frame_is_hopeless(watchdog))
        end_run(L, HOPELESS, EXIT_FAILURE);
    if (!watch->stopped) {
        watch->stopped = true;
        pardon_enclosing(watchdog, watch);
        if (in_finalizer)
            report_finalizer(L);
        else
            describe(L, "this call", &script->failure);
    }
    watchdog->unheeded = 0;
    if (in_finalizer) {
        unhook(L);
        lua_pushcfunction(L, unwind_finalizer);
        lua_call(L, 0, 0);
    }
    watchdog_arm(watchdog);
    unwind(L);
}

// The thread is stuck in one call of a C function, so its stack stands still. Whatever locks that
// function holds, it keeps: nothing here may allocate or use a stream.
static _Noreturn void give_up(lua_State *L)
{
    lua_Debug frame = {0};
    for (int level = 0; frame.currentline <= 0 && lua_getstack(L, level, &frame); level++)
        lua_getinfo(L, "Sl", &frame);
    char place[LUA_IDSIZE + 16] = "", message[512];
    if (frame.currentline > 0)
        snprintf(place, sizeof place, "%s:%d: ", frame.short_src, frame.currentline);
    for (char *c = place; *c; c++)
        if (*c < ' ' || *c > '~') *c = '?';
    snprintf(message, sizeof message,
             "%serror: the game is ended, since a call has run for too long inside a function that "
             "cannot be interrupted" LIMIT_ADVICE(callback_seconds) "\n",
             place);
    system_exit_now(message, EXIT_FAILURE);
}

static void weigh(Watchdog *watchdog, int ticks)
{
    const Script *script = script_of(watchdog->running);
    int limit = script->limits->engine_memory_mb;
    // Lua's slabs are never given back, and its other blocks not always.
    size_t lua = script->heap.used + script->heap.small_blocks.slab_count * CELL_SLAB_BYTES;
    watchdog->most_lua_memory = MAX(watchdog->most_lua_memory, lua);
    size_t allowed = watchdog->memory_at_start + watchdog->most_lua_memory + megabytes(limit);
    if (!watchdog->bloated && system_resident_memory() <= allowed) return;
    watchdog->bloated = watchdog->alarmed = true;
    watchdog->allowed = -1;
    watchdog->bloated_ticks += watchdog->innermost ? ticks : 0;
    if (watchdog->bloated_ticks <= watchdog->ticks_per_second) return;
    char message[512]; // No script has run for a second, and the memory may still be growing.
    snprintf(message, sizeof message, "error: " BLOATED "\n", limit);
    system_exit_now(message, EXIT_FAILURE);
}

// This is a signal handler. Of Lua's API, it only sets a hook and reads.
static void on_tick(void *context, int count)
{
    Watchdog *watchdog = context;
    weigh(watchdog, count);
    if (!watchdog->innermost) return;
    if (system_interrupted())
        watchdog->allowed = MIN(watchdog->allowed, watchdog->ticks_per_second / 2);

    Watch *running = running_watch(watchdog);
    if (running == &watchdog->finalizer)
        running->ticks += count;
    else
        watchdog->finalizer = (Watch){0};
    bool alarmed = is_overdue(watchdog, running) && !is_engine_work(watchdog, running);
    watchdog->unheeded = alarmed ? watchdog->unheeded + count : 0;
    for (Watch *watch = watchdog->innermost; watch; watch = watch->outer) {
        watch->ticks += count;
        alarmed |= watch->outer && is_overdue(watchdog, watch);
    }
    watchdog->alarmed = alarmed || watchdog->bloated;
    watchdog_arm(watchdog);
    if (watchdog->unheeded > MAX(watchdog->allowed, watchdog->ticks_per_second) &&
        !system_interrupted())
        give_up(watchdog->running);
}

// With no limit it still ticks, so that Ctrl-C can end a loop.
void watchdog_start(Watchdog *watchdog, lua_State *L)
{
    double seconds = script_of(L)->limits->callback_seconds;
    int rate = seconds > 0 && seconds < 1 ? QUICK_TICKS_PER_SECOND : SLOW_TICKS_PER_SECOND;
    *watchdog = (Watchdog){
        .running = L,
        .allowed = seconds > 0 ? (int)ceil(seconds * rate) : INT_MAX,
        .ticks_per_second = rate,
        .memory_at_start = system_resident_memory(),
        .knows_layout = has_known_layout(L),
    };
    watchdog->ticker = ticker_start(NANOSECONDS_PER_SECOND / rate, on_tick, watchdog);
    if (!watchdog->ticker)
        report_warning(NULL, "the system has no timer to spare, so an endless loop is not stopped");
}

void watchdog_stop(Watchdog *watchdog)
{
    ticker_stop(watchdog->ticker);
}
