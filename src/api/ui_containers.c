// UI: the functions that take a body, which declares what is inside.
#include "script/fields.h"
#include "ui_parts.h"

typedef struct {
    ObjectTag tag; // None, so that it is never taken for another kind of object.
    size_t depth;
} Closer;

static const char CLOSER[] = "UI container";

static int close_containers(lua_State *L)
{
    ui_close_to(ui_of(L), ((const Closer *)luaL_checkudata(L, 1, CLOSER))->depth);
    return 0;
}

// Pushes a value which, when Lua closes it, closes the containers beyond `depth`. There is one for
// each depth, kept in the registry.
static void push_closer(lua_State *L, size_t depth)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, CLOSER) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, CLOSER);
    }
    if (lua_rawgeti(L, -1, (lua_Integer)depth) == LUA_TNIL) {
        lua_pop(L, 1);
        Closer *closer = lua_newuserdatauv(L, sizeof *closer, 0);
        *closer = (Closer){.depth = depth};
        luaL_setmetatable(L, CLOSER);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, (lua_Integer)depth);
    }
    lua_remove(L, -2);
}

// Whatever the call opens is closed when it returns, and also when an error passes through it.
// Catching the error to do that would cost it its traceback.
static UiCall begin_call(lua_State *L, int first, unsigned groups, UiBody body)
{
    UiCall call = arg_ui_call(L, first, groups, body);
    push_closer(L, call.depth);
    lua_toclose(L, -1);
    return call;
}

// Its arguments are on top of the stack.
static void run_body(lua_State *L, const UiCall *call, int argument_count)
{
    lua_pushvalue(L, call->body);
    lua_insert(L, -1 - argument_count);
    if (L == script_of(L)->L) {
        lua_call(L, argument_count, 0);
    } else if (lua_pcall(L, argument_count, 0, 0) != LUA_OK) {
        ui_close_to(call->ui, call->depth); // A coroutine that dies closes nothing.
        lua_error(L);
    }
}

static int container(lua_State *L, unsigned groups, void (*begin)(Ui *, const UiOptions *))
{
    UiCall call = begin_call(L, 1, groups, HAS_BODY);
    begin(call.ui, &call.options);
    run_body(L, &call, 0);
    return 0;
}

static int row(lua_State *L)
{
    return container(L, FOR_BOX, ui_begin_row);
}

static int column(lua_State *L)
{
    return container(L, FOR_BOX, ui_begin_column);
}

static int panel(lua_State *L)
{
    return container(L, FOR_BOX | FOR_PANEL, ui_begin_panel);
}

static int list(lua_State *L)
{
    double count = arg_not_negative(L, 1);
    UiCall call = begin_call(L, 2, FOR_LIST, HAS_BODY);
    ui_begin_list(call.ui, truncate_to_int(count), &call.options);
    size_t depth = ui_depth(call.ui);
    for (int32_t index; (index = ui_next_row(call.ui, depth)) >= 0;) {
        lua_pushinteger(L, (lua_Integer)index + 1);
        run_body(L, &call, 1);
    }
    return 0;
}

// A whole number is an integer, so that it prints as one.
static void put_measure(lua_State *L, const char *key, float value)
{
    if (value == truncf(value) && fabsf(value) < 1e9F)
        lua_pushinteger(L, (lua_Integer)value);
    else
        lua_pushnumber(L, value);
    lua_setfield(L, -2, key);
}

void ui_push_rect(lua_State *L, Rect rect)
{
    lua_newtable(L);
    put_measure(L, "x", rect.x);
    put_measure(L, "y", rect.y);
    put_measure(L, "w", rect.w);
    put_measure(L, "h", rect.h);
}

static void push_area(lua_State *L, const UiArea *area)
{
    ui_push_rect(L, area->rect);
    put_measure(L, "mouse_x", area->pointer.x);
    put_measure(L, "mouse_y", area->pointer.y);
    put_measure(L, "delta_x", area->motion.x);
    put_measure(L, "delta_y", area->motion.y);
    put_measure(L, "scroll", area->scroll);
    if (area->button) put_integer(L, "button", area->button);
    put_flag(L, "hovered", area->hovered);
    put_flag(L, "focused", area->focused);
    put_flag(L, "pressed", area->pressed);
    put_flag(L, "held", area->held);
    put_flag(L, "released", area->released);
    put_flag(L, "double_clicked", area->double_clicked);
}

static int custom(lua_State *L)
{
    UiCall call = begin_call(L, 1, FOR_CUSTOM, HAS_BODY);
    UiArea area;
    if (!ui_begin_custom(call.ui, &call.options, &area)) return 0;
    push_area(L, &area);
    run_body(L, &call, 1);
    return 0;
}

static int fill_if_open(lua_State *L, const UiCall *call, bool open)
{
    if (open && call->body) run_body(L, call, 0);
    lua_pushboolean(L, open);
    return 1;
}

static int header(lua_State *L)
{
    const char *label = luaL_checkstring(L, 1);
    UiCall call = begin_call(L, 2, FOR_FOLDING, MAY_HAVE_BODY);
    return fill_if_open(L, &call, ui_begin_header(call.ui, label, &call.options, call.body));
}

static int tree_node(lua_State *L)
{
    const char *label = luaL_checkstring(L, 1);
    UiCall call = begin_call(L, 2, FOR_ROW | FOR_FOLDING | FOR_NODE, MAY_HAVE_BODY);
    bool open;
    lua_pushboolean(L, ui_begin_tree_node(call.ui, label, &call.options, call.body, &open));
    return 1 + fill_if_open(L, &call, open);
}

static int menu(lua_State *L)
{
    const char *label = luaL_checkstring(L, 1);
    UiCall call = begin_call(L, 2, FOR_MENU_ITEM, HAS_BODY);
    return fill_if_open(L, &call, ui_begin_menu(call.ui, label, &call.options));
}

static int context_menu(lua_State *L)
{
    UiCall call = begin_call(L, 1, FOR_BOX, HAS_BODY);
    return fill_if_open(L, &call, ui_begin_context_menu(call.ui, &call.options));
}

static int popup(lua_State *L)
{
    UiName name = arg_ui_name(L, 1);
    UiCall call = begin_call(L, 2, FOR_BOX, HAS_BODY);
    return fill_if_open(L, &call, ui_begin_popup(call.ui, name, &call.options));
}

static int modal(lua_State *L)
{
    UiCall call = begin_call(L, 1, FOR_BOX | FOR_PANEL, HAS_BODY);
    lua_pushboolean(L, ui_begin_modal(call.ui, &call.options));
    run_body(L, &call, 0);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Row", row},       {"Column", column},      {"Panel", panel}, {"List", list},
    {"Custom", custom}, {"Header", header},      {"Menu", menu},   {"ContextMenu", context_menu},
    {"Popup", popup},   {"TreeNode", tree_node}, {"Modal", modal}, {0},
};

void ui_add_container_functions(lua_State *L)
{
    api_define_class(L, CLOSER, NULL, (const luaL_Reg[]){{"__close", close_containers}, {0}});
    luaL_setfuncs(L, FUNCTIONS, 0);
}
