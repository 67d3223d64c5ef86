#include "scratch_folder.h"

TEST(normalizing_tidies_a_relative_path)
{
    static const char *const cases[][2] = {
        {"", ""},
        {".", ""},
        {"a/..", ""},
        {"./a/./b.lua", "a/b.lua"},
        {"a//b/", "a/b"},
        {"data\\maps\\one.txt", "data/maps/one.txt"},
        {"a/b/../../c", "c"},
        {"a/b/c/..\\d", "a/b/d"},
        {".../..a/a../.b", ".../..a/a../.b"},
        {"Žofie 游戏/x", "Žofie 游戏/x"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *tidy = path_normalize(cases[i][0]);
        assert_string_equal(tidy ? tidy : "(refused)", cases[i][1]);
        free(tidy);
    }
}

TEST(normalizing_refuses_a_path_that_leaves_its_folder)
{
    static const char *const cases[] = {"/",    "/a",   "\\a",       "..",
                                        "../a", "./..", "a/../../a", "a//..\\.."};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_null(path_normalize(cases[i]));
}

TEST(inside_goes_by_whole_names)
{
    write_file("game/a.txt", "");
    write_file("game2/a.txt", "");
    assert_true(path_is_inside("game/a.txt", "game"));
    assert_true(path_is_inside("./game/a.txt", "game/"));
    assert_true(path_is_inside("game/a.txt", *state));
    assert_true(path_is_inside("game/a.txt", "/"));
    assert_false(path_is_inside("game2/a.txt", "game"));
    assert_false(path_is_inside("game/../game2/a.txt", "game"));
    assert_false(path_is_inside(".", "game"));
}

TEST(neither_path_has_to_exist)
{
    assert_true(path_is_inside("saves/slots/1.txt", "saves"));
    assert_true(path_is_inside("saves/slots/1.txt", "saves/"));
    assert_false(path_is_inside("saves2/1.txt", "saves"));
}

TEST(links_are_followed)
{
    write_file("game/a.txt", "");
    write_file("other/b.txt", "");
    assert_int_equal(symlink("../other", "game/out"), 0);
    assert_int_equal(symlink("a.txt", "game/alias"), 0);
    assert_int_equal(symlink("game", "shortcut"), 0);
    assert_true(path_is_inside("game/alias", "game"));
    assert_true(path_is_inside("game/a.txt", "shortcut"));
    assert_true(path_is_inside("shortcut/new.txt", "game"));
    assert_false(path_is_inside("game/out/b.txt", "game"));
    assert_false(path_is_inside("game/out/new/new.txt", "game"));
}

TEST(a_link_that_leads_nowhere_is_not_inside)
{
    write_file("game/a.txt", "");
    assert_int_equal(symlink("../absent", "game/dangling"), 0);
    assert_int_equal(symlink("loop", "game/loop"), 0);
    assert_false(path_is_inside("game/dangling", "game"));
    assert_false(path_is_inside("game/dangling/new.txt", "game"));
    assert_false(path_is_inside("game/loop", "game"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normalizing_tidies_a_relative_path),
        cmocka_unit_test(normalizing_refuses_a_path_that_leaves_its_folder),
        IN_SCRATCH_FOLDER(inside_goes_by_whole_names),
        IN_SCRATCH_FOLDER(neither_path_has_to_exist),
        IN_SCRATCH_FOLDER(links_are_followed),
        IN_SCRATCH_FOLDER(a_link_that_leads_nowhere_is_not_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
