// The order in which Lua objects are made, and the random generator.
#include "base/hash.h"
#include "determinism_parts.h"
#include "script/library.h"

// Lua tells the allocator the type of each new object. A userdata goes by its last byte, since the
// size of the header in front of its memory is Lua's secret.
static void *allocate_and_number(void *context, void *block, size_t old_size, size_t new_size)
{
    Determinism *self = context;
    char *result = self->allocate(self->heap, block, old_size, new_size);
    if (block || !result || old_size < LUA_TTABLE || old_size > LUA_TTHREAD) return result;
    const char *address = old_size == LUA_TUSERDATA ? result + new_size - 1 : result;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds it, and nothing follows it
    map_put_id(&self->births, (uintptr_t)address, (void *)++self->birth_count);
    return result;
}

Determinism *determinism_create(Script *script, GameClock clock, int64_t seed)
{
    Determinism *self = mem_alloc(sizeof *self);
    *self = (Determinism){.clock = clock, .seed = (uint64_t)seed};
    self->allocate = lua_getallocf(script->L, &self->heap);
    script->births = &self->births;
    lua_setallocf(script->L, allocate_and_number, self);
    return self;
}

void determinism_destroy(Determinism *determinism)
{
    if (!determinism) return;
    map_free(&determinism->births, NULL);
    free(determinism);
}

// With no argument, Lua would take a seed from the time and an address.
static int randomseed(lua_State *L)
{
    Determinism *self = determinism_of(L);
    if (lua_isnone(L, 1))
        lua_pushinteger(L, (lua_Integer)hash_finish(hash_word(self->seed, ++self->reseedings)));
    // So that an error names this function.
    luaL_checkinteger(L, 1);
    luaL_optinteger(L, 2, 0);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

static void find_generator(lua_State *L)
{
    Determinism *self = determinism_of(L);
    int top = lua_gettop(L);
    lua_getglobal(L, "math");
    lua_getfield(L, -1, "random");
    if (lua_getupvalue(L, -1, 1) && lua_type(L, -1) == LUA_TUSERDATA) {
        self->generator = lua_touserdata(L, -1);
        self->generator_size = lua_rawlen(L, -1);
        luaL_ref(L, LUA_REGISTRYINDEX);
    }
    lua_settop(L, top);
}

uint64_t determinism_random_hash(const Determinism *determinism)
{
    return hash_bytes(determinism->generator, determinism->generator_size);
}

void determinism_install(lua_State *L)
{
    find_generator(L);
    library_replace(L, "math", "randomseed", randomseed, NULL);
    install_game_clock(L);
    install_sorted_walks(L);
    install_repeatable_sort(L);
    install_made_up_addresses(L);
}
