// One widget.
//
// A widget lives for as long as it is declared in every update. Declaring it resets its `Spec` and
// puts it in this update's tree; the rest carries over, so until the layout runs its place is the
// one that the player saw.
#pragma once

#include "ui/widgets.h"

enum { X, Y };
// In pixels.
enum { DRAG_THRESHOLD = 4, SCROLLBAR_WIDTH = 10, TEXT_INSET = 8, ICON_GAP = 6, ARROW_ROOM = 18 };
enum { LEFT_BUTTON = 1, RIGHT_BUTTON = 3 };

typedef enum {
    KIND_GROUP, // A row, a column or a space.
    KIND_PANEL,
    KIND_LIST,
    KIND_CUSTOM,
    KIND_POPUP,
    KIND_MODAL,
    KIND_TIP,
    KIND_LABEL,
    KIND_IMAGE,
    KIND_PROGRESS,
    KIND_SEPARATOR,
    KIND_BUTTON,
    KIND_TOGGLE,
    KIND_ROW, // Selectable, or a tree node.
    KIND_HEADER,
    KIND_TABS,
    KIND_TAB,
    KIND_SLIDER,
    KIND_FIELD,
    KIND_DROPDOWN,
    KIND_MENU_ITEM,
    KIND_SPLITTER,
    KIND_SCROLLBAR,
} Kind;

typedef enum { NO_DIRECTION, GO_LEFT, GO_RIGHT, GO_UP, GO_DOWN } Direction;
typedef enum { MARK_NONE, MARK_CLOSED, MARK_OPEN, MARK_CHECK } Mark;

// In the update's `text`.
typedef struct {
    uint32_t start, length;
} Span;

typedef struct Widget Widget;

typedef struct {
    Kind kind;
    UiName name;
    uint64_t scope; // From which its children's ids are made.
    DrawOwner owner;
    Widget *parent, *first, *last, *next;
    Widget *surface; // The root of its tree: the screen, a dialog, a pop-up or a tip.

    UiSize extent[2];
    float least[2], most[2];
    float content[2]; // The room that its own picture needs, inside the padding.
    float padding[4]; // Left, top, right, bottom: `axis` and `axis + 2`.
    float gap, title_height, indent;
    int axis; // Along which its children are laid out.
    UiAlign align, justify;
    bool floats, stretches; // `stretches`: across a row too, unless that has its own `align`.
    float anchor[2], offset[2], margin;
    int32_t tree_depth;
    // Of a menu or a node's children. Unless it floats, a menu goes below or beside.
    Widget *opener;
    bool beside;

    bool scrolls, follows, captures_scroll;
    int32_t row_count, row; // Of a list; of a row in one.
    int32_t next_row, first_row, end_row, pinned_rows[2];
    float row_height;

    bool blocks; // The pointer does not reach what is behind it.
    bool disabled, focusable, allows_focus, autofocus;
    bool wakes;     // It is in something that keeps the keyboard, as a menu does.
    bool opens;     // It opens a menu.
    unsigned takes; // A bit for each Direction that adjusts it in place of moving the focus.
    CursorShape cursor;

    UiColor color, text_color;
    const Font *font;
    int size;
    float radius, slice, fraction;
    const Image *image, *background;
    Span text, detail, placeholder, tooltip;
    TextAlign text_align;
    Mark mark;
    UiDrop drop;
    bool wraps, flat, selected, dimmed, numeric;
    bool lit;       // Its menu is open.
    bool pictorial; // Its image fills it, and is no icon.

    DrawDiversion outer_diversion; // Of a custom area.
    int32_t order;
} Spec;

struct Widget {
    uint64_t id;
    int64_t declared, shown; // The last update in which it was.
    int64_t appeared;        // The first of those in a row.
    uint32_t twins;          // Others declared in this update that would have had its id.
    Spec spec;

    float place[2], extent[2], natural[2];
    Rect clip, visible;           // What it is clipped to, and what that leaves of it.
    size_t index, end;            // Of it and past its last descendant, in `shown`.
    uint64_t surface_id, list_id; // Of what it was last shown in.
    int32_t list_row;
    float earlier_height; // Of a list.

    double scroll, scroll_range;
    bool toggled, open; // `open` counts once the player has toggled it.
    bool kept;          // It remembers something that the player did, so it is never freed.
    bool edited;        // During the drag that is going on, which has brought it to `value`.
    double value;
    bool wants_edit;
};

typedef ARRAY(Widget *) Widgets;
