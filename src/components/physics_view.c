// The debug view: the physics module's outlines, as pixels in the draw queue.
#include "components/physics_world.h"
#include "physics/outlines.h"

// Well within the frame's limit, so that the view never makes a game's own drawing fail.
enum { MOST_PIXELS = 1000000 };

typedef struct {
    DrawQueue *queue;
    Affine to_screen;
    double width, height;
    int pixels_left;
} Plotter;

// Narrows [first, last] to the part of `start + t * span` that lies from 0 to `size`.
static void clip(double start, double span, double size, double *first, double *last)
{
    if (span == 0) {
        if (start < 0 || start >= size) *last = -1;
        return;
    }
    const double at_zero = -start / span, at_size = (size - start) / span;
    *first = fmax(*first, fmin(at_zero, at_size));
    *last = fmin(*last, fmax(at_zero, at_size));
}

static void draw_line(void *context, Vec2 from, Vec2 to, Color color)
{
    Plotter *plotter = context;
    const Point start = affine_apply(plotter->to_screen, (Point){from.x, from.y});
    const Point end = affine_apply(plotter->to_screen, (Point){to.x, to.y});
    const double x = start.x, y = start.y, dx = end.x - x, dy = end.y - y;
    double first = 0, last = 1;
    clip(x, dx, plotter->width, &first, &last);
    clip(y, dy, plotter->height, &first, &last);
    if (first > last) return;

    const int steps = truncate_to_int(ceil((last - first) * fmax(fabs(dx), fabs(dy))));
    for (int i = 0; i <= steps && plotter->pixels_left > 0; i++, plotter->pixels_left--) {
        const double t = first + (last - first) * i / MAX(steps, 1);
        const Vec2 pixel = {(float)round(x + t * dx), (float)round(y + t * dy)};
        const DrawRequest request = {.kind = DRAW_PIXEL, .position = pixel, .color = color};
        Error error;
        if (!draw_queue_add(plotter->queue, LAYER_PIXEL, &request, &error))
            plotter->pixels_left = 0;
    }
}

void physics_world_draw(Game *game)
{
    const Camera *camera = &game->renderer.camera;
    const Vec2 eye = camera_eye(camera);
    if (!isfinite(eye.x + eye.y + camera->zoom) || camera->zoom < 1e-6f) return;
    const Size size = game->config->resolution;
    Plotter plotter = {.queue = &game->renderer.queue,
                       .to_screen = camera_matrix(camera, size),
                       .width = size.width,
                       .height = size.height,
                       .pixels_left = MOST_PIXELS};
    // Far enough to reach the view's corners, however it is turned.
    const float reach =
        (float)(hypot(plotter.width, plotter.height) / 2 / camera->zoom / camera->pixels_per_unit);
    const Rect view = {eye.x - reach, eye.y - reach, 2 * reach, 2 * reach};
    physics_outlines(game->physics.world, view, draw_line, &plotter);
}
