// Made-up addresses for `tostring`, `print` and `%p`, since games use them as ids and as seeds. An
// object gets the next one when it is first shown.
#include "base/hash.h"
#include "determinism_parts.h"
#include "script/fields.h"
#include "script/library.h"

static const char SHOWN_ADDRESSES = 0; // Its address is a key in the registry.

static bool is_object(lua_State *L, int index)
{
    return lua_type(L, index) >= LUA_TTABLE;
}

// They look like real ones, and start at a place that depends on the seed.
static uint64_t address_of(lua_State *L, int index)
{
    const uint64_t heap = UINT64_C(0x550000000000), page = 4096, pages = 1 << 24, spacing = 64;
    if (!is_object(L, index))
        return heap + hash_bytes(lua_tostring(L, index), lua_rawlen(L, index)) % (pages * page);

    Determinism *self = determinism_of(L);
    push_weak_registry_table(L, &SHOWN_ADDRESSES, "k");
    lua_pushvalue(L, index);
    bool shown = lua_rawget(L, -2) != LUA_TNIL;
    uint64_t number = shown ? (uint64_t)lua_tointeger(L, -1) : ++self->shown_count;
    lua_pushvalue(L, index);
    lua_pushinteger(L, (lua_Integer)number);
    lua_rawset(L, -4);
    lua_pop(L, 2);
    return heap + hash_finish(self->seed) % pages * page + number * spacing;
}

static void *pointer_of(lua_State *L, int index)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is only printed
    return (void *)(uintptr_t)address_of(L, index);
}

// Replaces an argument that would be shown by its address with the text for it.
static void spell_out(lua_State *L, int index)
{
    if (!is_object(L, index)) return;
    int top = lua_gettop(L);
    if (luaL_getmetafield(L, index, "__tostring") == LUA_TNIL) {
        bool named = luaL_getmetafield(L, index, "__name") == LUA_TSTRING;
        const char *kind = named ? lua_tostring(L, -1) : luaL_typename(L, index);
        lua_pushfstring(L, "%s: %p", kind, pointer_of(L, index));
        lua_replace(L, index);
    }
    lua_settop(L, top);
}

static int show_arguments(lua_State *L)
{
    for (int index = 1; index <= lua_gettop(L); index++)
        spell_out(L, index);
    return library_call_original(L);
}

static int format(lua_State *L)
{
    size_t length;
    const char *cursor = luaL_checklstring(L, 1, &length), *end = cursor + length;
    for (int index = 2; index <= lua_gettop(L) && cursor < end; cursor++) {
        if (*cursor != '%' || *++cursor == '%') continue;
        cursor += strspn(cursor, "-+ #.0123456789");
        if (*cursor == 's') spell_out(L, index);
        if (*cursor == 'p' && lua_type(L, index) >= LUA_TSTRING) {
            lua_pushlightuserdata(L, pointer_of(L, index));
            lua_replace(L, index);
        }
        index++;
    }
    return library_call_original(L);
}

void install_made_up_addresses(lua_State *L)
{
    library_replace(L, "_G", "tostring", show_arguments, NULL);
    library_replace(L, "_G", "print", show_arguments, NULL);
    library_replace(L, "Debug", "Log", show_arguments, NULL);
    library_replace(L, "Debug", "LogError", show_arguments, NULL);
    library_replace(L, "string", "format", format, NULL);
}
