// UI: getting and setting the theme.
#include <string.h>

#include "script/colors.h"
#include "script/options.h"
#include "ui_parts.h"

static const struct {
    const char *name;
    size_t offset;
} MEASURES[] = {
    {"size", offsetof(UiTheme, size)},
    {"control_height", offsetof(UiTheme, control_height)},
    {"row_height", offsetof(UiTheme, row_height)},
    {"label_width", offsetof(UiTheme, label_width)},
    {"padding", offsetof(UiTheme, padding)},
    {"gap", offsetof(UiTheme, gap)},
    {"indent", offsetof(UiTheme, indent)},
    {"radius", offsetof(UiTheme, radius)},
    {"border_width", offsetof(UiTheme, border_width)},
    {"slice", offsetof(UiTheme, slice)},
};

static const struct {
    const char *name;
    size_t offset;
    AssetKind kind;
} ASSETS[] = {
    {"font", offsetof(UiTheme, font), ASSET_FONT},
    {"panel_background", offsetof(UiTheme, panel_background), ASSET_IMAGE},
    {"button_background", offsetof(UiTheme, button_background), ASSET_IMAGE},
    {"move_sound", offsetof(UiTheme, sounds[UI_SOUND_MOVE]), ASSET_AUDIO},
    {"accept_sound", offsetof(UiTheme, sounds[UI_SOUND_ACCEPT]), ASSET_AUDIO},
    {"cancel_sound", offsetof(UiTheme, sounds[UI_SOUND_CANCEL]), ASSET_AUDIO},
};

enum { LARGEST_MEASURE = 1024 };

typedef struct {
    UiTheme theme;
    const char *assets[COUNT_OF(ASSETS)];
} Changes;

static float *measure_of(UiTheme *theme, size_t index)
{
    return (float *)(void *)((char *)theme + MEASURES[index].offset);
}

static void read_changes(lua_State *L, Changes *changes)
{
    OptionField options[UI_COLOR_COUNT + COUNT_OF(MEASURES) + COUNT_OF(ASSETS) + 1] = {0},
                                                                                 *next = options;
    for (size_t i = 0; i < UI_COLOR_COUNT; i++)
        *next++ = (OptionField){UI_COLOR_NAMES[i], OPTION_COLOR,
                                offsetof(Changes, theme.colors) + i * sizeof(Color), NULL};
    for (size_t i = 0; i < COUNT_OF(MEASURES); i++)
        *next++ = (OptionField){MEASURES[i].name, OPTION_LENGTH,
                                offsetof(Changes, theme) + MEASURES[i].offset, NULL};
    for (size_t i = 0; i < COUNT_OF(ASSETS); i++)
        *next++ = (OptionField){ASSETS[i].name, OPTION_STRING,
                                offsetof(Changes, assets) + i * sizeof(char *), NULL};
    arg_listed_options(L, 1, options, changes);
}

static bool load_asset(const Game *game, AssetKind kind, const char *name, Error *error)
{
    if (kind == ASSET_FONT) return fonts_get(game->renderer.fonts, name, error);
    if (kind == ASSET_AUDIO) return audio_clip(game->audio, name, error);
    return images_get(game->renderer.images, name, error);
}

static void set_asset(lua_State *L, UiTheme *theme, size_t index, const char *name)
{
    Error error;
    if (*name && !load_asset(game_of(L), ASSETS[index].kind, name, &error)) script_raise(L, &error);
    if (strlen(name) >= UI_ASSET_NAME_CAPACITY)
        luaL_error(L, "the name of the theme's %s must be shorter than %d bytes",
                   ASSETS[index].name, UI_ASSET_NAME_CAPACITY);
    memcpy((char *)theme + ASSETS[index].offset, name, strlen(name) + 1);
}

static int set_theme(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Changes changes = {.theme = *ui_theme(ui_of(L))};
    if (lua_type(L, 1) == LUA_TSTRING) {
        bool light = arg_choice(L, 1, (const char *const[]){"dark", "light", NULL});
        changes.theme = light ? ui_light_theme() : ui_dark_theme();
    } else {
        luaL_argexpected(L, lua_istable(L, 1), 1, "table, \"dark\" or \"light\"");
        read_changes(L, &changes);
    }
    for (size_t i = 0; i < COUNT_OF(MEASURES); i++) {
        float *measure = measure_of(&changes.theme, i);
        if (*measure > LARGEST_MEASURE)
            luaL_error(L, "the theme's %s must be at most %d", MEASURES[i].name, LARGEST_MEASURE);
        *measure = roundf(*measure);
    }
    for (size_t i = 0; i < COUNT_OF(ASSETS); i++)
        if (changes.assets[i]) set_asset(L, &changes.theme, i, changes.assets[i]);
    ui_set_theme(ui_of(L), &changes.theme);
    return 0;
}

static int get_theme(lua_State *L)
{
    UiTheme theme = *ui_theme(ui_of(L));
    lua_newtable(L);
    for (size_t i = 0; i < UI_COLOR_COUNT; i++) {
        push_color(L, theme.colors[i]);
        lua_setfield(L, -2, UI_COLOR_NAMES[i]);
    }
    for (size_t i = 0; i < COUNT_OF(MEASURES); i++) {
        lua_pushinteger(L, (lua_Integer)*measure_of(&theme, i));
        lua_setfield(L, -2, MEASURES[i].name);
    }
    for (size_t i = 0; i < COUNT_OF(ASSETS); i++) {
        lua_pushstring(L, (char *)&theme + ASSETS[i].offset);
        lua_setfield(L, -2, ASSETS[i].name);
    }
    return 1;
}

void ui_add_theme_functions(lua_State *L)
{
    luaL_setfuncs(L, (const luaL_Reg[]){{"SetTheme", set_theme}, {"GetTheme", get_theme}, {0}}, 0);
}
