// One run of an engine for one test, in a child process.
//
// The test's file is loaded into the game's own Lua state, and its function runs as a coroutine
// between frames. A file is first run with no test chosen, to list those that it declares.
#pragma once

#include "replay/playthrough.h"
#include "tools/test.h"

enum { TEST_NAME_CAPACITY = 256, MOST_CASES = 1000 };

// What Test.Case was told. Plain data, since it passes between processes.
typedef struct {
    char name[TEST_NAME_CAPACITY];
    char scene[TEST_NAME_CAPACITY], replay[TEST_NAME_CAPACITY]; // Empty if not given.
    int line;
    int function_count; // The game restarts between one and the next.
    bool has_seed, exact;
    int64_t seed;
    int64_t start_frame; // Negative if not given.
    double max_seconds;
} TestCase;

// What a trial tells the process that started it, kept up to date in case it is killed.
typedef struct {
    bool passed;
    // Its place is where the test had got to, and its message is empty, unless the test failed in
    // its own code or the runner's.
    Error failure;
    int64_t frames;
    int assertions, screenshots_stored;
} Verdict;

typedef struct {
    size_t count;
    TestCase items[MOST_CASES];
} TestCases;

typedef struct {
    const Vfs *vfs;
    const Config *config;
    const TestSettings *settings;
    const char *file;        // Within the game.
    const TestCase *test;    // NULL to list the file's tests in `found`.
    const char *folder;      // Empty, and the trial's own.
    const char *output_path; // Where standard output goes.
    Verdict *verdict;
    TestCases *found;
} TrialPlan;

typedef struct {
    TrialPlan plan;
    Replay replay;
    Playthrough play;
    int64_t last_frame; // By which the test must be over.

    bool declaring;     // The file's top level is running.
    int function_index; // Which of the test's functions is due.
    lua_State *thread;  // On which it runs. NULL until it is found.
    bool function_ended;
    int64_t frames_wanted; // By the last wait.
    bool expects_quit;

    // Held here while Lua runs.
    Bytes printed;
    JsonFile draws;
} Trial;

void trial_run(const TrialPlan *plan);

// The rest is for the functions of the Test table, whose one upvalue is the trial.

static inline Trial *trial_of(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(1));
}

// Raises an error unless a test is under way.
Trial *trial_running(lua_State *L);
// The same, and counts an assertion.
Trial *trial_asserting(lua_State *L);

// Notes the script's line as where the test has got to.
void trial_mark_place(Trial *trial, lua_State *L);
// Fails the test at the script's line, in a way that no pcall can catch. Unless `label_index` is 0,
// the message starts with the string at that stack index, if there is one.
_Noreturn PRINTF_LIKE(3) void trial_fail(lua_State *L, int label_index, const char *format, ...);

// Pushes the module that require("troupe.test") gives.
void test_module_push(lua_State *L, Trial *trial);
extern const luaL_Reg TEST_CONTROLS[], TEST_ASSERTIONS[], TEST_OBSERVATIONS[];
int test_screenshot(lua_State *L);
