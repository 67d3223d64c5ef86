// The schemas of the three configs have exactly the keys that the engine's readers ask for.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
// cmocka needs the four above first.
#include <cmocka.h>

#include "assets/config.h"
#include "base/json_audit.h"
#include "input/actions.h"

static void open_watched(JsonFile *file, JsonAudit *audit)
{
    Error error;
    assert_true(json_parse_audited(file, "", (Bytes){mem_copy_string("{}"), 2}, 1, audit, &error));
    json_audit_watch(file);
}

static void expect_keys(JsonAudit *audit, const char *schema_name)
{
    char *path = string_format("%s/../support/schemas/%s.json", TESTS_DIRECTORY, schema_name);
    Bytes text;
    JsonFile schema = {0};
    Error error;
    assert_true(file_read(path, &text, &error) && json_parse(&schema, path, text, &error));
    const cJSON *properties = json_member(schema.root, "properties");

    Map asked = {0};
    for (size_t i = 0; i < audit->questions.count; i++) {
        char *name = audit->questions.items[i].name;
        if (!json_member(properties, name)) fail_msg("%s lacks %s", path, name);
        map_put(&asked, name, name);
    }
    JSON_EACH (property, properties)
        if (!map_get(&asked, property->string)) fail_msg("nothing reads %s", property->string);

    map_free(&asked, NULL);
    json_free(&schema);
    json_audit_free(audit);
    free(path);
}

static void game_and_rendering(void **state)
{
    (void)state;
    Error error;
    Vfs *vfs = vfs_open(TESTS_DIRECTORY "/../resources", false, &error);
    Config config = config_default();
    JsonAudit game = {0}, rendering = {0};
    open_watched(&config.game, &game);
    open_watched(&config.rendering, &rendering);
    assert_true(config_read_game(&config, vfs, &error) && config_read_rendering(&config, &error));
    expect_keys(&game, "game");
    expect_keys(&rendering, "rendering");
    config_free(&config);
    vfs_close(vfs);
}

static void input(void **state)
{
    (void)state;
    JsonFile file;
    JsonAudit audit = {0};
    open_watched(&file, &audit);
    Input devices = {0};
    KeyNames keys;
    key_names_init(&keys);
    Error error;
    assert_true(actions_read(&devices, &file, &keys, &error));
    expect_keys(&audit, "input");
    input_free(&devices);
    key_names_free(&keys);
    json_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(game_and_rendering),
                                       cmocka_unit_test(input)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
