#include "assets/mods.h"

#include "tables.h"

static void set_text(lua_State *L, const char *field, const char *text)
{
    lua_pushstring(L, text); // NULL is nil.
    lua_setfield(L, -2, field);
}

// A mod's location is left out: it differs between machines, and is no business of a script's.
static int list(lua_State *L)
{
    const Vfs *vfs = game_of(L)->vfs;
    lua_newtable(L);
    for (size_t i = 0; i < mods_count(vfs); i++) {
        const Mod *mod = mods_get(vfs, i);
        lua_newtable(L);
        set_text(L, "name", mod->name);
        set_text(L, "version", mod->version);
        set_text(L, "title", mod->title ? mod->title : mod->name);
        set_text(L, "author", mod->author);
        set_text(L, "description", mod->description);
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
