#include "input/gamepads.h"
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

static int print_controller_mapping(lua_State *L)
{
    int pad = lua_isnoneornil(L, 1) ? 0 : arg_int(L, 1);
    bool connected = pad >= 0 && pad < PAD_COUNT && game_of(L)->input.pads[pad].connected;
    char *mapping = connected ? gamepads_mapping(pad) : NULL;
    printf("pad %d: %s\n", pad, mapping ? mapping : connected ? "replayed" : "not connected");
    fflush(stdout);
    free(mapping);
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Log", log_line},
    {"LogError", log_error},
    {"PrintControllerMapping", print_controller_mapping},
    {0},
};

void api_push_debug(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
