#include "raster.h"

enum { BLUE, GREEN, RED, ALPHA, U, V, ATTRIBUTES };
enum { STRETCH = 256 }; // Pixels of a row that go through each step together.

typedef struct {
    double x, y;
    double values[ATTRIBUTES]; // Colour from 0 to 255, and a place in texels.
} Vertex;

// The attributes at the first pixel of a run, and how they change from one pixel to the next.
typedef struct {
    double values[ATTRIBUTES], steps[ATTRIBUTES];
    int count;
} Run;

static inline uint32_t channel(uint32_t pixel, int index)
{
    return pixel >> (8 * index) & 255;
}

// a * b / 255, rounded.
static inline uint32_t times(uint32_t a, uint32_t b)
{
    uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// The same for all four channels, two at a time.
static inline uint32_t scaled(uint32_t pixel, uint32_t by)
{
    uint32_t even = (pixel & 0xff00ff) * by + 0x800080,
             odd = (pixel >> 8 & 0xff00ff) * by + 0x800080;
    return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) |
           ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static inline uint32_t product(uint32_t a, uint32_t b)
{
    return times(channel(a, BLUE), channel(b, BLUE)) |
           times(channel(a, GREEN), channel(b, GREEN)) << 8 |
           times(channel(a, RED), channel(b, RED)) << 16 |
           times(channel(a, ALPHA), channel(b, ALPHA)) << 24;
}

// Each channel stops at 255.
static inline uint32_t sum(uint32_t a, uint32_t b)
{
    uint32_t even = (a & 0xff00ff) + (b & 0xff00ff),
             odd = (a >> 8 & 0xff00ff) + (b >> 8 & 0xff00ff);
    even |= (even >> 8 & 0x10001) * 255;
    odd |= (odd >> 8 & 0x10001) * 255;
    return (even & 0xff00ff) | (odd & 0xff00ff) << 8;
}

// `weight` is b's share, out of 256.
static inline uint32_t mixed(uint32_t a, uint32_t b, uint32_t weight)
{
    uint32_t even = (a & 0xff00ff) * (256 - weight) + (b & 0xff00ff) * weight + 0x800080;
    uint32_t odd = (a >> 8 & 0xff00ff) * (256 - weight) + (b >> 8 & 0xff00ff) * weight + 0x800080;
    return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

static inline uint32_t premultiplied(uint32_t texel)
{
    return scaled(texel | 0xff000000, channel(texel, ALPHA));
}

// Also for NaN, which a sliver of a triangle can give.
static inline float within(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

VECTORISED static void shade(const Run *run, uint32_t *restrict colors)
{
    float values[4], steps[4];
    for (int c = 0; c < 4; c++) {
        values[c] = (float)run->values[c] + 0.5F;
        steps[c] = (float)run->steps[c];
    }
    for (int i = 0, count = run->count; i < count; i++) {
        uint32_t color = 0;
        for (int c = 0; c < 4; c++)
            color |= (uint32_t)(int)within(values[c] + steps[c] * (float)i, 0, 255) << (8 * c);
        colors[i] = color;
    }
}

VECTORISED static void sample_nearest(const Raster *raster, const Run *run,
                                      uint32_t *restrict texels)
{
    Pixels texture = raster->texture;
    float right = (float)texture.size.width - 1, bottom = (float)texture.size.height - 1;
    float u = (float)run->values[U], v = (float)run->values[V];
    float step_u = (float)run->steps[U], step_v = (float)run->steps[V];
    const uint32_t *all = texture.data;
    int count = run->count, row = texture.pitch / 4;
    for (int i = 0; i < count; i++)
        texels[i] = all[(int)within(v + step_v * (float)i, 0, bottom) * row +
                        (int)within(u + step_u * (float)i, 0, right)];
    if (!raster->straight) return;
    for (int i = 0; i < count; i++)
        texels[i] = premultiplied(texels[i]);
}

static void sample_linear(const Raster *raster, const Run *run, uint32_t *restrict texels)
{
    Pixels texture = raster->texture;
    int right = texture.size.width - 1, bottom = texture.size.height - 1;
    for (int i = 0; i < run->count; i++) {
        // In 256ths of a texel, from the centre of the first.
        int u =
            (int)(within((float)(run->values[U] + run->steps[U] * i - 0.5), 0, (float)right) * 256 +
                  0.5F);
        int v = (int)(within((float)(run->values[V] + run->steps[V] * i - 0.5), 0, (float)bottom) *
                          256 +
                      0.5F);
        int x = u >> 8, next = MIN(x + 1, right);
        const uint32_t *above = pixels_row(texture, v >> 8);
        const uint32_t *below = pixels_row(texture, MIN((v >> 8) + 1, bottom));
        uint32_t near[4] = {above[x], above[next], below[x], below[next]};
        for (int k = 0; k < 4 && raster->straight; k++)
            near[k] = premultiplied(near[k]);
        texels[i] =
            mixed(mixed(near[0], near[1], u & 255), mixed(near[2], near[3], u & 255), v & 255);
    }
}

VECTORISED static void tint(uint32_t *restrict colors, const uint32_t *restrict texels, int count)
{
    for (int i = 0; i < count; i++)
        colors[i] = product(colors[i], texels[i]);
}

// Adding and multiplying leave the target's alpha as it is.
VECTORISED static void blend_into(uint32_t *restrict to, const uint32_t *restrict from, int count,
                                  Blend blend)
{
    if (blend == BLEND_ALPHA) {
        for (int i = 0; i < count; i++)
            to[i] = sum(from[i], scaled(to[i], 255 - channel(from[i], ALPHA)));
    } else if (blend == BLEND_ADD) {
        for (int i = 0; i < count; i++)
            to[i] = sum(to[i], from[i] & 0xffffff);
    } else {
        for (int i = 0; i < count; i++)
            to[i] = product(to[i], sum(from[i], (255 - channel(from[i], ALPHA)) * 0x1010101));
    }
}

static void fill_run(const Raster *raster, const Run *run, uint32_t *to)
{
    uint32_t colors[STRETCH], texels[STRETCH];
    shade(run, colors);
    if (raster->texture.data) {
        (raster->smooth ? sample_linear : sample_nearest)(raster, run, texels);
        tint(colors, texels, run->count);
    }
    blend_into(to, colors, run->count, raster->blend);
}

// The first pixel whose centre is not before `position`, from `low` to `high`.
static int first_pixel(double position, int low, int high)
{
    return position > low ? (position < high ? (int)ceil(position - 0.5) : high) : low;
}

// Two triangles that share an edge both work it out from its top, and so agree to the bit.
static double edge_at(const Vertex *top, const Vertex *bottom, double y)
{
    return top->x + (bottom->x - top->x) * ((y - top->y) / (bottom->y - top->y));
}

// The vertices are in order from top to bottom.
static void fill_sorted(const Raster *raster, const Vertex *a, const Vertex *b, const Vertex *c)
{
    double area = (b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y);
    int right = raster->left + raster->target.size.width;
    int bottom = raster->top + raster->target.size.height;
    int y = first_pixel(a->y, raster->top, bottom), end_y = first_pixel(c->y, raster->top, bottom);
    if (area == 0 || y == end_y) return;
    Run run;
    double down[ATTRIBUTES];
    for (int i = 0; i < ATTRIBUTES; i++) {
        double to_b = (b->values[i] - a->values[i]) / area;
        double to_c = (c->values[i] - a->values[i]) / area;
        run.steps[i] = to_b * (c->y - a->y) - to_c * (b->y - a->y);
        down[i] = to_c * (b->x - a->x) - to_b * (c->x - a->x);
    }
    for (; y < end_y; y++) {
        double middle = y + 0.5, one = edge_at(a, c, middle);
        double other = middle < b->y ? edge_at(a, b, middle) : edge_at(b, c, middle);
        int end_x = first_pixel(MAX(one, other), raster->left, right);
        for (int x = first_pixel(MIN(one, other), raster->left, right); x < end_x; x += STRETCH) {
            run.count = MIN(end_x - x, STRETCH);
            for (int i = 0; i < ATTRIBUTES; i++)
                run.values[i] =
                    a->values[i] + run.steps[i] * (x + 0.5 - a->x) + down[i] * (middle - a->y);
            fill_run(raster, &run, pixels_row(raster->target, y - raster->top) + x - raster->left);
        }
    }
}

static void put_in_order(const Vertex **upper, const Vertex **lower)
{
    const Vertex *first = *upper;
    if (first->y <= (*lower)->y) return;
    *upper = *lower;
    *lower = first;
}

static void fill_triangle(const Raster *raster, const Vertex *a, const Vertex *b, const Vertex *c)
{
    put_in_order(&a, &b);
    put_in_order(&b, &c);
    put_in_order(&a, &b);
    fill_sorted(raster, a, b, c);
}

void raster_quad(const Raster *raster, const float positions[8], const float texture_points[8],
                 const Color colors[4])
{
    Vertex vertices[4];
    for (size_t i = 0; i < 4; i++)
        vertices[i] = (Vertex){positions[2 * i],
                               positions[2 * i + 1],
                               {colors[i].b, colors[i].g, colors[i].r, colors[i].a,
                                (double)texture_points[2 * i] * raster->texture.size.width,
                                (double)texture_points[2 * i + 1] * raster->texture.size.height}};
    fill_triangle(raster, &vertices[0], &vertices[1], &vertices[2]);
    fill_triangle(raster, &vertices[0], &vertices[2], &vertices[3]);
}
