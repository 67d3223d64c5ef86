#include "resample.h"

// The texel at a fraction of the way across `count` of them, or -1 outside.
static int texel_at(double fraction, int count, bool flip)
{
    if (!(fraction >= 0 && fraction < 1)) return -1;
    int texel = MIN((int)(fraction * count), count - 1);
    return flip ? count - 1 - texel : texel;
}

void resample_quad(Pixels image, const Quad *quad, Pixels view)
{
    Rotation by = rotation_from_degrees(quad->degrees);
    for (int y = 0; y < view.size.height; y++) {
        uint32_t *row = pixels_row(view, y);
        for (int x = 0; x < view.size.width; x++) {
            double dx = x + 0.5 - quad->pivot.x, dy = y + 0.5 - quad->pivot.y;
            double across = (dx * by.cos + dy * by.sin - quad->rect.x) / quad->rect.w;
            double down = (dy * by.cos - dx * by.sin - quad->rect.y) / quad->rect.h;
            int u = texel_at(across, image.size.width, quad->flip_x);
            int v = texel_at(down, image.size.height, quad->flip_y);
            row[x] = u >= 0 && v >= 0 ? pixels_row(image, v)[u] : 0;
        }
    }
}
