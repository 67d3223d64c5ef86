#include "raster.h"

enum { BLUE, GREEN, RED, ALPHA, U, V, ATTRIBUTES };
enum { STRETCH = 256 }; // Pixels of a row that go through each step together.

typedef struct {
    double x, y;
    double values[ATTRIBUTES]; // Colour from 0 to 255, and a place in texels.
} Vertex;

// The attributes at the first pixel of a run, and how they change from one pixel to the next.
typedef struct {
    float values[ATTRIBUTES], steps[ATTRIBUTES];
    int count;
    int padded; // To a multiple of RASTER_LANES.
    bool white, smooth;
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

static inline uint32_t shade_channel(const Run *run, int index, int i)
{
    float value = run->values[index] + 0.5F + run->steps[index] * (float)i;
    return (uint32_t)(int)within(value, 0, 255) << (8 * index);
}

static inline void shade(Run run, uint32_t *restrict colors)
{
    for (int i = 0; i < run.padded; i++)
        colors[i] = shade_channel(&run, BLUE, i) | shade_channel(&run, GREEN, i) |
                    shade_channel(&run, RED, i) | shade_channel(&run, ALPHA, i);
}

static inline void sample_nearest(Pixels texture, bool straight, Run run, uint32_t *restrict texels)
{
    float right = (float)texture.size.width - 1, bottom = (float)texture.size.height - 1;
    const uint32_t *all = texture.data;
    int row = texture.pitch / 4;
    for (int i = 0; i < run.padded; i++)
        texels[i] = all[(int)within(run.values[V] + run.steps[V] * (float)i, 0, bottom) * row +
                        (int)within(run.values[U] + run.steps[U] * (float)i, 0, right)];
    for (int i = 0; i < (straight ? run.padded : 0); i++)
        texels[i] = premultiplied(texels[i]);
}

// In 256ths of a texel, from the centre of the first.
static inline int fine_place(const Run *run, int index, int i, int last)
{
    float place = run->values[index] - 0.5F + run->steps[index] * (float)i;
    return (int)(within(place, 0, (float)last) * 256 + 0.5F);
}

static inline void sample_linear(Pixels texture, bool straight, Run run, uint32_t *restrict texels)
{
    int right = texture.size.width - 1, bottom = texture.size.height - 1, row = texture.pitch / 4;
    const uint32_t *all = texture.data;
    int us[STRETCH], vs[STRETCH];
    uint32_t near[4][STRETCH];
    for (int i = 0; i < run.padded; i++) {
        us[i] = fine_place(&run, U, i, right);
        vs[i] = fine_place(&run, V, i, bottom);
    }
    for (int k = 0; k < 4; k++) {
        for (int i = 0; i < run.padded; i++)
            near[k][i] =
                all[MIN((vs[i] >> 8) + k / 2, bottom) * row + MIN((us[i] >> 8) + k % 2, right)];
        for (int i = 0; i < (straight ? run.padded : 0); i++)
            near[k][i] = premultiplied(near[k][i]);
    }
    for (int i = 0; i < run.padded; i++)
        texels[i] = mixed(mixed(near[0][i], near[1][i], us[i] & 255),
                          mixed(near[2][i], near[3][i], us[i] & 255), vs[i] & 255);
}

// The padding is taken as transparent. Adding and multiplying leave the target's alpha as it is.
static inline void blend_into(uint32_t *restrict to, uint32_t *restrict from, Run run, Blend blend)
{
    for (int i = run.padded - RASTER_LANES, k = 0; k < RASTER_LANES; k++)
        from[i + k] &= i + k < run.count ? UINT32_MAX : 0;
    if (blend == BLEND_ALPHA) {
        for (int i = 0; i < run.padded; i++)
            to[i] = sum(from[i], scaled(to[i], 255 - channel(from[i], ALPHA)));
    } else if (blend == BLEND_ADD) {
        for (int i = 0; i < run.padded; i++)
            to[i] = sum(to[i], from[i] & 0xffffff);
    } else {
        for (int i = 0; i < run.padded; i++)
            to[i] = product(to[i], sum(from[i], (255 - channel(from[i], ALPHA)) * 0x1010101));
    }
}

static inline void fill_run(const Raster *raster, Run run, uint32_t *to)
{
    uint32_t colors[STRETCH], tints[STRETCH];
    if (!raster->texture.data)
        shade(run, colors);
    else if (run.smooth)
        sample_linear(raster->texture, raster->straight, run, colors);
    else
        sample_nearest(raster->texture, raster->straight, run, colors);
    if (raster->texture.data && !run.white) {
        shade(run, tints);
        for (int i = 0; i < run.padded; i++)
            colors[i] = product(colors[i], tints[i]);
    }
    blend_into(to, colors, run, raster->blend);
}

static bool is_white(const Vertex *vertex)
{
    const double *values = vertex->values;
    return values[BLUE] + values[GREEN] + values[RED] + values[ALPHA] == 4 * 255;
}

// Whether each pixel of a run is at the centre of a texel, where filtering changes nothing.
static inline bool is_on_texels(const Run *run)
{
    float u = run->values[U] - 0.5F, v = run->values[V] - 0.5F;
    return fabsf(run->steps[U] - 1) + fabsf(run->steps[V]) < 1e-5F &&
           fabsf(u - rintf(u)) + fabsf(v - rintf(v)) < 2e-3F;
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
VECTORISED __attribute__((flatten)) static void fill_sorted(const Raster *raster, const Vertex *a,
                                                            const Vertex *b, const Vertex *c)
{
    double area = (b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y);
    int right = raster->left + raster->target.size.width;
    int bottom = raster->top + raster->target.size.height;
    int y = first_pixel(a->y, raster->top, bottom), end_y = first_pixel(c->y, raster->top, bottom);
    if (area == 0 || y == end_y) return;
    Run run = {.white = is_white(a) && is_white(b) && is_white(c)};
    double across[ATTRIBUTES], down[ATTRIBUTES];
    for (int i = 0; i < ATTRIBUTES; i++) {
        double to_b = (b->values[i] - a->values[i]) / area;
        double to_c = (c->values[i] - a->values[i]) / area;
        across[i] = to_b * (c->y - a->y) - to_c * (b->y - a->y);
        down[i] = to_c * (b->x - a->x) - to_b * (c->x - a->x);
        run.steps[i] = (float)across[i];
    }
    for (; y < end_y; y++) {
        double middle = y + 0.5, one = edge_at(a, c, middle);
        double other = middle < b->y ? edge_at(a, b, middle) : edge_at(b, c, middle);
        int end_x = first_pixel(MAX(one, other), raster->left, right);
        for (int x = first_pixel(MIN(one, other), raster->left, right); x < end_x; x += STRETCH) {
            run.count = MIN(end_x - x, STRETCH);
            run.padded = (run.count + RASTER_LANES - 1) & -RASTER_LANES;
            for (int i = 0; i < ATTRIBUTES; i++)
                run.values[i] = (float)(a->values[i] + across[i] * (x + 0.5 - a->x) +
                                        down[i] * (middle - a->y));
            run.smooth = raster->smooth && !is_on_texels(&run);
            fill_run(raster, run, pixels_row(raster->target, y - raster->top) + x - raster->left);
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
