#include "render/camera.h"

Affine camera_lens(const Camera *camera, Size view)
{
    Point centre = {view.width / 2.0, view.height / 2.0};
    Affine turn = affine_trs((Point){0}, -camera->rotation, (Point){1, 1});
    Point turned = affine_apply(turn, centre);
    return affine_trs((Point){centre.x - turned.x, centre.y - turned.y}, -camera->rotation,
                      (Point){camera->zoom, camera->zoom});
}

Affine camera_matrix(const Camera *camera, Size view)
{
    Vec2 eye = camera_eye(camera);
    Point origin = {view.width / 2.0 / camera->zoom - (double)eye.x * PIXELS_PER_UNIT,
                    view.height / 2.0 / camera->zoom - (double)eye.y * PIXELS_PER_UNIT};
    return affine_multiply(camera_lens(camera, view),
                           affine_trs(origin, 0, (Point){PIXELS_PER_UNIT, PIXELS_PER_UNIT}));
}

static float confine(float position, float reach, float start, float size)
{
    if (!(2 * reach < size)) return start + size / 2;
    return fminf(fmaxf(position, start + reach), start + size - reach);
}

Vec2 camera_confined(const Camera *camera, Size view, Rect bounds)
{
    Rotation by = rotation_from_degrees(camera->rotation);
    float c = fabsf(by.cos), s = fabsf(by.sin), pixels = 2 * PIXELS_PER_UNIT * camera->zoom;
    Vec2 half = {(float)view.width / pixels, (float)view.height / pixels};
    return (Vec2){confine(camera->position.x, half.x * c + half.y * s, bounds.x, bounds.w),
                  confine(camera->position.y, half.x * s + half.y * c, bounds.y, bounds.h)};
}
