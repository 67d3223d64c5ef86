#include "placement.h"

View view_of_layer(const Config *config, const Camera *camera, Layer layer)
{
    Size size = config->resolution;
    View view = {
        .bounds = {0, 0, (float)size.width, (float)size.height},
        .pixels_per_unit = 1,
        .lens_x = {1, 0},
        .lens_y = {0, 1},
        .zoom = 1,
        .subpixel = config->subpixel,
    };
    if (layer != LAYER_SCENE) return view;
    view.eye = camera_eye(camera);
    view.pixels_per_unit = PIXELS_PER_UNIT;
    view.zoom = camera->zoom;
    view.rotation = camera->rotation;
    view.centre =
        (Vec2){view.bounds.w * 0.5F * (1 / view.zoom), view.bounds.h * 0.5F * (1 / view.zoom)};
    Affine lens = camera_lens(camera, size);
    view.lens_x = point_to_vec2((Point){lens.a, lens.c});
    view.lens_y = point_to_vec2((Point){lens.b, lens.d});
    view.lens_origin = point_to_vec2((Point){lens.tx, lens.ty});
    return view;
}

// truncf, which without SSE4.1 would be a call into the C library.
static float snap(const View *view, float value)
{
    return view->subpixel || !(fabsf(value) < 1e9F) ? value : (float)(int32_t)value;
}

Vec2 place_point(const View *view, Vec2 position)
{
    return (Vec2){snap(view, position.x), snap(view, position.y)};
}

// Two rectangles are apart only if they are apart along a side of one of them.
static bool rotated_quad_touches(const Quad *quad, Rect bounds)
{
    Rotation by = rotation_from_degrees(quad->degrees);
    Vec2 half = {quad->rect.w / 2, quad->rect.h / 2}, room = {bounds.w / 2, bounds.h / 2};
    Vec2 centre = vec2_rotate((Vec2){quad->rect.x + half.x, quad->rect.y + half.y}, by);
    Vec2 gap = {quad->pivot.x + centre.x - room.x, quad->pivot.y + centre.y - room.y};
    Vec2 turned_gap = vec2_rotate(gap, (Rotation){by.cos, -by.sin});
    float c = fabsf(by.cos), s = fabsf(by.sin);
    return fabsf(gap.x) <= room.x + half.x * c + half.y * s &&
           fabsf(gap.y) <= room.y + half.x * s + half.y * c &&
           fabsf(turned_gap.x) <= half.x + room.x * c + room.y * s &&
           fabsf(turned_gap.y) <= half.y + room.x * s + room.y * c;
}

static bool quad_touches(const Quad *quad, Rect bounds)
{
    Vec2 pivot = quad->pivot;
    Rect rect = quad->rect;
    if (!isfinite(pivot.x + pivot.y + rect.x + rect.y + rect.w + rect.h + quad->degrees))
        return false;
    if (quad->degrees == 0)
        return rect_touches((Rect){pivot.x + rect.x, pivot.y + rect.y, rect.w, rect.h}, bounds);
    bool holds_pivot = rect_touches(rect, (Rect){0});
    if (holds_pivot && rect_touches((Rect){pivot.x, pivot.y, 0, 0}, bounds)) return true;
    return rotated_quad_touches(quad, bounds);
}

bool place_sprite(const View *view, const SpriteDraw *sprite, Vec2 position, Color color,
                  Quad *quad)
{
    float w = (float)sprite->image->region.w * fabsf(sprite->scale.x);
    float h = (float)sprite->image->region.h * fabsf(sprite->scale.y);
    Vec2 pivot = {sprite->pivot.x * w, sprite->pivot.y * h};
    float left = (position.x - view->eye.x) * view->pixels_per_unit + view->centre.x - pivot.x;
    float top = (position.y - view->eye.y) * view->pixels_per_unit + view->centre.y - pivot.y;
    pivot = place_point(view, pivot);

    float zoom = view->zoom, x = snap(view, left) + pivot.x, y = snap(view, top) + pivot.y;
    *quad = (Quad){
        .pivot = {x * view->lens_x.x + y * view->lens_y.x + view->lens_origin.x,
                  x * view->lens_x.y + y * view->lens_y.y + view->lens_origin.y},
        .rect = {-pivot.x * zoom, -pivot.y * zoom, snap(view, w) * zoom, snap(view, h) * zoom},
        .degrees = snap(view, sprite->degrees) - view->rotation,
        .color = color,
        .flip_x = sprite->scale.x < 0,
        .flip_y = sprite->scale.y < 0,
    };
    return zoom > 0 && quad_touches(quad, view->bounds);
}

bool place_pixel(const View *view, Vec2 position, Color color, Quad *quad)
{
    Vec2 corner = {truncf(position.x), truncf(position.y)};
    *quad = (Quad){.pivot = corner, .rect = {0, 0, 1, 1}, .color = color};
    return quad_touches(quad, view->bounds);
}
