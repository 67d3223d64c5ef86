// Targets that put the input into the specimen game, and play or check that.
#include <string.h>

#include "assets/save_file.h"
#include "fuzz.h"
#include "tilemap/tiled.h"
#include "tools/check.h"

typedef struct {
    const char *code;
    Bytes argument;
    bool result;
} Snippet;

static void run_snippet(lua_State *L, void *context)
{
    Snippet *snippet = context;
    REQUIRE(luaL_loadstring(L, snippet->code) == LUA_OK);
    lua_pushlstring(L, snippet->argument.data, snippet->argument.size);
    if (!script_call(L, 1, 1)) stage_fail(__FILE__, __LINE__, script_of(L)->failure.error.message);
    snippet->result = lua_toboolean(L, -1);
    lua_pop(L, 1);
}

// Returns the truth of what the code returns. It must not raise an error.
static bool run_lua(Engine *engine, const char *code, Bytes argument)
{
    Snippet snippet = {.code = code, .argument = argument};
    REQUIRE(script_enter(engine->game.script, run_snippet, &snippet));
    return snippet.result;
}

static void play(Engine *engine)
{
    for (int frame = 0; frame < 3; frame++)
        REQUIRE(stage_play_frame(engine));
}

// Whatever starts has to play.
static bool play_scene(Stage *stage, const char *scene)
{
    Engine *engine = stage_start(stage, (EngineOptions){.scene = scene});
    bool started = !engine_stopped(engine);
    if (started) play(engine);
    engine_destroy(engine);
    return started;
}

// A scene, then the template "fuzzed".
bool fuzz_scene(Stage *stage, Bytes input)
{
    const char *paths[] = {"game/scenes/fuzzed.scene", "game/actor_templates/fuzzed.template", 0};
    fuzz_write_parts(stage, input, paths);
    return play_scene(stage, "fuzzed");
}

// A map in either of Tiled's formats, then a tileset and an object template that it may name.
bool fuzz_tiled(Stage *stage, Bytes input)
{
    const char *paths[] = {"game/maps/thing.tmx", "game/maps/set", "game/maps/object", 0};
    fuzz_write_parts(stage, input, paths);
    Error error;
    TiledMap *map = tiled_load(stage->vfs, NULL, "maps/thing.tmx", &error);
    if (!map) {
        fuzz_require_message(&error);
        return false;
    }
    tiled_destroy(map);
    return play_scene(stage, "map");
}

// A slot's file, then its backup.
bool fuzz_slot(Stage *stage, Bytes input)
{
    stage_clear_saves(stage);
    fuzz_write_parts(stage, input,
                     (const char *[]){"saves/slots/a.save", "saves/slots/a.backup", 0});
    Engine *engine = stage_start(stage, (EngineOptions){.inert = true});
    bool accepted = run_lua(engine,
                            "local value, message = Save.Read('a')\n"
                            "assert(#Save.List() == 1)\n"
                            "return value ~= nil and not message",
                            input);
    engine_destroy(engine);
    return accepted;
}

// The value in a slot, which gets a true checksum.
bool fuzz_level(Stage *stage, Bytes input)
{
    stage_clear_saves(stage);
    Bytes file = save_file_wrap(input.data, input.size);
    stage_write(stage, "saves/slots/a.save", file.data, file.size);
    free(file.data);
    Engine *engine = stage_start(stage, (EngineOptions){0});
    bool accepted = run_lua(engine, "return Scene.Restore('a')", input);
    if (accepted) play(engine);
    engine_destroy(engine);
    return accepted;
}

// Text to be broken into lines. Its first bytes choose the style.
bool fuzz_layout(Stage *stage, Bytes input)
{
    Engine *engine = stage_start(stage, (EngineOptions){.inert = true});
    bool accepted =
        run_lua(engine,
                "local width, style, text = (...):match('^(.)(.)(.*)$')\n"
                "if not text then return false end\n"
                "local aligns, n = { 'left', 'center', 'right', 'justify' }, style:byte()\n"
                "style = { width = width:byte() + 1, align = aligns[n % 4 + 1], size = 8,\n"
                "    max_lines = n >= 128 and n // 4 % 4 + 1 or nil }\n"
                "local w, h, lines = Text.Measure(text, style)\n"
                "assert(w >= 0 and h >= 0 and lines <= (style.max_lines or #text + 1))\n"
                "Text.DrawEx(text, 0, 0, style)\n"
                "pcall(Text.DrawEx, '', 0, 0, { color = text })\n"
                "return true",
                input);
    renderer_draw(&engine->game.renderer, TARGET_NOWHERE);
    engine_destroy(engine);
    return accepted;
}

// A script, the first scene, a template and input.config, for `engine check`.
bool fuzz_check(Stage *stage, Bytes input)
{
    const char *paths[] = {"game/component_types/Fuzzed.lua", "game/scenes/empty.scene",
                           "game/actor_templates/fuzzed.template", "game/input.config", 0};
    fuzz_write_parts(stage, input, paths);
    Findings findings = check_game(stage->vfs);
    for (size_t i = 0; i < findings.list.count; i++)
        REQUIRE(*findings.list.items[i].file && *findings.list.items[i].message);
    bool accepted = findings.error_count == 0;
    findings_free(&findings);
    return accepted;
}
