#include "world/overdue.h"

#include <stdio.h>
#include <string.h>

#include "world/actor.h"
#include "world/game.h"

// In the registry, if scripts can be reloaded: the set of instances that were disabled here.
static const char DISABLED[] = "overdue components";

void overdue_disable_caller(lua_State *L, char *context, size_t size)
{
    const Component *component = world_of(L)->caller.component;
    if (!overdue_stopped_call(L) || !component) return;
    component_set_enabled(L, component, false);
    if (game_of(L)->swap && !component->type->native) {
        luaL_getsubtable(L, LUA_REGISTRYINDEX, DISABLED);
        push_component(L, component);
        lua_pushboolean(L, true);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
    size_t used = strlen(context);
    snprintf(context + used, size - used, ", which is now disabled");
}

void overdue_enable_again(lua_State *L)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, DISABLED);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const Component *component = to_component(L, -2);
        if (component && !component->doomed) component_set_enabled(L, component, true);
    }
    lua_pushnil(L);
    lua_setfield(L, LUA_REGISTRYINDEX, DISABLED);
    lua_pop(L, 1);
}
