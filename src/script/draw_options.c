#include "script/draw_options.h"

const char *const SPACE_NAMES[] = {
    [SPACE_SCENE] = "scene", [SPACE_UI] = "ui", [SPACE_FRONT] = "front", NULL};

static const OptionField COMMON[] = {
    {"color", OPTION_COLOR, offsetof(DrawOptions, color), NULL},
    {"space", OPTION_CHOICE, offsetof(DrawOptions, space), SPACE_NAMES},
    {"order", OPTION_INT, offsetof(DrawOptions, order), NULL},
    {"rotation", OPTION_NUMBER, offsetof(DrawOptions, rotation), NULL},
    {"blend_mode", OPTION_CHOICE, offsetof(DrawOptions, blend_mode), BLEND_NAMES},
    {"parallax", OPTION_PAIR, offsetof(DrawOptions, parallax), NULL},
    {"clip", OPTION_RECT, offsetof(DrawOptions, clip), NULL},
    {0},
};

void arg_draw_options(lua_State *L, int index, DrawOptions *common, const OptionField *own,
                      void *own_values)
{
    arg_options_of_two_lists(L, index, (OptionList){own, own_values}, (OptionList){COMMON, common});
}

DrawRequest draw_options_request(lua_State *L, DrawQueue *queue, const DrawOptions *options,
                                 Vec2 position, DrawOwner owner)
{
    DrawRequest request = {
        .order = options->order, .position = position, .color = options->color, .owner = owner};
    if (options->clip.w < 0) return request;
    Error error;
    request.clip = draw_queue_add_clip(queue, options->clip, &error);
    if (!request.clip) script_raise(L, &error);
    return request;
}
