#include "ui/theme.h"

const char *const UI_COLOR_NAMES[UI_COLOR_COUNT] = {
    "panel",  "title",     "popup", "field",   "control", "border", "text",   "muted",
    "accent", "selection", "focus", "success", "warning", "danger", "shadow", "backdrop",
};

static UiTheme theme_of(const uint32_t rgba[UI_COLOR_COUNT])
{
    UiTheme theme = {.size = 13,
                     .control_height = 26,
                     .row_height = 24,
                     .label_width = 90,
                     .padding = 10,
                     .gap = 6,
                     .indent = 16,
                     .radius = 5,
                     .border_width = 1,
                     .slice = 8};
    for (int i = 0; i < UI_COLOR_COUNT; i++)
        theme.colors[i] = (Color){(uint8_t)(rgba[i] >> 24), (uint8_t)(rgba[i] >> 16),
                                  (uint8_t)(rgba[i] >> 8), (uint8_t)rgba[i]};
    return theme;
}

UiTheme ui_dark_theme(void)
{
    static const uint32_t COLORS[UI_COLOR_COUNT] = {
        [UI_COLOR_PANEL] = 0x21242CFF,   [UI_COLOR_TITLE] = 0x2A2E38FF,
        [UI_COLOR_POPUP] = 0x2C303BFF,   [UI_COLOR_FIELD] = 0x16181EFF,
        [UI_COLOR_CONTROL] = 0x383E4CFF, [UI_COLOR_BORDER] = 0x3A3F4DFF,
        [UI_COLOR_TEXT] = 0xE2E5ECFF,    [UI_COLOR_MUTED] = 0x939BADFF,
        [UI_COLOR_ACCENT] = 0x4C7DF0FF,  [UI_COLOR_SELECTION] = 0x31477CFF,
        [UI_COLOR_FOCUS] = 0x9DBBFFFF,   [UI_COLOR_SUCCESS] = 0x4CC38AFF,
        [UI_COLOR_WARNING] = 0xF0B849FF, [UI_COLOR_DANGER] = 0xE5555AFF,
        [UI_COLOR_SHADOW] = 0x00000070,  [UI_COLOR_BACKDROP] = 0x08090CA0,
    };
    return theme_of(COLORS);
}

UiTheme ui_light_theme(void)
{
    static const uint32_t COLORS[UI_COLOR_COUNT] = {
        [UI_COLOR_PANEL] = 0xF5F6F8FF,   [UI_COLOR_TITLE] = 0xE7E9EEFF,
        [UI_COLOR_POPUP] = 0xFFFFFFFF,   [UI_COLOR_FIELD] = 0xFFFFFFFF,
        [UI_COLOR_CONTROL] = 0xDADEE6FF, [UI_COLOR_BORDER] = 0xC6CBD6FF,
        [UI_COLOR_TEXT] = 0x1E222BFF,    [UI_COLOR_MUTED] = 0x656D7EFF,
        [UI_COLOR_ACCENT] = 0x3569E0FF,  [UI_COLOR_SELECTION] = 0xC5D7FFFF,
        [UI_COLOR_FOCUS] = 0x173F9EFF,   [UI_COLOR_SUCCESS] = 0x1E8A56FF,
        [UI_COLOR_WARNING] = 0xA86A00FF, [UI_COLOR_DANGER] = 0xCF353BFF,
        [UI_COLOR_SHADOW] = 0x10182838,  [UI_COLOR_BACKDROP] = 0x20242C70,
    };
    return theme_of(COLORS);
}
