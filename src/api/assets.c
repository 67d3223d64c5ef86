#include "tables.h"

void api_push_assets(lua_State *L)
{
    lua_newtable(L);
}
