#include "platform/letterbox.h"

static Letterbox fit(Size game, Size points, Size pixels, bool whole)
{
    float width = (float)pixels.width, height = (float)pixels.height;
    float scale = fminf(width / (float)game.width, height / (float)game.height);
    if (whole && scale >= 1) scale = floorf(scale);
    float w = fmaxf(roundf((float)game.width * scale), 1);
    float h = fmaxf(roundf((float)game.height * scale), 1);
    return (Letterbox){
        .game = game,
        .box = {floorf((width - w) / 2), floorf((height - h) / 2), w, h},
        .pixels_per_point = width / (float)MAX(points.width, 1),
    };
}

Letterbox letterbox_fit(Size game, Size points, Size pixels)
{
    return fit(game, points, pixels, false);
}

Letterbox letterbox_fit_whole(Size game, Size points, Size pixels)
{
    return fit(game, points, pixels, true);
}

static float to_game(float pixel, float box_start, float box_size, int game_size)
{
    float position = floorf((pixel - box_start) * (float)game_size / box_size);
    return CLAMP(position, 0, (float)game_size - 1);
}

Vec2 letterbox_to_game(const Letterbox *letterbox, Vec2 point)
{
    Rect box = letterbox->box;
    float density = letterbox->pixels_per_point;
    return (Vec2){to_game(point.x * density, box.x, box.w, letterbox->game.width),
                  to_game(point.y * density, box.y, box.h, letterbox->game.height)};
}
