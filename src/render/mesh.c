#include "mesh.h"

#include "polygon.h"

enum { MOST_CORNER_STEPS = 64, MOST_BOX_POINTS = 4 * (MOST_CORNER_STEPS + 1) };

// 1 + the cosine of a turn. A mitre at a sharper one would be a long spike.
#define SHARPEST_MITRE 0.2

// A band of a given width, as four lines along it: clear, solid, solid and clear again.
typedef struct {
    double offsets[4]; // From one of its edges.
    Color colors[4];
} Band;

static double pixel_size(const Brush *brush)
{
    return 1 / hypot(brush->to_pixels.a, brush->to_pixels.c);
}

// Half of it.
static double fringe_of(const Brush *brush)
{
    return brush->hard_edges ? 0 : pixel_size(brush) / 2 / screen_density(brush->screen);
}

static Color faded(Color color, double share)
{
    color.a = color_channel((float)(color.a * share + 0.5));
    return color;
}

// Makes a width that is too thin to draw wide enough, and fades the colour to match.
static double widened(const Brush *brush, double width, Color *color)
{
    double thinnest = brush->hard_edges ? pixel_size(brush) : 2 * fringe_of(brush);
    if (width < thinnest && !brush->hard_edges) *color = faded(*color, width / thinnest);
    return fmax(width, thinnest);
}

static Band band_of(const Brush *brush, double width)
{
    Color color = brush->color;
    double fringe = fringe_of(brush), drawn = widened(brush, width, &color);
    return (Band){{-fringe, fringe, drawn - fringe, drawn + fringe},
                  {faded(color, 0), color, color, faded(color, 0)}};
}

static Vec2 placed(const Brush *brush, double x, double y)
{
    return point_to_vec2(affine_apply(brush->to_pixels, (Point){x, y}));
}

// Fills between two closed rings of points.
static void join_rings(const Brush *brush, const Vec2 *outer, const Vec2 *inner, size_t count,
                       Color outer_color, Color inner_color)
{
    const Color colors[4] = {outer_color, outer_color, inner_color, inner_color};
    for (size_t i = 0, before = count - 1; i < count; before = i++)
        screen_fill(brush->screen, (Vec2[4]){outer[before], outer[i], inner[i], inner[before]},
                    colors, brush->blend);
}

typedef struct {
    Point centre, half;
    double radius;
    int steps; // In each corner.
    Rotation turns[MOST_CORNER_STEPS + 1];
} Box;

// The box's edge, moved inward: clockwise, from the right side's lower end. Returns the count.
static size_t box_ring(const Brush *brush, const Box *box, double inset, Vec2 *points)
{
    Point half = {fmax(box->half.x - inset, 0), fmax(box->half.y - inset, 0)};
    double radius = box->steps ? fmax(box->radius - inset, 0) : 0;
    size_t count = 0;
    for (int corner = 0; corner < 4; corner++) {
        Point side = {corner == 0 || corner == 3 ? 1 : -1, corner < 2 ? 1 : -1};
        for (int i = 0; i <= box->steps; i++) {
            Rotation turn = box->turns[corner % 2 ? box->steps - i : i];
            points[count++] =
                placed(brush, box->centre.x + side.x * (half.x - radius + radius * turn.cos),
                       box->centre.y + side.y * (half.y - radius + radius * turn.sin));
        }
    }
    return count;
}

static void fill_box(const Brush *brush, Box *box)
{
    Color color = brush->color;
    box->half.x = widened(brush, 2 * box->half.x, &color) / 2;
    box->half.y = widened(brush, 2 * box->half.y, &color) / 2;
    Vec2 inner[MOST_BOX_POINTS], outer[MOST_BOX_POINTS];
    size_t count = box_ring(brush, box, fringe_of(brush), inner);
    const Color colors[4] = {color, color, color, color};
    // Slices from the bottom to the top, each with a point of either side.
    for (size_t i = count / 4; i < count * 3 / 4 - 1; i++) {
        size_t across = (count + count / 2 - 1 - i) % count;
        screen_fill(
            brush->screen,
            (Vec2[4]){inner[across], inner[i], inner[i + 1], inner[(across + count - 1) % count]},
            colors, brush->blend);
    }
    if (brush->hard_edges) return;
    box_ring(brush, box, -fringe_of(brush), outer);
    join_rings(brush, outer, inner, count, faded(color, 0), color);
}

static void outline_box(const Brush *brush, const Box *box, double width)
{
    Band band = band_of(brush, width);
    Vec2 rings[2][MOST_BOX_POINTS];
    for (int i = 0; i < 4; i++) {
        size_t count = box_ring(brush, box, band.offsets[i], rings[i % 2]);
        if (i > 0 && band.offsets[i] > band.offsets[i - 1])
            join_rings(brush, rings[(i - 1) % 2], rings[i % 2], count, band.colors[i - 1],
                       band.colors[i]);
    }
}

void mesh_box(const Brush *brush, Rect rect, float radius, float outline)
{
    Box box;
    box.half = (Point){rect.w / 2.0, rect.h / 2.0};
    box.centre = (Point){rect.x + box.half.x, rect.y + box.half.y};
    double shortest = fmin(box.half.x, box.half.y), pixel = pixel_size(brush);
    box.radius = fmin(radius, shortest);
    // Enough steps to stay within a tenth of a pixel of the circle.
    double fine_radius = box.radius / pixel * screen_density(brush->screen);
    box.steps = (int)fmin(ceil(1.8 * sqrt(fine_radius)), MOST_CORNER_STEPS);
    for (int i = 0; i <= box.steps; i++)
        box.turns[i] = rotation_from_degrees(90 * (float)i / (float)MAX(box.steps, 1));

    // Upright edges fall on whole pixels, as a sprite's do, so that neighbours meet with no seam.
    Brush own = *brush;
    bool filled = outline == 0 || outline >= shortest;
    bool upright = brush->to_pixels.a == 0 || brush->to_pixels.b == 0;
    own.hard_edges |= upright && box.steps == 0 && (filled ? 2 * shortest : outline) > 0.99 * pixel;
    if (filled)
        fill_box(&own, &box);
    else
        outline_box(&own, &box, outline);
}

// The unit vector to the left of the edge that leaves a point.
static Point normal_after(Path path, size_t i)
{
    Vec2 from = path.points[i], to = path.points[(i + 1) % path.count];
    Point along = {(double)to.x - from.x, (double)to.y - from.y};
    double length = hypot(along.x, along.y);
    return (Point){along.y / length, -along.x / length};
}

static double straightness(Point before, Point after)
{
    return 1 + before.x * after.x + before.y * after.y;
}

// How a corner moves when the edges with these normals both move by 1.
static Point mitre(Point before, Point after)
{
    double divisor = fmax(straightness(before, after), SHARPEST_MITRE);
    return (Point){(before.x + after.x) / divisor, (before.y + after.y) / divisor};
}

// Draws a band from one cut across it to the next.
typedef struct {
    const Brush *brush;
    Band band;
    bool started;
    Vec2 last[4];
    Color last_colors[4];
} Stroke;

static void stroke_to(Stroke *stroke, Point at, Point across, double strength)
{
    const double *offsets = stroke->band.offsets;
    Vec2 cut[4];
    Color colors[4];
    for (int i = 0; i < 4; i++) {
        double offset = offsets[i] - (offsets[0] + offsets[3]) / 2;
        cut[i] = placed(stroke->brush, at.x + across.x * offset, at.y + across.y * offset);
        colors[i] = faded(stroke->band.colors[i], strength);
    }
    for (int i = 0; i < 3 && stroke->started; i++)
        if (offsets[i + 1] > offsets[i])
            screen_fill(stroke->brush->screen,
                        (Vec2[4]){stroke->last[i], cut[i], cut[i + 1], stroke->last[i + 1]},
                        (Color[4]){stroke->last_colors[i], colors[i], colors[i + 1],
                                   stroke->last_colors[i + 1]},
                        stroke->brush->blend);
    for (int i = 0; i < 4; i++) {
        stroke->last[i] = cut[i];
        stroke->last_colors[i] = colors[i];
    }
    stroke->started = true;
}

static void stroke_end(Stroke *stroke, Point at, Point normal, bool first)
{
    double fringe = fringe_of(stroke->brush);
    Point ahead = {-normal.y * fringe, normal.x * fringe};
    stroke_to(stroke, (Point){at.x - ahead.x, at.y - ahead.y}, normal, !first);
    stroke_to(stroke, (Point){at.x + ahead.x, at.y + ahead.y}, normal, first);
}

void mesh_outline(const Brush *brush, Path path, float width)
{
    Stroke stroke = {.brush = brush, .band = band_of(brush, width)};
    size_t last = path.open ? path.count - 1 : path.count;
    Point before = path.open ? (Point){0} : normal_after(path, path.count - 1);
    for (size_t i = 0; i <= last; i++) {
        Point at = {path.points[i % path.count].x, path.points[i % path.count].y};
        Point after = path.open && i == last ? before : normal_after(path, i % path.count);
        if (path.open && (i == 0 || i == last)) {
            stroke_end(&stroke, at, after, i == 0);
        } else if (straightness(before, after) >= SHARPEST_MITRE) {
            stroke_to(&stroke, at, mitre(before, after), 1);
        } else {
            if (i > 0) stroke_to(&stroke, at, before, 1);
            stroke_to(&stroke, at, after, 1);
        }
        before = after;
    }
}

void mesh_polygon(const Brush *brush, Path path, const uint16_t *triangles)
{
    Vec2 inner[MOST_POLYGON_POINTS], outer[MOST_POLYGON_POINTS];
    double fringe = copysign(fringe_of(brush), polygon_area(path.points, path.count));
    Point before = normal_after(path, path.count - 1);
    for (size_t i = 0; i < path.count; i++) {
        Point after = normal_after(path, i), out = mitre(before, after);
        Vec2 at = path.points[i];
        inner[i] = placed(brush, at.x - out.x * fringe, at.y - out.y * fringe);
        outer[i] = placed(brush, at.x + out.x * fringe, at.y + out.y * fringe);
        before = after;
    }
    const Color colors[4] = {brush->color, brush->color, brush->color, brush->color};
    for (size_t i = 0; i + 2 < path.count; i++, triangles += 3)
        screen_fill(brush->screen,
                    (Vec2[4]){inner[triangles[0]], inner[triangles[1]], inner[triangles[2]],
                              inner[triangles[2]]},
                    colors, brush->blend);
    if (!brush->hard_edges)
        join_rings(brush, outer, inner, path.count, faded(brush->color, 0), brush->color);
}
