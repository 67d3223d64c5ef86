// UI: what the toolkit has taken, what happened to the last widget, and requests.
#include "script/options.h"
#include "ui_parts.h"

// The registry holds what is being dragged under this address.
static const char DRAGGED = 0;

Ui *ui_of(lua_State *L)
{
    Game *game = game_of(L);
    if (!game->ui) game->ui = ui_create(&game->input, &game->renderer);
    return game->ui;
}

static Ui *ui_to_change(lua_State *L)
{
    script_forbid_in_finalizer(L);
    return ui_of(L);
}

// Asking does not bring the toolkit into being.
static int ask(lua_State *L, bool (*question)(const Ui *ui))
{
    const Ui *ui = game_of(L)->ui;
    lua_pushboolean(L, ui && question(ui));
    return 1;
}

static int wants_mouse(lua_State *L)
{
    return ask(L, ui_wants_mouse);
}

static int wants_keyboard(lua_State *L)
{
    return ask(L, ui_wants_keyboard);
}

static int is_typing(lua_State *L)
{
    return ask(L, ui_is_typing);
}

static int set_interactive(lua_State *L)
{
    ui_set_interactive(ui_to_change(L), lua_toboolean(L, 1));
    return 0;
}

static int is_interactive(lua_State *L)
{
    const Ui *ui = game_of(L)->ui;
    lua_pushboolean(L, !ui || ui_is_interactive(ui));
    return 1;
}

static int is_hovered(lua_State *L)
{
    lua_pushboolean(L, ui_last_status(ui_of(L)).hovered);
    return 1;
}

static int is_focused(lua_State *L)
{
    lua_pushboolean(L, ui_last_status(ui_of(L)).focused);
    return 1;
}

static int is_double_clicked(lua_State *L)
{
    lua_pushboolean(L, ui_last_status(ui_of(L)).double_clicked);
    return 1;
}

static int is_right_clicked(lua_State *L)
{
    lua_pushboolean(L, ui_last_status(ui_of(L)).right_clicked);
    return 1;
}

static int is_submitted(lua_State *L)
{
    lua_pushboolean(L, ui_last_status(ui_of(L)).submitted);
    return 1;
}

static int get_bounds(lua_State *L)
{
    ui_push_rect(L, ui_last_status(ui_of(L)).rect);
    return 1;
}

static int set_focus(lua_State *L)
{
    UiName name = lua_isnoneornil(L, 1) ? 0 : arg_ui_name(L, 1);
    ui_request_focus(ui_to_change(L), name);
    return 0;
}

static int scroll_to(lua_State *L)
{
    UiName name = arg_ui_name(L, 1);
    double place = arg_number(L, 2);
    luaL_argcheck(L, !isnan(place), 2, "number expected, got NaN");
    ui_request_scroll(ui_to_change(L), name, place);
    return 0;
}

static int open_popup(lua_State *L)
{
    UiName name = arg_ui_name(L, 1);
    ui_request_popup(ui_to_change(L), name);
    return 0;
}

static int close_popups(lua_State *L)
{
    ui_close_popups(ui_to_change(L));
    return 0;
}

static int drag_source(lua_State *L)
{
    UiName kind = arg_ui_name(L, 1);
    luaL_argcheck(L, !lua_isnoneornil(L, 2), 2, "there must be a value to drag");
    const char *label = NULL;
    arg_listed_options(L, 3, (const OptionField[]){{"label", OPTION_STRING, 0, NULL}, {0}},
                       (void *)&label);
    bool started = ui_drag_source(ui_to_change(L), kind, label);
    if (started) {
        lua_pushvalue(L, 2);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &DRAGGED);
    }
    lua_pushboolean(L, started);
    return 1;
}

static int drop_target(lua_State *L)
{
    typedef struct {
        bool inside, between;
    } Places;
    static const OptionField OPTIONS[] = {
        {"inside", OPTION_FLAG, offsetof(Places, inside), NULL},
        {"between", OPTION_FLAG, offsetof(Places, between), NULL},
        {0},
    };
    static const char *const NAMES[] = {
        [UI_DROP_BEFORE] = "before", [UI_DROP_INSIDE] = "inside", [UI_DROP_AFTER] = "after"};
    UiName kind = arg_ui_name(L, 1);
    Places places = {.inside = true};
    arg_listed_options(L, 2, OPTIONS, &places);
    UiDrop where = ui_drop_target(ui_to_change(L), kind, places.inside, places.between);
    if (where == UI_NO_DROP) {
        lua_pushnil(L);
        return 1;
    }
    lua_rawgetp(L, LUA_REGISTRYINDEX, &DRAGGED);
    lua_pushstring(L, NAMES[where]);
    return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"WantsMouse", wants_mouse},
    {"WantsKeyboard", wants_keyboard},
    {"IsTyping", is_typing},
    {"SetInteractive", set_interactive},
    {"IsInteractive", is_interactive},
    {"IsHovered", is_hovered},
    {"IsFocused", is_focused},
    {"IsDoubleClicked", is_double_clicked},
    {"IsRightClicked", is_right_clicked},
    {"IsSubmitted", is_submitted},
    {"GetBounds", get_bounds},
    {"SetFocus", set_focus},
    {"ScrollTo", scroll_to},
    {"OpenPopup", open_popup},
    {"ClosePopups", close_popups},
    {"DragSource", drag_source},
    {"DropTarget", drop_target},
    {0},
};

void api_push_ui(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
    ui_add_container_functions(L);
    ui_add_widget_functions(L);
    ui_add_theme_functions(L);
}
