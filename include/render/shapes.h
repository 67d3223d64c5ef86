// Lines, rectangles, circles, polygons and nine-slices, as draw requests.
//
// Each function takes a request that gives the position, colour, order and owner. A shape's
// coordinates are relative to that position and in the layer's units, and must be finite. They fail
// when the frame is over its limits.
#pragma once

#include "render/draw_queue.h"

enum { MOST_POLYGON_POINTS = 1024 };

// Zeroed, it is filled, with smooth edges.
typedef struct {
    float outline; // Its width, or 0 to fill. Inside a box's edge; astride a polygon's.
    float degrees; // About the request's position.
    Vec2 lag;      // 1 - parallax: how far it moves with the camera.
    Blend blend;
    bool hard_edges;
} ShapeStyle;

// `radius` rounds the corners.
bool shapes_add_rect(DrawQueue *queue, Layer layer, DrawRequest request, Rect rect, float radius,
                     ShapeStyle style, Error *error);
bool shapes_add_circle(DrawQueue *queue, Layer layer, DrawRequest request, float radius,
                       ShapeStyle style, Error *error);

typedef enum { CAP_FLAT, CAP_SQUARE, CAP_ROUND } LineCap;

// From the request's position. The style's `outline` is the line's width.
bool shapes_add_line(DrawQueue *queue, Layer layer, DrawRequest request, Vec2 to, LineCap cap,
                     ShapeStyle style, Error *error);

typedef struct {
    const Vec2 *points; // Up to MOST_POLYGON_POINTS, going round either way.
    size_t count;
    bool open; // An outline does not return to the first point.
} Path;

// It may be concave. Also fails for a filled one whose edges cross.
bool shapes_add_polygon(DrawQueue *queue, Layer layer, DrawRequest request, Path path,
                        ShapeStyle style, Error *error);

// An image stretched over a rectangle, but for its borders, which keep their thickness.
typedef struct {
    const Image *image;
    Region region; // The image's own, or from image_part.
    Rect rect;
    int left, top, right, bottom; // In texels; they must fit in the region. All 0 just stretches.
    float texel_size;             // Of the borders, in the layer's units.
} NineSlice;

bool shapes_add_nine_slice(DrawQueue *queue, Layer layer, DrawRequest request,
                           const NineSlice *slice, ShapeStyle style, Error *error);
