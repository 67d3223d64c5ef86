#include "world/overdue.h"

#include <stdio.h>
#include <string.h>

#include "world/native.h"

void overdue_disable_caller(lua_State *L, char *context, size_t size)
{
    const Component *component = world_of(L)->caller.component;
    if (!overdue_stopped_call(L) || !component) return;
    if (component->type->native) {
        ((Native *)component->instance)->enabled = false;
    } else {
        lua_rawgeti(L, LUA_REGISTRYINDEX, component->ref);
        lua_pushliteral(L, "enabled");
        lua_pushboolean(L, false);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
    size_t used = strlen(context);
    snprintf(context + used, size - used, ", which is now disabled");
}
