// UI: the widgets that have nothing inside.
#include "ui_parts.h"

static int answer(lua_State *L, bool yes)
{
    lua_pushboolean(L, yes);
    return 1;
}

static int label(lua_State *L)
{
    const char *text = luaL_checkstring(L, 1);
    UiCall call = arg_ui_call(L, 2, FOR_LABEL, NO_BODY);
    ui_label(call.ui, text, &call.options);
    return 0;
}

static int image(lua_State *L)
{
    const Image *shown = api_image(L, luaL_checkstring(L, 1));
    UiCall call = arg_ui_call(L, 2, 0, NO_BODY);
    ui_image(call.ui, shown, &call.options);
    return 0;
}

static int progress(lua_State *L)
{
    double fraction = arg_number(L, 1);
    UiCall call = arg_ui_call(L, 2, FOR_FIELD, NO_BODY);
    ui_progress(call.ui, fraction, &call.options);
    return 0;
}

static int separator(lua_State *L)
{
    UiCall call = arg_ui_call(L, 1, 0, NO_BODY);
    ui_separator(call.ui, &call.options);
    return 0;
}

static int space(lua_State *L)
{
    float length = lua_isnoneornil(L, 1) ? NAN : (float)fmin(arg_not_negative(L, 1), UI_LONGEST);
    lua_settop(L, 0);
    ui_space(arg_ui_call(L, 1, 0, NO_BODY).ui, length);
    return 0;
}

static int clickable(lua_State *L, unsigned groups,
                     bool (*declare)(Ui *, const char *, const UiOptions *))
{
    const char *text = luaL_checkstring(L, 1);
    UiCall call = arg_ui_call(L, 2, groups, NO_BODY);
    return answer(L, declare(call.ui, text, &call.options));
}

static int button(lua_State *L)
{
    return clickable(L, FOR_BUTTON, ui_button);
}

static int selectable(lua_State *L)
{
    return clickable(L, FOR_ROW, ui_selectable);
}

static int menu_item(lua_State *L)
{
    return clickable(L, FOR_MENU_ITEM, ui_menu_item);
}

static int image_button(lua_State *L)
{
    const Image *shown = api_image(L, luaL_checkstring(L, 1));
    UiCall call = arg_ui_call(L, 2, FOR_BUTTON, NO_BODY);
    return answer(L, ui_image_button(call.ui, shown, &call.options));
}

static int toggle(lua_State *L)
{
    const char *text = luaL_checkstring(L, 1);
    luaL_argexpected(L, lua_isboolean(L, 2) || lua_isnoneornil(L, 2), 2, "boolean");
    bool value = lua_toboolean(L, 2);
    UiCall call = arg_ui_call(L, 3, FOR_FIELD, NO_BODY);
    bool changed = ui_toggle(call.ui, text, &value, &call.options);
    return answer(L, value) + answer(L, changed);
}

// A value that the widget left alone goes back as it came.
static int push_number_edit(lua_State *L, double value, bool whole_steps, UiEdit edit)
{
    if (value == lua_tonumber(L, 1) && !edit.changed && lua_type(L, 1) == LUA_TNUMBER)
        lua_pushvalue(L, 1);
    else if (whole_steps && value == trunc(value) && fabs(value) < 1e15)
        lua_pushinteger(L, (lua_Integer)value);
    else
        lua_pushnumber(L, value);
    return 1 + answer(L, edit.changed) + answer(L, edit.finished);
}

static bool has_whole_steps(const UiOptions *options)
{
    return options->integer || (options->step >= 1 && options->step == trunc(options->step));
}

static int slider(lua_State *L)
{
    double value = arg_finite_number(L, 1), min = arg_finite_number(L, 2),
           max = arg_finite_number(L, 3);
    luaL_argcheck(L, min <= max, 3, "the maximum must not be below the minimum");
    UiCall call = arg_ui_call(L, 4, FOR_FIELD | FOR_STEPPING, NO_BODY);
    call.options.min = min;
    call.options.max = max;
    UiEdit edit = ui_slider(call.ui, &value, &call.options);
    return push_number_edit(L, value, has_whole_steps(&call.options), edit);
}

static int number_field(lua_State *L)
{
    double value = arg_finite_number(L, 1);
    UiCall call = arg_ui_call(L, 2, FOR_FIELD | FOR_STEPPING | FOR_RANGE, NO_BODY);
    // What it returns has to do as its argument in the next frame.
    call.options.min = fmax(call.options.min, -FLT_MAX);
    call.options.max = fmin(call.options.max, FLT_MAX);
    UiEdit edit = ui_number_field(call.ui, &value, &call.options);
    return push_number_edit(L, value, has_whole_steps(&call.options), edit);
}

static int splitter(lua_State *L)
{
    double size = arg_finite_number(L, 1);
    UiCall call = arg_ui_call(L, 2, FOR_RANGE | FOR_SPLITTER, NO_BODY);
    UiEdit edit = ui_splitter(call.ui, &size, &call.options);
    return push_number_edit(L, size, true, edit);
}

static int text_field(lua_State *L)
{
    const char *given = luaL_checkstring(L, 1), *text = given;
    UiCall call = arg_ui_call(L, 2, FOR_FIELD | FOR_TYPING, NO_BODY);
    UiEdit edit = ui_text_field(call.ui, &text, &call.options);
    if (text == given)
        lua_pushvalue(L, 1);
    else
        lua_pushstring(L, text);
    return 1 + answer(L, edit.changed) + answer(L, edit.finished);
}

// The list is argument 2. Only the items that are shown are read, and nothing may raise meanwhile.
typedef struct {
    lua_State *L;
    int32_t bad_item; // From 1.
    char digits[32];
} ItemReader;

static const char *item_text(void *context, int32_t index)
{
    ItemReader *reader = context;
    int type = lua_rawgeti(reader->L, 2, (lua_Integer)index + 1);
    const char *text = type == LUA_TSTRING ? lua_tostring(reader->L, -1) : reader->digits;
    if (type == LUA_TNUMBER)
        snprintf(reader->digits, sizeof reader->digits, "%.14g", lua_tonumber(reader->L, -1));
    else if (type != LUA_TSTRING)
        reader->bad_item = index + 1;
    lua_pop(reader->L, 1); // The list still holds it.
    return text;
}

static int chooser(lua_State *L, unsigned groups,
                   bool (*declare)(Ui *, int32_t *, UiItems, const UiOptions *))
{
    int32_t choice = lua_isnil(L, 1) ? -1 : MAX(arg_int(L, 1), 0) - 1;
    luaL_checktype(L, 2, LUA_TTABLE);
    UiCall call = arg_ui_call(L, 3, groups, NO_BODY);
    ItemReader reader = {.L = L};
    UiItems items = {(int32_t)MIN(lua_rawlen(L, 2), INT32_MAX), item_text, &reader};
    bool changed = declare(call.ui, &choice, items, &call.options);
    if (reader.bad_item)
        luaL_argerror(L, 2,
                      lua_pushfstring(L, "item %d must be a string or a number", reader.bad_item));
    if (changed)
        lua_pushinteger(L, (lua_Integer)choice + 1);
    else
        lua_pushvalue(L, 1);
    return 1 + answer(L, changed);
}

static int tabs(lua_State *L)
{
    return chooser(L, 0, ui_tabs);
}

static int dropdown(lua_State *L)
{
    return chooser(L, FOR_FIELD | FOR_CHOOSING, ui_dropdown);
}

static const luaL_Reg FUNCTIONS[] = {
    {"Label", label},
    {"Image", image},
    {"Progress", progress},
    {"Separator", separator},
    {"Space", space},
    {"Button", button},
    {"ImageButton", image_button},
    {"Selectable", selectable},
    {"MenuItem", menu_item},
    {"Toggle", toggle},
    {"Slider", slider},
    {"NumberField", number_field},
    {"Splitter", splitter},
    {"TextField", text_field},
    {"Tabs", tabs},
    {"Dropdown", dropdown},
    {0},
};

void ui_add_widget_functions(lua_State *L)
{
    luaL_setfuncs(L, FUNCTIONS, 0);
}
