// Runs each file in editor/ inside the Lua state of an editor that has no window.
#include "editor/editor.h"
#include "scratch_folder.h"

static void run_file(lua_State *L, void *path)
{
    if (luaL_loadfile(L, path) != LUA_OK) lua_error(L);
    if (luaL_dofile(L, TESTS_DIRECTORY "/unit/editor/helpers.lua")) lua_error(L);
    lua_call(L, 1, 0);
}

static void check_file(const char *path)
{
    write_file("game/game.config", "{}");
    EditorOptions options = {
        .game = "game", .save_directory = "saves", .limits = limits_default(), .headless = true};
    options.limits.callback_seconds = 0.2;
    Error error;
    Editor *editor = editor_open(&options, &error);
    assert_non_null(editor);
    bool passed = script_enter(editor_engine(editor)->game.script, run_file, (void *)path);
    editor_close(editor);
    assert_true(passed);
    assert_int_equal(file_kind("saves"), FILE_ABSENT);
}

TEST(documents_keep_their_bytes_through_edits_undo_and_saving)
{
    check_file(TESTS_DIRECTORY "/unit/editor/documents.lua");
}

TEST(actors_are_added_moved_and_overridden_in_the_text)
{
    check_file(TESTS_DIRECTORY "/unit/editor/actors.lua");
}

TEST(drags_write_to_wherever_a_game_keeps_its_positions)
{
    check_file(TESTS_DIRECTORY "/unit/editor/drags.lua");
}

TEST(plays_go_back_and_survive_what_scripts_do)
{
    check_file(TESTS_DIRECTORY "/unit/editor/plays.lua");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH_FOLDER(documents_keep_their_bytes_through_edits_undo_and_saving),
        IN_SCRATCH_FOLDER(actors_are_added_moved_and_overridden_in_the_text),
        IN_SCRATCH_FOLDER(drags_write_to_wherever_a_game_keeps_its_positions),
        IN_SCRATCH_FOLDER(plays_go_back_and_survive_what_scripts_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
