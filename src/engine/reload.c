#include "engine/reload.h"

#include <string.h>

#include "components/sprites.h"
#include "world/swap.h"

typedef struct {
    const char *path;
    Error *error;
    Reload result;
} Request;

static Reload reload_script(lua_State *L, const char *path, Error *error)
{
    return string_ends_with_folded(path, ".lua") ? swap_file(L, path, error) : RELOAD_UNUSED;
}

static Reload reload_sheets(lua_State *L, const char *path, Error *error)
{
    bool found = false;
    if (!sprite_sheets_reload(L, path, &found, error)) return RELOAD_FAILED;
    return found ? RELOAD_DONE : RELOAD_UNUSED;
}

static void reload(lua_State *L, void *context)
{
    static Reload (*const STEPS[])(lua_State *, const char *, Error *) = {
        reload_script, reload_asset,    reload_tempo, reload_sheets,
        reload_maps,   reload_template, reload_scene,
    };
    Request *request = context;
    reload_forget_failures(L);
    for (size_t i = 0; i < COUNT_OF(STEPS) && request->result != RELOAD_FAILED; i++) {
        Reload result = STEPS[i](L, request->path, request->error);
        request->result = MAX(request->result, result);
    }
}

Reload engine_reload(Engine *engine, const char *path, Error *error)
{
    Request request = {path, error, RELOAD_UNUSED};
    script_enter(engine->game.script, reload, &request);
    if (request.result == RELOAD_FAILED) asset_locate(engine->game.vfs, path, error);
    return request.result;
}

static int rank_of(const char *path)
{
    static const char *const LATE[] = {".json", ".lua", ".tsx", ".tmx", ".template", ".scene"};
    int rank = 0;
    for (int i = 0; i < (int)COUNT_OF(LATE); i++)
        if (string_ends_with_folded(path, LATE[i])) rank = 2 * (i + 1);
    return rank + string_starts_with(path, asset_folder(ASSET_SCRIPT));
}

int compare_reload_order(const void *a, const void *b)
{
    const char *left = *(char *const *)a, *right = *(char *const *)b;
    int order = rank_of(left) - rank_of(right);
    return order ? order : strcmp(left, right);
}
