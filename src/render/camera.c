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
    double scale = (double)camera->zoom * camera->pixels_per_unit;
    Point centre = {view.width / 2.0, view.height / 2.0};
    return affine_multiply(affine_trs(centre, -camera->rotation, (Point){scale, scale}),
                           affine_trs((Point){-eye.x, -eye.y}, 0, (Point){1, 1}));
}

static float confine(float position, float reach, float start, float size)
{
    if (!(2 * reach < size)) return start + size / 2;
    return fminf(fmaxf(position, start + reach), start + size - reach);
}

Vec2 camera_confined(const Camera *camera, Size view, Rect bounds)
{
    Rotation by = rotation_from_degrees(camera->rotation);
    float c = fabsf(by.cos), s = fabsf(by.sin), pixels = 2 * camera->pixels_per_unit * camera->zoom;
    Vec2 half = {(float)view.width / pixels, (float)view.height / pixels};
    return (Vec2){confine(camera->position.x, half.x * c + half.y * s, bounds.x, bounds.w),
                  confine(camera->position.y, half.x * s + half.y * c, bounds.y, bounds.h)};
}
