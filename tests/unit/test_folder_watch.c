// The clock is the test's own, so nothing here waits.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <unistd.h>

#include "platform/folder_watch.h"
#include "platform/temporary_folder.h"

typedef struct {
    char *folder;
    FolderWatch *watch;
    Nanoseconds now;
} Fixture;

static void put(const char *path, const char *text)
{
    assert_true(directory_create_parents(path));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

// Polls every 10 ms. Each list that comes is spelled as "[a b]".
static void expect_within(Fixture *fixture, int milliseconds, const char *expected)
{
    Text seen = {0};
    for (int passed = 0; passed < milliseconds; passed += 10) {
        StringList paths = {0};
        fixture->now += 10 * NANOSECONDS_PER_MILLISECOND;
        bool changed = folder_watch_poll(fixture->watch, fixture->now, &paths);
        assert_int_equal(changed, paths.count > 0);
        for (size_t i = 0; i < paths.count; i++)
            text_format(&seen, "%s%s%s", i ? " " : "[", paths.items[i],
                        i + 1 == paths.count ? "]" : "");
        string_list_free(&paths);
    }
    assert_string_equal(text_string(&seen), expected);
    ARRAY_FREE(seen);
}

static void expect(Fixture *fixture, const char *expected)
{
    expect_within(fixture, 3000, expected);
}

static int set_up_as(void **state, bool by_polling)
{
    Error error;
    Fixture *fixture = *state = mem_alloc(sizeof *fixture);
    fixture->folder = temporary_folder_create(&error);
    assert_int_equal(chdir(fixture->folder), 0);
    put("game/a.lua", "first");
    fixture->watch = folder_watch_create(by_polling);
    folder_watch_ignore(fixture->watch, "game/saves");
    folder_watch_add(fixture->watch, "game", false);
    expect(fixture, "");
    return 0;
}

static int set_up(void **state)
{
    return set_up_as(state, false);
}

static int set_up_polling(void **state)
{
    return set_up_as(state, true);
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    folder_watch_destroy(fixture->watch);
    assert_int_equal(chdir("/"), 0);
    temporary_folder_destroy(fixture->folder);
    free(fixture);
    return 0;
}

static void every_way_of_saving_is_one_change(void **state)
{
    put("game/a.lua", "in place");
    expect(*state, "[a.lua]");

    put("game/a.lua.x7Qp", "by renaming");
    rename("game/a.lua.x7Qp", "game/a.lua");
    expect(*state, "[a.lua]");

    put("game/.a.lua.swp", "swap");
    put("game/#a.lua#", "autosave");
    put("game/4913", "");
    put("game/saves/slot.save", "ignored");
    expect(*state, "");
    rename("game/a.lua", "game/a.lua~");
    expect_within(*state, 30, "");
    put("game/a.lua", "with a backup");
    expect(*state, "[a.lua]");

    remove("game/a.lua");
    expect(*state, "[a.lua]");
}

static void folders_come_move_and_go(void **state)
{
    put("game/new/deep/b.lua", "b");
    put("game/new/c.lua", "c");
    expect(*state, "[new/c.lua new/deep/b.lua]");
    rename("game/new", "game/moved");
    expect(*state, "[moved/c.lua moved/deep/b.lua new/c.lua new/deep/b.lua]");
    put("game/moved/deep/b.lua", "again");
    expect(*state, "[moved/deep/b.lua]");

    rename("game", "elsewhere");
    expect(*state, "[a.lua moved/c.lua moved/deep/b.lua]");
    put("game/a.lua", "back");
    expect(*state, "[a.lua]");
}

static void links_are_followed_only_inside(void **state)
{
    put("outside/secret.lua", "x");
    assert_int_equal(symlink("../outside", "game/out"), 0);
    assert_int_equal(symlink(".", "game/circle"), 0);
    assert_int_equal(symlink("a.lua", "game/alias.lua"), 0);
    expect(*state, "[alias.lua]");
    put("game/a.lua", "second");
    expect(*state, "[a.lua alias.lua]");
}

static void a_file_in_pieces_is_waited_for(void **state)
{
    FILE *file = fopen("game/a.lua", "w");
    for (int piece = 0; piece < 4; piece++) {
        fputs("piece", file);
        fflush(file);
        expect_within(*state, 1000, "");
    }
    put("game/other.lua", "does not wait");
    expect_within(*state, 100, "[other.lua]");
    fclose(file);
    expect_within(*state, 100, "[a.lua]");

    put("game/a.lua", "");
    expect_within(*state, 300, "");
    put("game/a.lua", "after truncating");
    expect(*state, "[a.lua]");
}

static void a_burst_is_one_list_but_cannot_last(void **state)
{
    put("game/c.lua", "c");
    expect_within(*state, 30, "");
    put("game/b.lua", "b");
    expect_within(*state, 100, "[b.lua c.lua]");

    for (int i = 0; i < 50; i++) {
        put("game/b.lua", "again");
        expect_within(*state, 20, "");
    }
    put("game/b.lua", "and again");
    expect_within(*state, 20, "[b.lua]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_way_of_saving_is_one_change, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_way_of_saving_is_one_change, set_up_polling,
                                        tear_down),
        cmocka_unit_test_setup_teardown(folders_come_move_and_go, set_up, tear_down),
        cmocka_unit_test_setup_teardown(folders_come_move_and_go, set_up_polling, tear_down),
        cmocka_unit_test_setup_teardown(links_are_followed_only_inside, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_file_in_pieces_is_waited_for, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_burst_is_one_list_but_cannot_last, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
