// Reading and editing JSON, for the editor's scripts.
#include <string.h>

#include "editor/json_edit.h"
#include "parts.h"

enum { LONGEST_PATH = 2 * LIMIT_TEMPLATE_DEPTH + 8 };

static void push_node(lua_State *L, const JsonFile *file, const cJSON *node);

// Its keys are also its items, in the order of the file.
static void push_object(lua_State *L, const JsonFile *file, const cJSON *node)
{
    lua_newtable(L);
    lua_Integer count = 0;
    JSON_EACH (member, node) {
        if (cJSON_IsNull(member)) continue;
        if (lua_getfield(L, -1, member->string) == LUA_TNIL) {
            lua_pushstring(L, member->string);
            lua_rawseti(L, -3, ++count);
        }
        lua_pop(L, 1);
        push_node(L, file, member);
        lua_setfield(L, -2, member->string);
    }
    luaL_setmetatable(L, "object");
}

static void push_array(lua_State *L, const JsonFile *file, const cJSON *node)
{
    lua_newtable(L);
    lua_Integer count = 0;
    JSON_EACH (item, node) {
        push_node(L, file, item);
        lua_rawseti(L, -2, ++count);
    }
    luaL_setmetatable(L, "array");
}

static void push_node(lua_State *L, const JsonFile *file, const cJSON *node)
{
    luaL_checkstack(L, 4, NULL);
    int64_t integer;
    if (cJSON_IsObject(node)) {
        push_object(L, file, node);
    } else if (cJSON_IsArray(node)) {
        push_array(L, file, node);
    } else if (cJSON_IsString(node)) {
        lua_pushstring(L, node->valuestring);
    } else if (cJSON_IsBool(node)) {
        lua_pushboolean(L, cJSON_IsTrue(node));
    } else if (json_integer(file, node, &integer)) {
        lua_pushinteger(L, integer);
    } else if (cJSON_IsNumber(node)) {
        lua_pushnumber(L, node->valuedouble);
    } else {
        lua_newtable(L);
        luaL_setmetatable(L, "null");
    }
}

int push_parsed(lua_State *L, const char *path, const char *text, size_t size)
{
    static const char *const KINDS[] = {"object", "array", "null"};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        luaL_newmetatable(L, KINDS[i]);
        lua_pop(L, 1);
    }
    JsonFile *file = &editor_of(L)->json;
    json_free(file);
    Error error;
    if (!json_parse(file, path, (Bytes){memcpy(mem_alloc(size + 1), text, size), size}, &error))
        return push_failure(L, &error);
    push_node(L, file, file->root);
    json_free(file);
    return 1;
}

static int parse(lua_State *L)
{
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    return push_parsed(L, luaL_optstring(L, 2, ""), text, size);
}

// Argument 1, in a copy that can be changed.
static Text *arg_document(lua_State *L)
{
    Editor *editor = editor_of(L);
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    editor->text.count = editor->other_text.count = 0;
    text_append(&editor->text, text, size);
    return &editor->text;
}

// Argument 2: a list of keys, and of indices that count from 1.
static JsonPath arg_path(lua_State *L, JsonStep steps[LONGEST_PATH])
{
    luaL_checktype(L, 2, LUA_TTABLE);
    size_t count = lua_rawlen(L, 2);
    luaL_argcheck(L, count <= LONGEST_PATH, 2, "the path is too long");
    for (size_t i = 0; i < count; i++) {
        if (lua_rawgeti(L, 2, (lua_Integer)i + 1) == LUA_TSTRING)
            steps[i] = (JsonStep){.key = lua_tostring(L, -1)};
        else
            steps[i] = (JsonStep){.index = (size_t)lua_tointeger(L, -1) - 1};
        lua_pop(L, 1);
    }
    return (JsonPath){steps, count};
}

static int push_outcome(lua_State *L, bool ok, Text *text, const Error *error)
{
    if (!ok) return push_failure(L, error);
    lua_pushlstring(L, text_string(text), text->count);
    return 1;
}

static int put(lua_State *L, bool (*edit)(Text *, JsonPath, const char *, Error *))
{
    JsonStep steps[LONGEST_PATH];
    Text *text = arg_document(L);
    Error error;
    bool ok = edit(text, arg_path(L, steps), luaL_checkstring(L, 3), &error);
    return push_outcome(L, ok, text, &error);
}

static int set_value(lua_State *L)
{
    return put(L, json_edit_set);
}

static int insert_value(lua_State *L)
{
    return put(L, json_edit_insert);
}

static int remove_value(lua_State *L)
{
    JsonStep steps[LONGEST_PATH];
    Text *text = arg_document(L);
    Error error;
    return push_outcome(L, json_edit_remove(text, arg_path(L, steps), &error), text, &error);
}

static int copy_value(lua_State *L)
{
    JsonStep steps[LONGEST_PATH];
    Text *text = arg_document(L), *value = &editor_of(L)->other_text;
    Error error;
    return push_outcome(L, json_edit_copy(text, arg_path(L, steps), value, &error), value, &error);
}

static int find_indent(lua_State *L)
{
    Text *text = arg_document(L), *unit = &editor_of(L)->other_text;
    json_edit_indent(text, unit);
    return push_outcome(L, true, unit, NULL);
}

const luaL_Reg JSON_FUNCTIONS[] = {
    {"json_parse", parse},
    {"json_set", set_value},
    {"json_insert", insert_value},
    {"json_remove", remove_value},
    {"json_copy", copy_value},
    {"json_indent", find_indent},
    {0},
};
