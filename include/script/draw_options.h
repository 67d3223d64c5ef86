// The table of options that ends a drawing call. Reading one runs no script.
#pragma once

#include "base/affine.h"
#include "render/draw_queue.h"
#include "script/colors.h"
#include "script/options.h"

typedef enum { SPACE_SCENE, SPACE_UI, SPACE_FRONT } Space;
extern const char *const SPACE_NAMES[]; // Ends with NULL.

static inline Layer space_layer(Space space)
{
    return space == SPACE_SCENE ? LAYER_SCENE : space == SPACE_UI ? LAYER_UI : LAYER_FRONT;
}

// What every call that draws takes.
typedef struct {
    Space space;
    Color color;
    int32_t order;
    Blend blend_mode;
    float rotation;
    Vec2 parallax;
    Rect clip; // In the picture's pixels. Its width is negative if none is given.
} DrawOptions;

#define DRAW_OPTIONS_DEFAULT                                                                       \
    ((DrawOptions){.color = COLOR_WHITE, .parallax = {1, 1}, .clip = {.w = -1}})

// As arg_listed_options, for those and the call's own, which may be NULL.
void arg_draw_options(lua_State *L, int index, DrawOptions *common, const OptionField *own,
                      void *own_values);

static inline Layer draw_options_layer(const DrawOptions *options)
{
    return space_layer(options->space);
}

// A request with the options' colour, order and clip.
DrawRequest draw_options_request(lua_State *L, DrawQueue *queue, const DrawOptions *options,
                                 Vec2 position, DrawOwner owner);
