#include "render/view.h"

View view_through(const Camera *camera, Size size, bool subpixel)
{
    View view = {
        .bounds = {0, 0, (float)size.width, (float)size.height},
        .pixels_per_unit = 1,
        .lens_x = {1, 0},
        .lens_y = {0, 1},
        .zoom = 1,
        .subpixel = subpixel,
    };
    if (!camera) return view;
    view.eye = camera_eye(camera);
    view.pixels_per_unit = camera->pixels_per_unit;
    view.zoom = camera->zoom > 0 ? camera->zoom : NAN; // Then nothing is in view.
    view.rotation = fmodf(camera->rotation, 360);
    view.centre =
        (Vec2){view.bounds.w * 0.5F * (1 / view.zoom), view.bounds.h * 0.5F * (1 / view.zoom)};
    Affine lens = camera_lens(camera, size);
    view.lens_x = point_to_vec2((Point){lens.a, lens.c});
    view.lens_y = point_to_vec2((Point){lens.b, lens.d});
    view.lens_origin = point_to_vec2((Point){lens.tx, lens.ty});
    return view;
}

Affine view_matrix(const View *view)
{
    double scale = view->pixels_per_unit;
    Point origin = {view->centre.x - view->eye.x * scale, view->centre.y - view->eye.y * scale};
    // The nudge keeps an eye at 0.07, which no float is, from counting as a little more.
    if (!view->subpixel) origin = (Point){floor(origin.x + 1e-3), floor(origin.y + 1e-3)};
    Affine lens = {view->lens_x.x, view->lens_y.x, view->lens_origin.x,
                   view->lens_x.y, view->lens_y.y, view->lens_origin.y};
    return affine_multiply(lens, (Affine){scale, 0, origin.x, 0, scale, origin.y});
}

static Rect bounds_of(Affine map, Rect rect)
{
    Point centre = affine_apply(map, (Point){rect.x + rect.w / 2.0, rect.y + rect.h / 2.0});
    double w = fabs(map.a * rect.w) + fabs(map.b * rect.h);
    double h = fabs(map.c * rect.w) + fabs(map.d * rect.h);
    return (Rect){(float)(centre.x - w / 2), (float)(centre.y - h / 2), (float)w, (float)h};
}

Rect view_area(const View *view)
{
    Affine inverse;
    if (!affine_invert(view_matrix(view), &inverse)) return (Rect){NAN, NAN, NAN, NAN};
    return bounds_of(inverse, view->bounds);
}

// Two parallelograms are apart only if they are apart along a side of one of them.
bool view_touches(const View *view, Affine to_pixels, Rect rect)
{
    Affine inverse;
    return rect_touches(bounds_of(to_pixels, rect), view->bounds) &&
           (!affine_invert(to_pixels, &inverse) ||
            rect_touches(bounds_of(inverse, view->bounds), rect));
}
