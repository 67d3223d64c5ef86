#include "tables.h"

static int write_line(lua_State *L, FILE *stream)
{
    size_t length = 0;
    const char *text = lua_isnoneornil(L, 1) ? "" : luaL_tolstring(L, 1, &length);
    fwrite(text, 1, length, stream);
    fputc('\n', stream);
    fflush(stream); // The line must not be lost if the game then hangs and is killed.
    return 0;
}

static int log_line(lua_State *L)
{
    return write_line(L, stdout);
}

static int log_error(lua_State *L)
{
    return write_line(L, stderr);
}

static const luaL_Reg FUNCTIONS[] = {{"Log", log_line}, {"LogError", log_error}, {0}};

void api_push_debug(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
