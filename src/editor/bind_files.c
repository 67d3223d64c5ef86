// The game's files, for the editor's scripts.
#include "parts.h"
#include "platform/atomic_file.h"

static AssetKind arg_kind(lua_State *L)
{
    static const char *const KINDS[] = {[ASSET_SCENE] = "scene",
                                        [ASSET_TEMPLATE] = "template",
                                        [ASSET_SCRIPT] = "script",
                                        [ASSET_IMAGE] = "image",
                                        [ASSET_FONT] = "font",
                                        [ASSET_AUDIO] = "audio",
                                        NULL};
    return (AssetKind)luaL_checkoption(L, 1, NULL, KINDS);
}

// Argument 1, as a tidy path within the game.
static const char *arg_path(lua_State *L)
{
    Text *path = &editor_of(L)->text;
    char *tidy = path_normalize(luaL_checkstring(L, 1));
    luaL_argcheck(L, tidy, 1, "the path leads out of the game");
    path->count = 0;
    text_format(path, "%s", tidy);
    free(tidy);
    return text_string(path);
}

int push_failure(lua_State *L, const Error *error)
{
    lua_pushnil(L);
    lua_pushfstring(L, "%s%s%s", error->place, error->place[0] ? ": " : "", error->message);
    return 2;
}

static int push_names(lua_State *L, const StringList *names)
{
    lua_newtable(L);
    for (size_t i = 0; i < names->count; i++) {
        lua_pushstring(L, names->items[i]);
        append_item(L);
    }
    return 1;
}

static int list_assets(lua_State *L)
{
    Editor *editor = editor_of(L);
    string_list_free(&editor->names);
    asset_list(editor->vfs, arg_kind(L), true, &editor->names);
    return push_names(L, &editor->names);
}

static int take_changed_files(lua_State *L)
{
    Editor *editor = editor_of(L);
    string_list_free(&editor->names);
    folder_watch_poll(editor->watch, clock_now(), &editor->names);
    return push_names(L, &editor->names);
}

static int find_asset(lua_State *L)
{
    AssetFile file;
    Error error;
    if (!asset_find(editor_of(L)->vfs, arg_kind(L), luaL_checkstring(L, 2), &file, &error))
        return push_failure(L, &error);
    lua_pushstring(L, file.path);
    lua_pushstring(L, file.name);
    return 2;
}

static int read_file(lua_State *L)
{
    Editor *editor = editor_of(L);
    free(editor->bytes.data);
    editor->bytes = (Bytes){0};
    Error error;
    if (!vfs_read(editor->vfs, arg_path(L), &editor->bytes, &error)) return push_failure(L, &error);
    lua_pushlstring(L, editor->bytes.data, editor->bytes.size);
    return 1;
}

// Writes the file that argument 1 names, or with `data` NULL removes it.
static int change_file(lua_State *L, const char *data, size_t size)
{
    const Vfs *vfs = editor_of(L)->vfs;
    char *path = vfs_shown_path(vfs, arg_path(L));
    Error error;
    bool changed =
        (vfs_is_trusted(vfs) || path_is_inside(path, vfs_root(vfs)) ||
         error_set(&error, "%s leads out of the game's folder", path)) &&
        (data ? file_rewrite(path, data, size, &error) : file_remove_for_good(path, &error));
    free(path);
    if (!changed) return push_failure(L, &error);
    lua_pushboolean(L, true);
    return 1;
}

static int write_file(lua_State *L)
{
    size_t size;
    const char *data = luaL_checklstring(L, 2, &size);
    return change_file(L, data, size);
}

static int remove_file(lua_State *L)
{
    return change_file(L, NULL, 0);
}

const luaL_Reg FILE_FUNCTIONS[] = {
    {"list_assets", list_assets},
    {"take_changed_files", take_changed_files},
    {"find_asset", find_asset},
    {"read_file", read_file},
    {"write_file", write_file},
    {"remove_file", remove_file},
    {0},
};
