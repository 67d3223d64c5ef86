#include <string.h>

#include "script/script.h"
#include "syntax_advice.h"

typedef struct {
    Bytes source;
    size_t given;
} Trickle;

static const char *give_one_byte(lua_State *L, void *context, size_t *size)
{
    (void)L;
    Trickle *trickle = context;
    *size = trickle->given < trickle->source.size;
    trickle->given += *size;
    return trickle->source.data + trickle->given - *size;
}

// Lua gives a syntax error no column. Feeding it the text a byte at a time shows how far it got,
// and the message quotes the token that ends there.
static size_t find_syntax_error(lua_State *L, Bytes source, const char *message)
{
    Trickle trickle = {source, 0};
    lua_load(L, give_one_byte, &trickle, "=", "t");
    lua_pop(L, 1);

    size_t end = trickle.given;
    const char *near = strstr(message, " near '");
    if (near) {
        const char *token = near + strlen(" near '");
        size_t length = strlen(token) - (*token != '\0');
        char byte; // Lua spells one that it cannot print as <\226>.
        if (string_starts_with(token, "<\\")) {
            byte = (char)strtol(token + 2, NULL, 10);
            token = &byte;
            length = 1;
        }
        for (size_t lookahead = 2; lookahead-- > 0;)
            if (end >= length + lookahead &&
                memcmp(source.data + end - length - lookahead, token, length) == 0)
                return end - length - lookahead;
    }
    return end - (end > 0 && !strstr(message, "<eof>"));
}

// Skips "chunk:12: ".
static const char *without_position(const char *message)
{
    for (const char *colon = message; (colon = strchr(colon, ':')); colon++) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits && string_starts_with(colon + 1 + digits, ": ")) return colon + digits + 3;
    }
    return message;
}

bool script_compile(lua_State *L, Bytes source, const char *chunk_name, const char *path,
                    const char *mode, Error *error)
{
    bytes_to_utf8(&source);
    // A first line such as "#!/usr/bin/lua" is not Lua.
    if (source.data[0] == '#') memset(source.data, ' ', strcspn(source.data, "\r\n"));

    // A finalizer can quit the game in here, so the state holds on to the text meanwhile.
    Map *held = &script_of(L)->held_texts;
    map_put_id(held, (uintptr_t)source.data, source.data);
    int status = luaL_loadbufferx(L, source.data, source.size, chunk_name, mode);
    if (status != LUA_OK) {
        error_set(error, "%s", without_position(lua_tostring(L, -1)));
        lua_pop(L, 1);
        size_t offset = find_syntax_error(L, source, error->message);
        if (status == LUA_ERRSYNTAX) syntax_advise(source, offset, error);
        error_locate(error, path, text_position(source.data, offset));
    }
    map_remove_id(held, (uintptr_t)source.data);
    free(source.data);
    return status == LUA_OK;
}
