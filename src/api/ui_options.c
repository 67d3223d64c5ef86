// The arguments that the UI's functions share. Reading them runs no script.
#include <string.h>

#include "script/options.h"
#include "ui_parts.h"

typedef struct WidgetOption WidgetOption;
typedef bool (*Reader)(lua_State *L, const WidgetOption *option, void *to, Error *error);

struct WidgetOption {
    const char *name;
    unsigned groups;
    OptionKind kind;
    size_t offset;
    Reader read; // Its value is on top of the stack.
    const char *const *choices;
};

static bool read_plain(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    return to_option(L, -1, &(OptionField){.kind = option->kind, .choices = option->choices}, to,
                     error);
}

static bool read_pixels(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    if (!read_plain(L, option, to, error)) return false;
    float *numbers = to;
    for (int i = 0; i < (option->kind == OPTION_EDGES ? 4 : 1); i++)
        numbers[i] = roundf(CLAMP(numbers[i], -UI_LONGEST, UI_LONGEST));
    return true;
}

// The first choice is 1, since 0 stands for none.
static bool read_choice(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    if (!read_plain(L, option, to, error)) return false;
    ++*(int *)to;
    return true;
}

static bool read_switch(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    bool flag;
    if (!read_plain(L, option, &flag, error)) return false;
    *(UiSwitch *)to = flag ? UI_YES : UI_NO;
    return true;
}

static bool read_double(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    if (!read_plain(L, option, &(float){0}, error)) return false;
    *(double *)to = lua_tonumber(L, -1);
    return true;
}

static bool read_size(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    UiSize *size = to;
    if (lua_type(L, -1) == LUA_TNUMBER) {
        size->kind = UI_PIXELS;
        return read_pixels(L, option, &size->amount, error);
    }
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    char digits[32];
    double percent;
    snprintf(digits, sizeof digits, "%.*s", (int)strcspn(text, "%"), text);
    if (strcmp(text, "fit") == 0)
        size->kind = UI_FIT;
    else if (strcmp(text, "grow") == 0)
        size->kind = UI_GROW;
    else if (strcmp(text + strlen(digits), "%") == 0 && string_to_number(digits, &percent) &&
             percent >= 0 && percent <= 100)
        *size = (UiSize){UI_SHARE, (float)(percent / 100)};
    else
        return error_set(
            error, "must be a number of pixels, \"fit\", \"grow\" or a share such as \"50%%\"");
    return true;
}

static bool to_name(lua_State *L, int index, UiName *name)
{
    char digits[32];
    if (lua_type(L, index) == LUA_TNUMBER) {
        snprintf(digits, sizeof digits, "%.17g", lua_tonumber(L, index));
        *name = ui_name(digits);
    } else if (lua_type(L, index) == LUA_TSTRING) {
        *name = ui_name(lua_tostring(L, index));
    }
    return lua_isstring(L, index);
}

static bool read_name(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    (void)option;
    return to_name(L, -1, to) ||
           error_set(error, "must be a string or a number, not a %s", luaL_typename(L, -1));
}

static bool read_color(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    UiColor *color = to;
    color->given = true;
    const char *name = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "#";
    if (*name == '#') return read_plain(L, option, &color->value, error);
    for (int role = 0; role < UI_COLOR_COUNT; role++) {
        color->value = ui_theme(ui_of(L))->colors[role];
        if (strcmp(name, UI_COLOR_NAMES[role]) == 0) return true;
    }
    Suggestion suggestion = suggestion_for(name);
    for (int role = 0; role < UI_COLOR_COUNT; role++)
        suggestion_offer(&suggestion, UI_COLOR_NAMES[role]);
    error_set(error, "must be a colour or the name of one in the theme, not \"%.40s\"", name);
    return error_suggest(error, &suggestion);
}

static bool read_font(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    const char *name;
    if (!read_plain(L, option, (void *)&name, error)) return false;
    *(const Font **)to = fonts_get(game_of(L)->renderer.fonts, name, error);
    if (!*(const Font **)to) script_raise(L, error);
    return true;
}

static bool read_image(lua_State *L, const WidgetOption *option, void *to, Error *error)
{
    const char *name;
    if (!read_plain(L, option, (void *)&name, error)) return false;
    if (*name) *(const Image **)to = api_image(L, name);
    return true;
}

static const char *const ANCHORS[] = {"top_left",     "top",   "top_right",   "left",
                                      "center",       "right", "bottom_left", "bottom",
                                      "bottom_right", NULL};
static const char *const ALIGNS[] = {"start", "center", "end", "stretch", NULL};
static const char *const JUSTIFIES[] = {"start", "center", "end", NULL};

#define AS(field, reader, kind) OPTION_##kind, offsetof(UiOptions, field), reader, NULL
#define ONE_OF(field, reader, choices) OPTION_CHOICE, offsetof(UiOptions, field), reader, choices
#define FLAG(field) AS(field, read_plain, FLAG)
#define TEXT(field) AS(field, read_plain, STRING)
#define PIXELS(field) AS(field, read_pixels, LENGTH)

static const WidgetOption OPTIONS[] = {
    {"id", FOR_ALL, AS(id, read_name, STRING)},
    {"width", FOR_ALL, AS(extent[0], read_size, LENGTH)},
    {"height", FOR_ALL, AS(extent[1], read_size, LENGTH)},
    {"min_width", FOR_ALL, PIXELS(least[0])},
    {"min_height", FOR_ALL, PIXELS(least[1])},
    {"max_width", FOR_ALL, PIXELS(most[0])},
    {"max_height", FOR_ALL, PIXELS(most[1])},
    {"anchor", FOR_ALL, ONE_OF(anchor, read_choice, ANCHORS)},
    {"x", FOR_ALL, AS(offset[0], read_pixels, NUMBER)},
    {"y", FOR_ALL, AS(offset[1], read_pixels, NUMBER)},
    {"margin", FOR_ALL, PIXELS(margin)},
    {"padding", FOR_ALL, AS(padding, read_pixels, EDGES)},
    {"radius", FOR_ALL, PIXELS(radius)},
    {"color", FOR_ALL, AS(color, read_color, COLOR)},
    {"text_color", FOR_ALL, AS(text_color, read_color, COLOR)},
    {"font", FOR_ALL, AS(font, read_font, STRING)},
    {"size", FOR_ALL, PIXELS(size)},
    {"tooltip", FOR_ALL, TEXT(tooltip)},
    {"disabled", FOR_ALL, FLAG(disabled)},
    {"focusable", FOR_ALL, AS(focusable, read_switch, FLAG)},
    {"autofocus", FOR_ALL, FLAG(autofocus)},

    {"gap", FOR_BOX | FOR_LIST | FOR_CUSTOM, PIXELS(gap)},
    {"align", FOR_BOX | FOR_CUSTOM, ONE_OF(align, read_choice, ALIGNS)},
    {"justify", FOR_BOX | FOR_CUSTOM, ONE_OF(justify, read_choice, JUSTIFIES)},
    {"scroll", FOR_BOX, FLAG(scroll)},
    {"follow", FOR_BOX | FOR_LIST, FLAG(follow)},
    {"background", FOR_BOX | FOR_LIST | FOR_BUTTON, AS(background, read_image, STRING)},
    {"slice", FOR_BOX | FOR_LIST | FOR_BUTTON, PIXELS(slice)},
    {"title", FOR_PANEL, TEXT(title)},
    {"row_height", FOR_LIST, PIXELS(row_height)},
    {"capture_scroll", FOR_CUSTOM, FLAG(capture_scroll)},

    {"align", FOR_LABEL | FOR_BUTTON, ONE_OF(text_align, read_plain, TEXT_ALIGN_NAMES)},
    {"wrap", FOR_LABEL, FLAG(wrap)},
    {"flat", FOR_BUTTON | FOR_PANEL | FOR_SPLITTER, FLAG(flat)},
    {"selected", FOR_BUTTON | FOR_ROW, FLAG(selected)},
    {"icon", FOR_BUTTON | FOR_ROW | FOR_FOLDING | FOR_MENU_ITEM, AS(icon, read_image, STRING)},
    {"detail", FOR_ROW | FOR_FOLDING | FOR_MENU_ITEM | FOR_FIELD, TEXT(detail)},
    {"depth", FOR_ROW, AS(depth, read_plain, INT)},
    {"select_on_focus", FOR_ROW, FLAG(select_on_focus)},
    {"open", FOR_FOLDING, AS(open, read_switch, FLAG)},
    {"default_open", FOR_FOLDING, AS(default_open, read_switch, FLAG)},
    {"leaf", FOR_NODE, FLAG(leaf)},
    {"checked", FOR_MENU_ITEM, FLAG(checked)},

    {"label", FOR_FIELD, TEXT(label)},
    {"placeholder", FOR_TYPING | FOR_CHOOSING, TEXT(placeholder)},
    {"max_length", FOR_TYPING, AS(max_length, read_plain, INT)},
    {"keep_focus", FOR_TYPING, FLAG(keep_focus)},
    {"step", FOR_STEPPING, AS(step, read_double, LENGTH)},
    {"integer", FOR_STEPPING, FLAG(integer)},
    {"min", FOR_RANGE, AS(min, read_double, NUMBER)},
    {"max", FOR_RANGE, AS(max, read_double, NUMBER)},
};

typedef struct {
    unsigned groups;
    UiOptions *options;
} Reading;

static bool read_entry(lua_State *L, const char *name, const void *context, Error *error)
{
    const unsigned groups = ((const Reading *)context)->groups;
    UiOptions *options = ((const Reading *)context)->options;
    for (const WidgetOption *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        if (*option->name != *name || !(option->groups & groups) || strcmp(option->name, name) != 0)
            continue;
        Error fault;
        return option->read(L, option, (char *)options + option->offset, &fault) ||
               option_is_wrong(name, &fault, error);
    }
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        if (OPTIONS[i].groups & groups) suggestion_offer(&suggestion, OPTIONS[i].name);
    return option_is_unknown(&suggestion, error);
}

UiCall arg_ui_call(lua_State *L, int first, unsigned groups, UiBody body)
{
    script_forbid_in_finalizer(L);
    UiCall call = {.ui = ui_of(L), .options = ui_default_options()};
    if (groups & FOR_BUTTON) call.options.text_align = TEXT_CENTER;
    Error error;
    bool skips_options = body != NO_BODY && lua_isfunction(L, first);
    if (!skips_options && !lua_isnoneornil(L, first)) {
        arg_options(L, first, read_entry, &(Reading){groups | FOR_ALL, &call.options});
        luaL_argcheck(L, !(call.options.min > call.options.max), first,
                      "'min' must not be above 'max'");
    }
    int last = first + !skips_options;
    if (body == HAS_BODY || (body == MAY_HAVE_BODY && !lua_isnoneornil(L, last))) {
        luaL_checktype(L, last, LUA_TFUNCTION);
        call.body = last;
    }
    if (!ui_prepare(call.ui, game_draw_owner(game_of(L)), &error)) script_raise(L, &error);
    call.depth = ui_depth(call.ui);
    return call;
}

UiName arg_ui_name(lua_State *L, int index)
{
    UiName name = 0;
    if (!to_name(L, index, &name)) luaL_typeerror(L, index, "string or number");
    return name;
}
