#include "fuzz.h"

#include <string.h>

const FuzzTarget FUZZ_TARGETS[] = {
    {.name = "archive", .run = fuzz_archive},
    {.name = "bindings", .run = fuzz_bindings},
    {.name = "check", .run = fuzz_check},
    {.name = "codec", .run = fuzz_codec},
    {.name = "command_line", .run = fuzz_command_line},
    {.name = "config", .run = fuzz_config},
    {.name = "datagram", .run = fuzz_datagram},
    {.name = "encoding", .run = fuzz_encoding},
    {.name = "image_header", .run = fuzz_image_header},
    {.name = "json", .run = fuzz_json},
    {.name = "json_edit", .run = fuzz_json_edit},
    {.name = "layout", .run = fuzz_layout},
    {.name = "level", .run = fuzz_level},
    {.name = "lockstep", .run = fuzz_lockstep},
    {.name = "lua_source", .run = fuzz_lua_source},
    {.name = "mod", .run = fuzz_mod},
    {.name = "path", .run = fuzz_path},
    {.name = "pattern", .run = fuzz_pattern},
    {.name = "replay", .run = fuzz_replay},
    {.name = "scene", .run = fuzz_scene},
    {.name = "sheet", .run = fuzz_sheet},
    {.name = "slot", .run = fuzz_slot},
    {.name = "text", .run = fuzz_text},
    {.name = "tiled", .run = fuzz_tiled},
    {0},
};

Bytes fuzz_next_part(Bytes *rest)
{
    const char *feed = memchr(rest->data, '\f', rest->size);
    Bytes part = bytes_copy(rest->data, feed ? (size_t)(feed - rest->data) : rest->size);
    size_t taken = part.size + (feed != NULL);
    *rest = (Bytes){rest->data + taken, rest->size - taken};
    return part;
}

void fuzz_write_parts(const Stage *stage, Bytes input, const char *const *paths)
{
    for (; *paths; paths++) {
        Bytes part = fuzz_next_part(&input);
        stage_write(stage, *paths, part.data, part.size);
        free(part.data);
    }
}

void fuzz_require_message(const Error *error)
{
    REQUIRE(memchr(error->place, '\0', sizeof error->place));
    REQUIRE(memchr(error->message, '\0', sizeof error->message) && error->message[0]);
}

void fuzz_in_lua(void (*work)(lua_State *L, void *context), void *context)
{
    Limits limits = limits_default();
    limits.callback_seconds = 0;
    Script *script = script_create(NULL, &limits, true);
    REQUIRE(script_enter(script, work, context));
    script_destroy(script);
}
