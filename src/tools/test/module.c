// The Test table: declaring tests, and what all its functions share.
#include <string.h>

#include "script/values.h"
#include "trial.h"

enum { DEFAULT_MAX_SECONDS = 60, MOST_SECONDS = 1000000, MOST_CALLERS = 5 };

// Appends "file:line" for a frame of Lua code, and returns false for any other.
static bool append_place(Text *out, const Trial *trial, lua_State *L, lua_Debug *frame)
{
    lua_getinfo(L, "Sl", frame);
    if (frame->currentline <= 0) return false;
    bool in_tests = string_starts_with(frame->source, "@tests/");
    char *shown = in_tests ? vfs_shown_path(trial->plan.vfs, frame->source + 1) : NULL;
    text_format(out, "%s:%d", shown ? shown : frame->short_src, frame->currentline);
    free(shown);
    return true;
}

// Returns the level of the stack at which it found the script.
static int mark_place(Trial *trial, lua_State *L)
{
    Error *failure = &trial->plan.verdict->failure;
    Text place = {0};
    lua_Debug frame;
    int level = 0;
    while (lua_getstack(L, level, &frame) && !append_place(&place, trial, L, &frame))
        level++;
    if (place.count) snprintf(failure->place, sizeof failure->place, "%s", text_string(&place));
    ARRAY_FREE(place);
    return level;
}

void trial_mark_place(Trial *trial, lua_State *L)
{
    mark_place(trial, L);
}

void trial_fail(lua_State *L, int label_index, const char *format, ...)
{
    Trial *trial = trial_of(L);
    Error *failure = &trial->plan.verdict->failure;
    va_list arguments;
    va_start(arguments, format);
    Error cause;
    error_set_list(&cause, format, arguments);
    va_end(arguments);
    const char *label = label_index ? arg_string(L, label_index) : "";
    error_set(failure, "%.200s%s%s", label, *label ? ": " : "", cause.message);

    Text place = {0};
    lua_Debug frame;
    int first = mark_place(trial, L) + 1;
    for (int level = first; level < first + MOST_CALLERS && lua_getstack(L, level, &frame);
         level++, place.count = 0)
        if (append_place(&place, trial, L, &frame))
            error_append(failure, "\n  called from %s", text_string(&place));
    ARRAY_FREE(place);
    script_stop(L, EXIT_FAILURE);
}

// With a colon the table is the value under test, and Test:True(false) would pass.
static void refuse_colon(lua_State *L)
{
    if (lua_rawequal(L, 1, lua_upvalueindex(2)))
        luaL_error(L, "call the functions of Test with a dot, not a colon");
}

Trial *trial_running(lua_State *L)
{
    script_forbid_in_finalizer(L);
    refuse_colon(L);
    Trial *trial = trial_of(L);
    if (trial->declaring) luaL_error(L, "this call belongs inside a function given to Test.Case");
    return trial;
}

Trial *trial_asserting(lua_State *L)
{
    Trial *trial = trial_running(L);
    Verdict *verdict = trial->plan.verdict;
    verdict->assertions += verdict->assertions < INT32_MAX;
    return trial;
}

// These read the value on top of the stack.

static void read_name(lua_State *L, const char *what, char name[TEST_NAME_CAPACITY])
{
    size_t length = 0;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &length) : "";
    if (length == 0 || length >= TEST_NAME_CAPACITY || strlen(text) != length)
        luaL_error(L, "%s must be a string of 1 to %d bytes", what, TEST_NAME_CAPACITY - 1);
    memcpy(name, text, length + 1);
}

static int64_t read_integer(lua_State *L, const char *key)
{
    int is_integer;
    lua_Integer value = lua_tointegerx(L, -1, &is_integer);
    if (!is_integer) luaL_error(L, "%s must be a whole number", key);
    return value;
}

static _Noreturn void refuse_option(lua_State *L, const char *key)
{
    static const char *const KEYS[] = {"scene", "seed",        "replay",
                                       "exact", "start_frame", "max_seconds"};
    Suggestion suggestion = suggestion_for(key);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        suggestion_offer(&suggestion, KEYS[i]);
    Error error;
    error_set(&error, "a test has no option '%.60s'", key);
    error_suggest(&error, &suggestion);
    script_raise(L, &error);
}

static void read_option(lua_State *L, const char *key, TestCase *test)
{
    if (strcmp(key, "scene") == 0) {
        read_name(L, key, test->scene);
    } else if (strcmp(key, "replay") == 0) {
        read_name(L, key, test->replay);
    } else if (strcmp(key, "exact") == 0) {
        test->exact = lua_toboolean(L, -1);
    } else if (strcmp(key, "seed") == 0) {
        test->seed = read_integer(L, key);
        test->has_seed = true;
    } else if (strcmp(key, "start_frame") == 0) {
        test->start_frame = read_integer(L, key);
        if (test->start_frame < 0) luaL_error(L, "start_frame must not be negative");
    } else if (strcmp(key, "max_seconds") == 0) {
        test->max_seconds = lua_tonumber(L, -1);
        if (!(test->max_seconds > 0 && test->max_seconds <= MOST_SECONDS))
            luaL_error(L, "max_seconds must be a number above 0, up to %d", MOST_SECONDS);
    } else {
        refuse_option(L, key);
    }
}

// The functions are the last `function_count` values on the stack.
static TestCase arg_case(lua_State *L)
{
    TestCase test = {.start_frame = -1, .max_seconds = DEFAULT_MAX_SECONDS};
    int top = lua_gettop(L), first_function = 2;
    luaL_checktype(L, 1, LUA_TSTRING);
    lua_pushvalue(L, 1);
    read_name(L, "a test's name", test.name);
    if (lua_istable(L, 2)) {
        for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1))
            read_option(L, lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "?", &test);
        first_function++;
    }
    lua_settop(L, top);
    if (test.exact && !*test.replay) luaL_error(L, "the option exact needs the option replay");
    for (int i = first_function; i <= MAX(top, test.exact ? 0 : first_function); i++)
        luaL_checktype(L, i, LUA_TFUNCTION);
    test.function_count = top + 1 - first_function;
    return test;
}

// The line of the test's own file from which the call came, perhaps through a helper.
static int declaring_line(lua_State *L, const char *file)
{
    lua_Debug frame;
    for (int level = 1; lua_getstack(L, level, &frame); level++)
        if (lua_getinfo(L, "Sl", &frame) && strcmp(frame.source + 1, file) == 0)
            return frame.currentline;
    return 1;
}

static void list_case(lua_State *L, TestCases *found, const TestCase *test)
{
    for (size_t i = 0; i < found->count; i++)
        if (strcmp(found->items[i].name, test->name) == 0)
            luaL_error(L, "line %d has a test of this name already", found->items[i].line);
    if (found->count == MOST_CASES) luaL_error(L, "a file can have %d tests at most", MOST_CASES);
    found->items[found->count++] = *test;
}

static int declare_case(lua_State *L)
{
    script_forbid_in_finalizer(L);
    refuse_colon(L);
    Trial *trial = trial_of(L);
    if (!trial->declaring) luaL_error(L, "a test cannot be declared inside another");
    TestCase test = arg_case(L);
    test.line = declaring_line(L, trial->plan.file);
    if (!trial->plan.test) {
        list_case(L, trial->plan.found, &test);
    } else if (strcmp(test.name, trial->plan.test->name) == 0 &&
               trial->function_index < test.function_count) {
        lua_pushvalue(L, trial->function_index - test.function_count);
        lua_State *thread = lua_newthread(L);
        luaL_ref(L, LUA_REGISTRYINDEX);
        lua_xmove(L, thread, 1);
        trial->thread = thread;
    }
    return 0;
}

void test_module_push(lua_State *L, Trial *trial)
{
    static const luaL_Reg OTHERS[] = {{"Case", declare_case}, {"Screenshot", test_screenshot}, {0}};
    static const luaL_Reg *const GROUPS[] = {OTHERS, TEST_CONTROLS, TEST_ASSERTIONS,
                                             TEST_OBSERVATIONS};
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        lua_pushlightuserdata(L, trial);
        lua_pushvalue(L, -2);
        luaL_setfuncs(L, GROUPS[i], 2);
    }
}
