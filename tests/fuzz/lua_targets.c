// Targets for saved values, Lua source and Lua patterns.
#include <lualib.h>
#include <string.h>

#include "../../src/api/tables.h"
#include "../../src/tools/check/outline.h"
#include "../../src/world/call_search.h"

#include "fuzz.h"
#include "script/codec.h"
#include "script/library.h"
#include "script/tokens.h"

typedef struct {
    Bytes input;
    bool accepted;
} Trial;

// What is read can be written, and writing is a fixed point from then on.
static bool round_trip(lua_State *L, Bytes input, CodecRules rules)
{
    Error error;
    size_t fault = 0, size;
    if (!codec_decode(L, input.data, input.size, &rules, &fault, &error)) {
        fuzz_require_message(&error);
        REQUIRE(fault <= input.size);
        return false;
    }
    // Keys are written in order, which can move a shared table further down.
    rules.max_depth = 200;
    REQUIRE(codec_encode(L, -1, &rules, &error));
    const char *text = lua_tolstring(L, -1, &size);
    REQUIRE(codec_decode(L, text, size, &rules, NULL, &error));
    REQUIRE(codec_encode(L, -1, &rules, &error));
    REQUIRE(lua_rawequal(L, -1, -3));
    return true;
}

static void try_codec(lua_State *L, void *context)
{
    Trial *trial = context;
    api_push_vector2(L);
    CodecRules shared = {.max_depth = 20, .max_bytes = SIZE_MAX / 4, .shares_tables = true};
    CodecRules tree = {.max_depth = 20, .max_bytes = SIZE_MAX / 4, .compact = true};
    trial->accepted = round_trip(L, trial->input, shared);
    REQUIRE(!round_trip(L, trial->input, tree) || trial->accepted);
}

bool fuzz_codec(Stage *stage, Bytes input)
{
    // With no terminator, so that reading past the end is seen.
    Trial trial = {.input = {memcpy(mem_alloc(input.size), input.data, input.size), input.size}};
    fuzz_in_lua(try_codec, &trial);
    free(trial.input.data);
    (void)stage;
    return trial.accepted;
}

static void try_compiling(lua_State *L, void *context)
{
    Trial *trial = context;
    Error error;
    Bytes source = bytes_copy(trial->input.data, trial->input.size);
    trial->accepted = script_compile(L, source, "@fuzzed", "fuzzed", "t", &error);
    if (!trial->accepted) fuzz_require_message(&error);
}

static void walk_tokens(Bytes source)
{
    Text value = {0};
    for (Token token = {.start = source.data}; (token = token_after(token)).kind != TOKEN_END;) {
        REQUIRE(token.length > 0 && token.start + token.length <= source.data + source.size);
        if (token.kind == TOKEN_STRING) token_append_string(&value, token);
    }
    ARRAY_FREE(value);
}

// The source is read in each way that the engine has, but never run.
bool fuzz_lua_source(Stage *stage, Bytes input)
{
    walk_tokens(input);
    const char *call = call_search(input.data, "OnKeyDown");
    REQUIRE(!call || (call >= input.data && call < input.data + input.size));

    Outline outline = {0};
    outline_read(&outline, input.data);
    for (const Expr *expr = outline.first; expr; expr = expr->following) {
        REQUIRE(expr->offset <= input.size && expr_resolve(expr));
        if (expr->kind == EXPR_CALL) expr_resolve(expr_argument(expr, 2));
    }
    outline_free(&outline);

    Trial trial = {.input = input};
    fuzz_in_lua(try_compiling, &trial);
    (void)stage;
    return trial.accepted;
}

static void compare_patterns(lua_State *L, void *context)
{
    Trial *trial = context;
    const FileAccess access = {.trusted = true};
    luaL_openlibs(L);
    REQUIRE(luaL_loadfile(L, TESTS_DIRECTORY "/fuzz/pattern_twins.lua") == LUA_OK);
    luaopen_string(L);
    library_open(L, &access);
    lua_pushlstring(L, trial->input.data, trial->input.size);
    lua_call(L, 2, 1);
    trial->accepted = lua_toboolean(L, -1);
}

bool fuzz_pattern(Stage *stage, Bytes input)
{
    Trial trial = {.input = input};
    fuzz_in_lua(compare_patterns, &trial);
    (void)stage;
    return trial.accepted;
}
