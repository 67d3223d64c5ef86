// Usage: random_calls SEED [FRAMES [trace]]
//
// Plays the specimen game while calls.lua uses the whole API at random, with random input, and
// draws each frame. This file tells the script what scripts cannot find out for themselves.
#include <string.h>

#include "../support/stage.h"
#include "components/components.h"
#include "world/callback_names.h"
#include "world/native.h"

typedef struct {
    int64_t seed, frames;
    bool trace;
    int report; // A reference to the script's function that judges the run.
} Run;

static void append_string(lua_State *L, const char *text)
{
    lua_pushstring(L, text);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

// The property's name, and a list of the values at its edges.
static void add_property(lua_State *L, const Property *property)
{
    lua_newtable(L);
    const double edges[] = {property->low, property->high, property->initial};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        lua_pushnumber(L, edges[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    for (const char *const *choice = property->choices; choice && *choice; choice++)
        append_string(L, *choice);
    lua_setfield(L, -2, property->name);
}

static void push_native_types(lua_State *L)
{
    lua_newtable(L);
    for (const NativeType *const *type = NATIVE_TYPES; *type; type++) {
        lua_newtable(L);
        add_property(L, native_property(*type, "enabled"));
        for (const Property *property = (*type)->properties; property->name; property++)
            add_property(L, property);
        lua_setfield(L, -2, (*type)->name);
    }
}

// The names in the manual: option keys, choices, methods and so on.
static void push_manual(lua_State *L)
{
    StringList names = {0};
    directory_list(TESTS_DIRECTORY "/../docs", &names);
    lua_newtable(L);
    for (size_t i = 0; i < names.count; i++) {
        char *path = string_format("%s/../docs/%s", TESTS_DIRECTORY, names.items[i]);
        Bytes page;
        Error error;
        if (string_ends_with_folded(path, ".md") && file_read(path, &page, &error)) {
            append_string(L, page.data);
            free(page.data);
        }
        free(path);
    }
    string_list_free(&names);
}

// Its name, and the tables of members that it or its __index function holds.
static int describe_class(lua_State *L)
{
    if (luaL_getmetafield(L, 1, "__name") == LUA_TNIL) return 0;
    int kind = luaL_getmetafield(L, 1, "__index");
    if (kind == LUA_TFUNCTION && !lua_getupvalue(L, -1, 1)) return 2;
    if (kind == LUA_TFUNCTION) lua_remove(L, -2);
    return kind == LUA_TNIL ? 1 : 2;
}

// As pcall, but the first argument is how many more bytes Lua may take during the call.
static int call_with_memory(lua_State *L)
{
    Heap *heap = &script_of(L)->heap;
    size_t limit = heap->limit;
    if (!script_in_finalizer(L)) lua_gc(L, LUA_GCCOLLECT);
    heap->limit = heap->used + (size_t)lua_tointeger(L, 1);
    bool ok = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 0) == LUA_OK;
    heap->limit = limit;
    luaL_checkstack(L, 1, NULL);
    lua_pushboolean(L, ok);
    lua_replace(L, 1);
    return lua_gettop(L);
}

static int fail(lua_State *L)
{
    stage_fail("calls.lua", 0, luaL_tolstring(L, 1, NULL));
}

static const luaL_Reg HELPERS[] = {
    {"describe_class", describe_class},
    {"call_with_memory", call_with_memory},
    {"fail", fail},
    {0},
};

static void load_module(lua_State *L, const char *name)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    const char *path = lua_pushfstring(L, "%s/random/%s.lua", TESTS_DIRECTORY, name);
    if (luaL_loadfile(L, path) != LUA_OK) lua_error(L);
    lua_setfield(L, -3, name);
    lua_pop(L, 2);
}

static void begin(lua_State *L, void *context)
{
    Run *run = context;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_newtable(L);
    luaL_setfuncs(L, HELPERS, 0);
    push_native_types(L);
    lua_setfield(L, -2, "native_types");
    push_manual(L);
    lua_setfield(L, -2, "manual");
    lua_newtable(L);
    for (size_t i = 0; callback_name(i); i++)
        append_string(L, callback_name(i));
    lua_setfield(L, -2, "callbacks");
    lua_newtable(L);
    for (size_t i = 0; engine_phase_name(i); i++)
        append_string(L, engine_phase_name(i));
    lua_setfield(L, -2, "phases");
    lua_pushboolean(L, run->trace);
    lua_setfield(L, -2, "trace");
    lua_setfield(L, -2, "harness");
    lua_pop(L, 1);

    load_module(L, "values");
    load_module(L, "targets");
    if (luaL_loadfile(L, TESTS_DIRECTORY "/random/calls.lua") != LUA_OK) lua_error(L);
    lua_call(L, 0, 1);
    run->report = luaL_ref(L, LUA_REGISTRYINDEX);
}

static void finish(lua_State *L, void *context)
{
    const Run *run = context;
    lua_rawgeti(L, LUA_REGISTRYINDEX, run->report);
    lua_call(L, 0, 0);
}

static int roll(uint64_t *state, int bound)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 32) % (uint64_t)bound);
}

static void push_random_input(Input *input, uint64_t *state)
{
    for (int count = roll(state, 6); count > 0; count--) {
        InputEvent event = {.kind = (InputEventKind)roll(state, INPUT_PAD_AXIS + 1)};
        bool is_key = event.kind == INPUT_KEY_DOWN || event.kind == INPUT_KEY_UP;
        event.code = is_key ? 36 + roll(state, 48) : roll(state, 4);
        if (event.kind == INPUT_TEXT) event.code = ' ' + roll(state, 300);
        event.pad = roll(state, 2);
        event.value.x = event.kind == INPUT_PAD_AXIS ? 1 : (float)roll(state, 96);
        event.value.y = (float)roll(state, 64);
        input_push(input, event);
    }
}

static void play(Stage *stage, Run *run)
{
    EngineOptions options = {.seed = run->seed, .deterministic = run->seed % 2 == 1};
    Engine *engine = stage_start(stage, options);
    Script *script = engine->game.script;
    REQUIRE(script_enter(script, begin, run));
    int top = lua_gettop(script->L);
    uint64_t state = (uint64_t)run->seed;
    for (int64_t frame = 0; frame < run->frames; frame++) {
        push_random_input(&engine->game.input, &state);
        REQUIRE(stage_play_frame(engine));
        renderer_draw_between(&engine->game.renderer, TARGET_NOWHERE, 0.5F);
        REQUIRE(lua_gettop(script->L) == top);
    }

    // The script then quits from wherever its next random call is made.
    REQUIRE(script_enter(script, finish, run));
    REQUIRE(!stage_play_frame(engine) && engine_exit_code(engine) == EXIT_SUCCESS);
    engine_destroy(engine);
}

int main(int argc, char **argv)
{
    Run run = {.frames = 150, .trace = argc > 3 && strcmp(argv[3], "trace") == 0};
    if (argc < 2 || !string_to_integer(argv[1], &run.seed) ||
        (argc > 2 && !string_to_integer(argv[2], &run.frames))) {
        fprintf(stderr, "Usage: random_calls SEED [FRAMES [trace]]\n");
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    Stage stage;
    stage_open(&stage);
    play(&stage, &run);
    stage_close(&stage);
    return EXIT_SUCCESS;
}
