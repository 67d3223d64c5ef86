// The engine's interruptible string, table and coroutine functions, against Lua's own.
#include <lualib.h>

#include "scratch_folder.h"
#include "script/library.h"

static void compare(lua_State *L, void *part)
{
    luaL_openlibs(L);
    luaopen_string(L);
    luaopen_table(L);
    luaopen_coroutine(L);
    const FileAccess access = {.trusted = true};
    library_open(L, &access);
    if (luaL_loadfile(L, TESTS_DIRECTORY "/unit/library_twins.lua") != LUA_OK) lua_error(L);
    lua_insert(L, 1);
    lua_pushstring(L, part);
    lua_call(L, 4, 0);
}

static void check_part(const char *part)
{
    Limits limits = limits_default();
    limits.callback_seconds = 0;
    Script *script = script_create(NULL, &limits, true);
    assert_true(script_enter(script, compare, (void *)part));
    script_destroy(script);
}

TEST(random_patterns_give_the_same_results_and_errors)
{
    check_part("patterns");
}

TEST(table_functions_make_the_same_reads_and_writes)
{
    check_part("tables");
}

TEST(coroutines_behave_the_same)
{
    check_part("coroutines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_patterns_give_the_same_results_and_errors),
        cmocka_unit_test(table_functions_make_the_same_reads_and_writes),
        cmocka_unit_test(coroutines_behave_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
