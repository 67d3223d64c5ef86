// The colours and measures that widgets take unless they are given their own.
#pragma once

#include "base/geometry.h"

typedef enum {
    UI_COLOR_PANEL,
    UI_COLOR_TITLE, // Behind titles and headers.
    UI_COLOR_POPUP,
    UI_COLOR_FIELD,
    UI_COLOR_CONTROL,
    UI_COLOR_BORDER,
    UI_COLOR_TEXT,
    UI_COLOR_MUTED,
    UI_COLOR_ACCENT,
    UI_COLOR_SELECTION,
    UI_COLOR_FOCUS,
    UI_COLOR_SUCCESS,
    UI_COLOR_WARNING,
    UI_COLOR_DANGER,
    UI_COLOR_SHADOW,
    UI_COLOR_BACKDROP, // Over all that is behind a modal dialog.
    UI_COLOR_COUNT,
} UiColorRole;

extern const char *const UI_COLOR_NAMES[UI_COLOR_COUNT];

// Of two in one update, the later here is heard.
typedef enum {
    UI_SILENCE,
    UI_SOUND_MOVE,
    UI_SOUND_ACCEPT,
    UI_SOUND_CANCEL,
    UI_SOUND_COUNT
} UiSound;

enum { UI_ASSET_NAME_CAPACITY = 160 };

// Lengths are in pixels.
typedef struct {
    Color colors[UI_COLOR_COUNT];
    float size; // Of the font.
    float control_height, row_height, label_width;
    float padding, gap, indent, radius, border_width;
    float slice; // The border of a background image, which is not stretched.
    // Each is "" for none.
    char font[UI_ASSET_NAME_CAPACITY];
    char panel_background[UI_ASSET_NAME_CAPACITY], button_background[UI_ASSET_NAME_CAPACITY];
    char sounds[UI_SOUND_COUNT][UI_ASSET_NAME_CAPACITY];
} UiTheme;

UiTheme ui_dark_theme(void);
UiTheme ui_light_theme(void);
