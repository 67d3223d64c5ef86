// What the toolkit can show. Strings are copied.
//
// A ui_begin_ function may open containers, which take the widgets that follow. Note ui_depth
// before the call and pass it to ui_close_to afterwards, whatever was returned or went wrong.
#pragma once

#include "render/text_layout.h"
#include "ui/ui.h"

typedef struct {
    enum { UI_AUTO, UI_FIT, UI_GROW, UI_PIXELS, UI_SHARE } kind;
    float amount; // Pixels, or a share of the parent from 0 to 1.
} UiSize;

typedef enum { UI_ALIGN_AUTO, UI_START, UI_CENTER, UI_END, UI_STRETCH } UiAlign;
typedef enum { UI_UNSET, UI_NO, UI_YES } UiSwitch;

typedef struct {
    bool given;
    Color value;
} UiColor;

// docs/ui.md says what each means. A number that is NaN is left to the widget.
typedef struct {
    UiName id;
    UiSize extent[2]; // Width and height, as are the next two.
    float least[2], most[2];
    int anchor; // 0 for none, then the nine places in reading order.
    float offset[2], margin;
    UiColor color, text_color;
    const Font *font;
    float size;
    const char *tooltip;
    bool disabled, autofocus;
    UiSwitch focusable;

    float padding[4], gap, radius, slice, row_height;
    UiAlign align, justify;
    const char *title;
    const Image *background, *icon;
    bool scroll, follow, capture_scroll;

    TextAlign text_align;
    const char *label, *placeholder, *detail;
    bool wrap, flat, selected, select_on_focus, leaf, keep_focus, integer;
    bool checked;
    UiSwitch open, default_open;
    int32_t depth, max_length;
    double min, max, step;
} UiOptions;

UiOptions ui_default_options(void);

size_t ui_depth(const Ui *ui);
void ui_close_to(Ui *ui, size_t depth);

void ui_begin_row(Ui *ui, const UiOptions *options);
void ui_begin_column(Ui *ui, const UiOptions *options);
void ui_begin_panel(Ui *ui, const UiOptions *options);
// Returns whether it is open. If so, and it `has_children`, those follow.
bool ui_begin_header(Ui *ui, const char *label, const UiOptions *options, bool has_children);

// Only the rows in view are declared. ui_next_row closes the one before and opens the next of
// those; it returns its index, or -1 after the last.
void ui_begin_list(Ui *ui, int32_t count, const UiOptions *options);
int32_t ui_next_row(Ui *ui, size_t list_depth); // ui_depth just after ui_begin_list.

typedef struct {
    Rect rect;
    Vec2 pointer, motion; // From the area's corner; since the last update.
    float scroll;
    int button; // That is pressed, held or released; else 0.
    bool hovered, focused, pressed, held, released, double_clicked;
} UiArea;

// While it is open, what is drawn in pixels goes inside it, from its corner. False until its size
// is known.
bool ui_begin_custom(Ui *ui, const UiOptions *options, UiArea *area);

void ui_label(Ui *ui, const char *text, const UiOptions *options);
void ui_image(Ui *ui, const Image *image, const UiOptions *options);
void ui_progress(Ui *ui, double fraction, const UiOptions *options);
void ui_separator(Ui *ui, const UiOptions *options);
void ui_space(Ui *ui, float length); // With NaN it grows.

// Each returns whether it was clicked.
bool ui_button(Ui *ui, const char *label, const UiOptions *options);
bool ui_image_button(Ui *ui, const Image *image, const UiOptions *options);
bool ui_toggle(Ui *ui, const char *label, bool *value, const UiOptions *options);
bool ui_selectable(Ui *ui, const char *label, const UiOptions *options);
// If it is `open` and `has_children`, those follow.
bool ui_begin_tree_node(Ui *ui, const char *label, const UiOptions *options, bool has_children,
                        bool *open);

typedef struct {
    bool changed;  // In this update.
    bool finished; // An edit that changed something at some point has ended.
} UiEdit;

UiEdit ui_slider(Ui *ui, double *value, const UiOptions *options); // Needs `min` and `max`.
UiEdit ui_number_field(Ui *ui, double *value, const UiOptions *options);
// If it has changed, `text` is replaced by one that is good until the next call.
UiEdit ui_text_field(Ui *ui, const char **text, const UiOptions *options);
// `size` is that of the widget before it, or if that one grows, of the one after.
UiEdit ui_splitter(Ui *ui, double *size, const UiOptions *options);

typedef struct {
    int32_t count;
    const char *(*text)(void *context, int32_t index); // Good until its next call.
    void *context;
} UiItems;

// Both return whether the choice changed. One that is out of range is none.
bool ui_tabs(Ui *ui, int32_t *choice, UiItems items, const UiOptions *options);
bool ui_dropdown(Ui *ui, int32_t *choice, UiItems items, const UiOptions *options);

// These three return whether it is open.
bool ui_begin_menu(Ui *ui, const char *label, const UiOptions *options);
bool ui_begin_context_menu(Ui *ui, const UiOptions *options); // Of the last widget.
bool ui_begin_popup(Ui *ui, UiName name, const UiOptions *options);
bool ui_menu_item(Ui *ui, const char *label, const UiOptions *options);
void ui_close_popups(Ui *ui);
bool ui_begin_modal(Ui *ui, const UiOptions *options); // Whether the player asked to leave it.

typedef enum { UI_NO_DROP, UI_DROP_BEFORE, UI_DROP_INSIDE, UI_DROP_AFTER } UiDrop;

// Both are about the last widget. The first returns true when a drag starts; the caller keeps what
// is being dragged. `label` may be NULL, for the widget's own.
bool ui_drag_source(Ui *ui, UiName kind, const char *label);
UiDrop ui_drop_target(Ui *ui, UiName kind, bool inside, bool between);
