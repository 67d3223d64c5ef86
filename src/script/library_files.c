// The parts of Lua's library that name files.
#include <errno.h>
#include <string.h>

#include "base/limits.h"
#include "library_parts.h"

static const char MODULE_PATH[] = "?.lua;?/init.lua;component_types/?.lua";

static const FileAccess *access_of(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(2));
}

// Pushes the three results of a failed file call, as errno describes it.
static int push_file_failure(lua_State *L, const char *path)
{
    const char *hint = errno == EACCES
                           ? " (without --trust, a game sees only its own and its saved files)"
                       : errno == EDQUOT ? LIMIT_ADVICE(save_folder_mb)
                                         : NULL;
    int results = luaL_fileresult(L, false, path);
    if (hint && !access_of(L)->trusted) {
        lua_pushfstring(L, "%s%s", lua_tostring(L, -2), hint);
        lua_replace(L, -3);
    }
    return results;
}

static int close_stream(lua_State *L)
{
    const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
    Script *script = script_of(L);
    map_remove_id(&script->open_files, (uintptr_t)stream->f);
    // A finalizer can run in the middle of a read from this very file.
    if (!script_in_finalizer(L)) return luaL_fileresult(L, fclose(stream->f) == 0, NULL);
    map_put_id(&script->closing_files, (uintptr_t)stream->f, stream->f);
    return luaL_fileresult(L, fflush(stream->f) == 0, NULL);
}

// Games forget to close files, and the engine must always be able to open its own.
static bool make_room_for_file(lua_State *L)
{
    Script *script = script_of(L);
    if (script->open_files.count + script->closing_files.count < LIMIT_OPEN_FILES) return true;
    if (!script_in_finalizer(L)) {
        lua_gc(L, LUA_GCCOLLECT);
        script_close_finalized_files(script);
    }
    errno = EMFILE;
    return script->open_files.count + script->closing_files.count < LIMIT_OPEN_FILES;
}

// Pushes a file handle either way; after a failure it is a closed one.
static bool push_stream(lua_State *L, const char *path, const char *mode)
{
    luaL_Stream *stream = lua_newuserdatauv(L, sizeof *stream, 0);
    *stream = (luaL_Stream){0};
    luaL_setmetatable(L, LUA_FILEHANDLE);
    stream->f = make_room_for_file(L) ? file_access_open(access_of(L), path, mode) : NULL;
    if (!stream->f) return false;
    stream->closef = close_stream;
    map_put_id(&script_of(L)->open_files, (uintptr_t)stream->f, stream->f);
    return true;
}

static int io_open(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1), *mode = luaL_optstring(L, 2, "r");
    const char *flags = *mode && strchr("rwa", *mode) ? mode + 1 + (mode[1] == '+') : NULL;
    luaL_argcheck(L, flags && strspn(flags, "b") == strlen(flags), 2, "invalid mode");
    return push_stream(L, path, mode) ? 1 : push_file_failure(L, path);
}

// If argument 1 is a file's name, puts the open file in its place.
static bool open_first_argument(lua_State *L, const char *mode)
{
    if (!lua_isstring(L, 1)) return false;
    const char *path = lua_tostring(L, 1);
    if (!push_stream(L, path, mode)) {
        push_file_failure(L, path);
        luaL_error(L, "%s", lua_tostring(L, -2));
    }
    lua_replace(L, 1);
    return true;
}

static int io_input(lua_State *L)
{
    open_first_argument(L, "r");
    return library_call_original(L);
}

static int io_output(lua_State *L)
{
    open_first_argument(L, "w");
    return library_call_original(L);
}

// The fourth result makes a `for` loop close the file.
static int io_lines(lua_State *L)
{
    if (!open_first_argument(L, "r")) return library_call_original(L);
    int argument_count = lua_gettop(L);
    lua_pushvalue(L, 1);
    lua_getfield(L, 1, "lines");
    lua_rotate(L, 1, 2);
    lua_call(L, argument_count, 3);
    lua_rotate(L, 1, -1);
    return 4;
}

static int os_remove(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    if (!file_access_remove(access_of(L), path)) return push_file_failure(L, path);
    return luaL_fileresult(L, true, path);
}

static int os_rename(lua_State *L)
{
    const char *from = luaL_checkstring(L, 1), *to = luaL_checkstring(L, 2);
    if (!file_access_rename(access_of(L), from, to)) return push_file_failure(L, from);
    return luaL_fileresult(L, true, from);
}

typedef enum { CHUNK_LOADED, CHUNK_ABSENT, CHUNK_BROKEN } ChunkResult;

// Pushes the compiled file, or fills `error`. `file` is the result of opening `path` just now.
static ChunkResult push_chunk(lua_State *L, FILE *file, const char *path, const char *mode,
                              Error *error)
{
    const FileAccess *access = access_of(L);
    if (!file) {
        push_file_failure(L, path);
        error_set(error, "cannot open %s", lua_tostring(L, -2));
        lua_pop(L, 3);
        return CHUNK_ABSENT;
    }
    char chunk_name[sizeof error->place];
    file_access_name_chunk(access, path, chunk_name, sizeof chunk_name);
    if (!access->trusted) mode = strchr(mode, 't') ? "t" : "";
    Bytes source;
    bool loaded = file_drain(file, path, vfs_limits(access->vfs), &source, error) &&
                  script_compile(L, source, chunk_name, chunk_name + 1, mode, error);
    return loaded ? CHUNK_LOADED : CHUNK_BROKEN;
}

static int base_loadfile(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1), *mode = luaL_optstring(L, 2, "bt");
    bool has_environment = !lua_isnone(L, 3);
    Error error;
    FILE *file = file_access_open(access_of(L), path, "r");
    if (push_chunk(L, file, path, mode, &error) != CHUNK_LOADED) {
        lua_pushnil(L);
        lua_pushfstring(L, "%s%s%s", error.place, error.place[0] ? ": " : "", error.message);
        return 2;
    }
    if (has_environment) {
        lua_pushvalue(L, 3);
        if (!lua_setupvalue(L, -2, 1)) lua_pop(L, 1);
    }
    return 1;
}

static int finish_dofile(lua_State *L, int status, lua_KContext context)
{
    (void)status;
    (void)context;
    return lua_gettop(L) - 1;
}

static int base_dofile(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    lua_settop(L, 1);
    Error error;
    FILE *file = file_access_open(access_of(L), path, "r");
    if (push_chunk(L, file, path, "bt", &error) != CHUNK_LOADED) script_raise(L, &error);
    lua_callk(L, 0, LUA_MULTRET, 0, finish_dofile);
    return finish_dofile(L, LUA_OK, 0);
}

// The searcher for Lua modules. Upvalue 1 is the `package` table.
static int search_module(lua_State *L)
{
    const char *name = luaL_gsub(L, luaL_checkstring(L, 1), ".", "/");
    if (lua_getfield(L, lua_upvalueindex(1), "path") != LUA_TSTRING)
        return luaL_error(L, "'package.path' must be a string");
    const char *paths = luaL_gsub(L, lua_tostring(L, -1), "?", name);

    for (const char *rest = paths; *rest; rest += *rest == ';') {
        size_t length = strcspn(rest, ";");
        const char *path = lua_pushlstring(L, rest, length);
        Error error;
        FILE *file = file_access_open_module(access_of(L), path);
        ChunkResult result = push_chunk(L, file, path, "bt", &error);
        if (result == CHUNK_BROKEN) script_raise(L, &error);
        if (result == CHUNK_LOADED) {
            lua_insert(L, -2);
            return 2;
        }
        lua_pop(L, 1);
        rest += length;
    }
    lua_pushfstring(L, "no file '%s'", luaL_gsub(L, paths, ";", "'\n\tno file '"));
    return 1;
}

// Lua's searchers are for preloaded modules, Lua files, and two kinds of native library.
static void redirect_require(lua_State *L, const FileAccess *access)
{
    lua_getglobal(L, "package");
    int package = lua_gettop(L);
    lua_getfield(L, package, "searchers");
    lua_pushvalue(L, package);
    lua_pushlightuserdata(L, (void *)access);
    lua_pushcclosure(L, search_module, 2);
    lua_rawseti(L, -2, 2);
    for (int native = 4; native >= 3 && !access->trusted; native--) {
        lua_pushnil(L);
        lua_rawseti(L, -2, native);
    }

    lua_getfield(L, package, "path");
    lua_pushfstring(L, access->trusted ? "%s;%s" : "%s", MODULE_PATH, lua_tostring(L, -1));
    lua_setfield(L, package, "path");
    if (!access->trusted) {
        lua_pushliteral(L, "");
        lua_setfield(L, package, "cpath");
    }
    lua_settop(L, package - 1);
}

void library_redirect_files(lua_State *L, const FileAccess *access)
{
    library_replace(L, "io", "open", io_open, access);
    library_replace(L, "io", "input", io_input, access);
    library_replace(L, "io", "output", io_output, access);
    library_replace(L, "io", "lines", io_lines, access);
    library_replace(L, "os", "remove", os_remove, access);
    library_replace(L, "os", "rename", os_rename, access);
    library_replace(L, "_G", "loadfile", base_loadfile, access);
    library_replace(L, "_G", "dofile", base_dofile, access);
    redirect_require(L, access);
}
