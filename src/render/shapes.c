#include "render/shapes.h"

#include <string.h>

#include "mesh.h"
#include "polygon.h"
#include "render/renderer.h"

typedef enum { SHAPE_RECT, SHAPE_CIRCLE, SHAPE_LINE, SHAPE_POLYGON, SHAPE_NINE_SLICE } ShapeKind;

// A request's data. A polygon's points follow it, and then its triangles if it is filled. A
// nine-slice's NineSlice follows it.
typedef struct {
    _Alignas(NineSlice) ShapeKind kind;
    ShapeStyle style;
    Rect rect; // The box itself, or around the shape.
    float radius;
    Vec2 to; // A line's other end, for the draw log.
    uint32_t count;
    bool open;
} Shape;

static Affine matrix_of(const View *view, const DrawRequest *request, const Shape *shape)
{
    View own = view_with_parallax(*view, (Vec2){1 - shape->style.lag.x, 1 - shape->style.lag.y});
    Point position = {request->position.x, request->position.y};
    return affine_multiply(view_matrix(&own),
                           affine_trs(position, request->custom.degrees, (Point){1, 1}));
}

// Where the three parts begin and end along one side. Borders with too little room share it.
static void slice_edges(float start, float length, float first, float last, float edges[4])
{
    float squeeze = first + last > length ? length / (first + last) : 1;
    edges[0] = start;
    edges[1] = start + first * squeeze;
    edges[2] = squeeze < 1 ? edges[1] : start + length - last;
    edges[3] = start + length;
}

static void draw_nine_slice(const Brush *brush, const NineSlice *slice)
{
    const Region *whole = &slice->region;
    const int us[4] = {0, slice->left, whole->w - slice->right, whole->w};
    const int vs[4] = {0, slice->top, whole->h - slice->bottom, whole->h};
    float xs[4], ys[4], texel = slice->texel_size;
    slice_edges(slice->rect.x, slice->rect.w, (float)slice->left * texel,
                (float)slice->right * texel, xs);
    slice_edges(slice->rect.y, slice->rect.h, (float)slice->top * texel,
                (float)slice->bottom * texel, ys);
    for (int cell = 0; cell < 9; cell++) {
        int x = cell % 3, y = cell / 3;
        Region part = {whole->texture,    whole->x + us[x],  whole->y + vs[y],
                       us[x + 1] - us[x], vs[y + 1] - vs[y], .crowded = true};
        if (part.w <= 0 || part.h <= 0) continue;
        Vec2 corners[4];
        for (int k = 0; k < 4; k++)
            corners[k] = point_to_vec2(affine_apply(
                brush->to_pixels, (Point){xs[x + (k == 1 || k == 2)], ys[y + (k >= 2)]}));
        screen_draw_corners(brush->screen, &part, corners, brush->color, brush->blend);
    }
}

static void draw(Renderer *renderer, const View *view, const DrawRequest *request, const void *data)
{
    const Shape *shape = data;
    Brush brush = {renderer->screen, matrix_of(view, request, shape), request->color,
                   shape->style.blend, shape->style.hard_edges};
    // With room for fringes, and for the mitres of an outline.
    float margin = 2 / (view->zoom * view->pixels_per_unit) + 2 * shape->style.outline;
    Rect rect = shape->rect;
    if (!view_touches(
            view, brush.to_pixels,
            (Rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin}))
        return;
    const void *rest = shape + 1;
    Path path = {rest, shape->count, shape->open};
    if (shape->kind == SHAPE_NINE_SLICE)
        draw_nine_slice(&brush, rest);
    else if (shape->kind != SHAPE_POLYGON && rect.w > 0 && rect.h > 0)
        mesh_box(&brush, rect, shape->radius, shape->style.outline);
    else if (shape->style.outline > 0 && path.count >= 2)
        mesh_outline(&brush, path, shape->style.outline);
    else if (path.count >= 3)
        mesh_polygon(&brush, path, (const void *)(path.points + path.count));
}

static bool in_view(Renderer *renderer, const View *view, const DrawRequest *request,
                    const void *data)
{
    (void)renderer;
    const Shape *shape = data;
    return view_touches(view, matrix_of(view, request, shape), shape->rect);
}

static void log_shape(Text *out, const DrawRequest *request, const void *data)
{
    static const char *const NAMES[] = {"rect", "circle", "line", "polygon", "nine_slice"};
    const Shape *shape = data;
    const Image *image = request->custom.asset;
    text_format(out, ",\"shape\":\"%s\"", NAMES[shape->kind]);
    if (image) draw_log_string(out, "image", image->name, strlen(image->name));
    if (shape->kind == SHAPE_RECT || shape->kind == SHAPE_NINE_SLICE) {
        draw_log_number(out, "w", shape->rect.w);
        draw_log_number(out, "h", shape->rect.h);
    }
    if (shape->kind == SHAPE_LINE) {
        draw_log_number(out, "to_x", shape->to.x);
        draw_log_number(out, "to_y", shape->to.y);
        draw_log_number(out, "width", shape->rect.h);
    } else if (shape->radius > 0) {
        draw_log_number(out, "radius", shape->radius);
    }
    if (shape->kind == SHAPE_POLYGON) draw_log_number(out, "points", (float)shape->count);
    if (shape->style.outline > 0) draw_log_number(out, "outline", shape->style.outline);
    if (shape->style.degrees != 0) draw_log_number(out, "rotation", shape->style.degrees);
    draw_log_blend(out, shape->style.blend);
}

static const DrawMethods METHODS = {.draw = draw, .in_view = in_view, .log = log_shape};

// `request.custom` may give an asset and a further turn. Returns the room that follows the shape.
static void *add(DrawQueue *queue, Layer layer, DrawRequest request, const Shape *shape,
                 size_t room, Error *error)
{
    request.custom.methods = &METHODS;
    request.custom.degrees += shape->style.degrees;
    Shape *added = draw_queue_add_custom(queue, layer, request, sizeof *shape + room, error);
    if (!added) return NULL;
    *added = *shape;
    return added + 1;
}

bool shapes_add_rect(DrawQueue *queue, Layer layer, DrawRequest request, Rect rect, float radius,
                     ShapeStyle style, Error *error)
{
    request.custom = (CustomDraw){0};
    Shape shape = {.kind = SHAPE_RECT, .style = style, .rect = rect, .radius = fmaxf(radius, 0)};
    return add(queue, layer, request, &shape, 0, error) != NULL;
}

bool shapes_add_circle(DrawQueue *queue, Layer layer, DrawRequest request, float radius,
                       ShapeStyle style, Error *error)
{
    request.custom = (CustomDraw){0};
    Shape shape = {.kind = SHAPE_CIRCLE,
                   .style = style,
                   .rect = {-radius, -radius, 2 * radius, 2 * radius},
                   .radius = radius};
    return add(queue, layer, request, &shape, 0, error) != NULL;
}

// A line is a box, turned.
bool shapes_add_line(DrawQueue *queue, Layer layer, DrawRequest request, Vec2 to, LineCap cap,
                     ShapeStyle style, Error *error)
{
    float half = style.outline / 2, beyond = cap == CAP_FLAT ? 0 : half;
    style.outline = 0;
    request.custom =
        (CustomDraw){.degrees = (float)(atan2((double)to.y, to.x) / RADIANS_PER_DEGREE)};
    Shape shape = {.kind = SHAPE_LINE,
                   .style = style,
                   .rect = {-beyond, -half, hypotf(to.x, to.y) + 2 * beyond, 2 * half},
                   .radius = cap == CAP_ROUND ? half : 0,
                   .to = {request.position.x + to.x, request.position.y + to.y}};
    return add(queue, layer, request, &shape, 0, error) != NULL;
}

// Returns how many are left.
static size_t drop_repeats(Path path, Vec2 *kept)
{
    size_t count = 0;
    for (const Vec2 *point = path.points; point < path.points + path.count; point++)
        if (!count || point->x != kept[count - 1].x || point->y != kept[count - 1].y)
            kept[count++] = *point;
    bool closes = count > 1 && kept[0].x == kept[count - 1].x && kept[0].y == kept[count - 1].y;
    return count - (closes && !path.open);
}

static Rect bounds_of(const Vec2 *points, size_t count, float margin)
{
    Vec2 low = count ? points[0] : (Vec2){0}, high = low;
    for (size_t i = 1; i < count; i++) {
        low = (Vec2){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (Vec2){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    return (Rect){low.x - margin, low.y - margin, high.x - low.x + 2 * margin,
                  high.y - low.y + 2 * margin};
}

bool shapes_add_polygon(DrawQueue *queue, Layer layer, DrawRequest request, Path path,
                        ShapeStyle style, Error *error)
{
    bool filled = style.outline == 0;
    size_t edges[2];
    if (filled && polygon_find_crossing(path.points, path.count, edges))
        return error_set(error,
                         "a filled polygon cannot cross itself, but the edges from its points %zu "
                         "and %zu do",
                         edges[0] + 1, edges[1] + 1);
    path.open &= !filled;
    Vec2 points[MOST_POLYGON_POINTS];
    size_t count = drop_repeats(path, points);
    size_t triangles = filled && count >= 3 ? count - 2 : 0;
    request.custom = (CustomDraw){0};
    Shape shape = {.kind = SHAPE_POLYGON,
                   .style = style,
                   .rect = bounds_of(points, count, style.outline / 2),
                   .count = (uint32_t)count,
                   .open = path.open};
    Vec2 *room = add(queue, layer, request, &shape,
                     count * sizeof *points + triangles * 3 * sizeof(uint16_t), error);
    if (!room) return false;
    memcpy(room, points, count * sizeof *points);
    if (triangles) polygon_triangulate(points, count, (void *)(room + count));
    return true;
}

bool shapes_add_nine_slice(DrawQueue *queue, Layer layer, DrawRequest request,
                           const NineSlice *slice, ShapeStyle style, Error *error)
{
    request.custom = (CustomDraw){.asset = slice->image};
    Shape shape = {.kind = SHAPE_NINE_SLICE, .style = style, .rect = slice->rect};
    NineSlice *room = add(queue, layer, request, &shape, sizeof *slice, error);
    if (room) *room = *slice;
    return room != NULL;
}
