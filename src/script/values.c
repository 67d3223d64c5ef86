#include "script/values.h"

void push_vector2(lua_State *L, Vec2 value)
{
    Vector2 *vector = lua_newuserdatauv(L, sizeof *vector, 0);
    *vector = (Vector2){TAG_VECTOR2, value};
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(L)->vector2_metatable);
    lua_setmetatable(L, -2);
}

static bool read_coordinate(lua_State *L, int table, const char *name, float *value)
{
    int is_number;
    lua_getfield(L, table, name);
    *value = (float)lua_tonumberx(L, -1, &is_number);
    lua_pop(L, 1);
    return is_number;
}

bool to_vector2(lua_State *L, int index, Vec2 *value)
{
    const Vector2 *vector = script_object(L, index, TAG_VECTOR2);
    if (vector) {
        *value = vector->value;
        return true;
    }
    return lua_istable(L, index) && read_coordinate(L, index, "x", &value->x) &&
           read_coordinate(L, index, "y", &value->y);
}

Vec2 arg_vector2(lua_State *L, int index)
{
    Vec2 value = {0};
    if (!to_vector2(L, index, &value)) luaL_typeerror(L, index, "Vector2");
    return value;
}

static void push_container(lua_State *L, const JsonFile *file, const cJSON *container)
{
    luaL_checkstack(L, 3, "JSON value");
    bool array = cJSON_IsArray(container);
    int count = cJSON_GetArraySize(container);
    lua_createtable(L, array ? count : 0, array ? 0 : count);
    lua_Integer index = 0;
    JSON_EACH (item, container) {
        if (array)
            lua_pushinteger(L, ++index);
        else
            lua_pushstring(L, item->string);
        push_json(L, file, item);
        lua_rawset(L, -3);
    }
}

void push_json(lua_State *L, const JsonFile *file, const cJSON *node)
{
    int64_t integer;
    if (json_integer(file, node, &integer))
        lua_pushinteger(L, integer);
    else if (cJSON_IsNumber(node))
        lua_pushnumber(L, node->valuedouble);
    else if (cJSON_IsString(node))
        lua_pushstring(L, node->valuestring);
    else if (cJSON_IsBool(node))
        lua_pushboolean(L, cJSON_IsTrue(node));
    else if (cJSON_IsNull(node))
        lua_pushnil(L);
    else
        push_container(L, file, node);
}
