#include "assets/mods.h"

#include "script/fields.h"
#include "tables.h"

// A mod's location is left out: it differs between machines, and is no business of a script's.
static int list(lua_State *L)
{
    const Vfs *vfs = game_of(L)->vfs;
    lua_newtable(L);
    for (size_t i = 0; i < mods_count(vfs); i++) {
        const Mod *mod = mods_get(vfs, i);
        lua_newtable(L);
        put_string(L, "name", mod->name);
        put_string(L, "version", mod->version);
        put_string(L, "title", mod->title ? mod->title : mod->name);
        put_string(L, "author", mod->author);
        put_string(L, "description", mod->description);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"List", list},
    {0},
};

void api_push_mods(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
