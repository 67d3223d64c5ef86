// Opening and closing the editor, and its window's loop.
#include "base/embedded.h"
#include "parts.h"
#include "platform/pacer.h"

extern const EmbeddedFile EDITOR_SCRIPTS[];

static const Size FIRST_SIZE = {1440, 900}, SMALLEST_SIZE = {800, 500};

enum {
    UPDATES_UNTIL_IDLE = 90, // Long enough for a tooltip to appear.
    IDLE_STRIDE = 20,        // Then only one update in this many is run.
    MOST_UPDATES_A_PICTURE = 32,
};

static int load_script(lua_State *L)
{
    const EmbeddedFile *file = lua_touserdata(L, lua_upvalueindex(1));
    const char *name = lua_pushfstring(L, "@editor/%s", file->path);
    if (luaL_loadbufferx(L, file->data, file->size, name, "t") != LUA_OK) return lua_error(L);
    lua_call(L, 0, 1);
    return 1;
}

// Preloaded modules are found before any file of the game's.
static void offer_scripts(lua_State *L)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    for (const EmbeddedFile *file = EDITOR_SCRIPTS; file->path; file++) {
        const char *name = luaL_gsub(L, luaL_gsub(L, file->path, ".lua", ""), "/", ".");
        lua_pushlightuserdata(L, (void *)file);
        lua_pushcclosure(L, load_script, 1);
        lua_setfield(L, -4, name);
        lua_pop(L, 2);
    }
    lua_pop(L, 1);
}

static void add_functions(lua_State *L, Editor *editor, const luaL_Reg *functions)
{
    lua_pushlightuserdata(L, editor);
    luaL_setfuncs(L, functions, 1);
}

static void start_scripts(lua_State *L, void *context)
{
    Editor *editor = context;
    luaL_newmetatable(L, SESSION_CLASS);
    lua_newtable(L);
    add_functions(L, editor, SESSION_METHODS);
    add_functions(L, editor, VIEW_METHODS);
    lua_setfield(L, -2, "__index");

    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    luaL_getsubtable(L, -1, "native");
    add_functions(L, editor, WINDOW_FUNCTIONS);
    add_functions(L, editor, FILE_FUNCTIONS);
    add_functions(L, editor, JSON_FUNCTIONS);
    add_functions(L, editor, SESSION_FUNCTIONS);
    put_string(L, "game_folder", vfs_root(editor->vfs));
    put_string(L, "first_scene", editor->workshop.options.scene);

    offer_scripts(L);
    lua_getglobal(L, "require");
    lua_pushliteral(L, "main");
    lua_call(L, 1, 0);
}

static void fit_to_window(Editor *editor)
{
    Screen *screen = editor->workshop.host.screen;
    editor->config.resolution = screen_match_window(screen);
    editor->pixels_per_point = screen_letterbox(screen).pixels_per_point;
}

static bool open_game_folder(Editor *editor, Error *error)
{
    const EditorOptions *options = &editor->workshop.options;
    if (!(editor->vfs = vfs_open(options->game, options->trusted, error))) return false;
    if (vfs_is_archive(editor->vfs))
        return error_set(error, "%s is an archive; unpack it to edit it", options->game);
    // The editor's scripts wait for the game's, whose own watchdog looks after them.
    Limits limits = options->limits;
    limits.callback_seconds = 0;
    limits.lua_memory_mb = MAX(limits.lua_memory_mb, 4096);
    vfs_set_limits(editor->vfs, &limits);
    char *config = vfs_find(editor->vfs, "game.config");
    free(config);
    return config || error_set(error, "%s has no game.config, so it is not a game", options->game);
}

static bool open_host(Editor *editor, Error *error)
{
    Host *host = &editor->workshop.host;
    HostOptions options = {.headless = editor->workshop.options.headless, .vsync = true};
    editor->config = config_default();
    editor->config.title = "Troupe";
    editor->config.resolution = FIRST_SIZE;
    editor->config.clear_color = (Color){16, 17, 22, 255};
    editor->config.subpixel = true;
    editor->pixels_per_point = 1;
    // Sessions have copies of the sound device, so none of them may be the one to open it.
    if (!host_open(host, &editor->config, options, error) ||
        !sound_device_prepare_decoding(&host->sound, error))
        return false;
    window_set_smallest(host->window, SMALLEST_SIZE);
    if (host->window) fit_to_window(editor);
    return true;
}

Editor *editor_open(const EditorOptions *options, Error *error)
{
    Editor *editor = mem_alloc(sizeof *editor);
    editor->workshop.options = *options;
    if (!open_game_folder(editor, error) || !open_host(editor, error) ||
        !output_capture_open(&editor->workshop.capture, error)) {
        editor_close(editor);
        return NULL;
    }
    editor->watch = folder_watch_create(false);
    folder_watch_add(editor->watch, vfs_root(editor->vfs), options->trusted);
    EngineOptions engine = {.vfs = editor->vfs, .config = &editor->config, .inert = true};
    editor->engine = engine_start(&editor->workshop.host, &engine);
    script_enter(editor->engine->game.script, start_scripts, editor);
    return editor;
}

void editor_close(Editor *editor)
{
    if (!editor) return;
    for (size_t i = 0; i < editor->sessions.count; i++)
        session_destroy(editor->sessions.items[i]);
    ARRAY_FREE(editor->sessions);
    engine_destroy(editor->engine);
    map_free(&editor->pictures, picture_destroy);
    ARRAY_FREE(editor->text);
    ARRAY_FREE(editor->other_text);
    free(editor->bytes.data);
    json_free(&editor->json);
    string_list_free(&editor->names);
    map_free(&editor->owners, NULL);
    ARRAY_FREE(editor->footprints);
    folder_watch_destroy(editor->watch);
    router_free(&editor->router);
    if (editor->devices.window) devices_close(&editor->devices);
    output_capture_close(&editor->workshop.capture);
    host_close(&editor->workshop.host);
    vfs_close(editor->vfs);
    free(editor);
}

Engine *editor_engine(const Editor *editor)
{
    return editor->engine;
}

static void offer_copied_text(Input *from, Input *to)
{
    if (!from->copy_requested) return;
    from->copy_requested = false;
    to->copied.count = 0;
    text_format(&to->copied, "%s", text_string(&from->copied));
    to->copy_requested = true;
}

// Returns whether anything happened.
static bool poll_devices(Editor *editor)
{
    Input *devices = &editor->router.devices;
    offer_copied_text(&editor->engine->game.input, devices);
    devices->typing = true; // For the letters on the keys of shortcuts.
    Letterbox letterbox = screen_letterbox(editor->workshop.host.screen);
    WindowRequests requests = devices_poll(&editor->devices, &letterbox, devices);
    editor->close_requested |= requests.close;
    fit_to_window(editor);
    return requests.close || requests.redraw || devices->waiting.count > 0;
}

// Text input is on unless a game has the keys: an input method could swallow them.
static bool wants_text(const Editor *editor)
{
    const Game *game = editor->router.player ? session_game(editor->router.player) : NULL;
    return !game || game->input.typing || game->world.rosters[TICK_TEXT_INPUT].members.count > 0;
}

// Runs an update, and more while events are waiting. Returns false once the editor has quit.
static bool update(Editor *editor)
{
    Input *input = &editor->engine->game.input;
    for (int i = 0; i < MOST_UPDATES_A_PICTURE; i++) {
        router_deliver(&editor->router, input);
        input->typing = wants_text(editor);
        editor->busy = false;
        if (!engine_update(editor->engine)) return false;
        if (editor->router.devices.waiting.count == 0) break;
    }
    // If the game has just lost the keys, what is typed before the next update has to be text.
    if (wants_text(editor)) window_set_text_input(editor->workshop.host.window, true);
    return true;
}

int editor_run(Editor *editor)
{
    Host *host = &editor->workshop.host;
    window_show(host->window);
    devices_open(&editor->devices, host->window);
    Pacer pacer = pacer_start(editor->config.updates_per_second, clock_now());
    for (int64_t quiet = 0; !engine_stopped(editor->engine);) {
        if (!pacer_take_due(&pacer, clock_now())) {
            clock_sleep(pacer.next - clock_now());
            continue;
        }
        quiet = poll_devices(editor) || editor->busy || system_interrupted() ? 0 : quiet + 1;
        if (quiet > UPDATES_UNTIL_IDLE && quiet % IDLE_STRIDE) continue;
        if (!update(editor)) break;
        renderer_draw(&editor->engine->game.renderer, TARGET_WINDOW);
        screen_present(host->screen);
    }
    return engine_exit_code(editor->engine);
}
