// What the files of the UI table share.
#pragma once

#include "tables.h"
#include "ui/widgets.h"

// The groups of options. Every widget takes the first.
enum {
    FOR_ALL = 1 << 0,
    FOR_BOX = 1 << 1,
    FOR_PANEL = 1 << 2,
    FOR_LIST = 1 << 3,
    FOR_CUSTOM = 1 << 4,
    FOR_LABEL = 1 << 5,
    FOR_BUTTON = 1 << 6,
    FOR_ROW = 1 << 7,
    FOR_FOLDING = 1 << 8,
    FOR_NODE = 1 << 9,
    FOR_FIELD = 1 << 10,
    FOR_TYPING = 1 << 11,
    FOR_CHOOSING = 1 << 12,
    FOR_STEPPING = 1 << 13,
    FOR_RANGE = 1 << 14,
    FOR_MENU_ITEM = 1 << 15,
    FOR_SPLITTER = 1 << 16,
};

// The toolkit, which is made on first use.
Ui *ui_of(lua_State *L);

// One call that declares a widget.
typedef struct {
    Ui *ui;
    UiOptions options;
    int body;     // The stack index of the function that fills it, or 0.
    size_t depth; // Of the open containers, before the call.
} UiCall;

typedef enum { NO_BODY, MAY_HAVE_BODY, HAS_BODY } UiBody;

// Reads the arguments from `first` on: a table of options, which may be left out, then the body.
UiCall arg_ui_call(lua_State *L, int first, unsigned groups, UiBody body);
UiName arg_ui_name(lua_State *L, int index);
void ui_push_rect(lua_State *L, Rect rect);

// Each adds functions to the table on top of the stack.
void ui_add_container_functions(lua_State *L);
void ui_add_widget_functions(lua_State *L);
void ui_add_theme_functions(lua_State *L);
