// The last step of tracing: from loose pieces of outline to lines, with straight runs as one
// segment.
#pragma once

#include "physics/terrain.h"

typedef struct Piece {
    int64_t keys[4]; // Its ends, rounded.
    Point from, to;
    bool owned; // Else it only shows how the lines of the window go on.
    bool taken;
    struct Piece *next, *previous;
} Piece;

typedef ARRAY(Piece) Pieces;

// From the map's pixels to the lines' own coordinates.
typedef struct {
    Point origin, scale;
    double overhang; // How far a line is shown to go on past each of its ends, in pixels.
} LineSpace;

// Sorts and links the pieces, and appends the lines that the owned ones make.
void pieces_join(Pieces *pieces, const LineSpace *space, TerrainLines *lines);

static inline Point between(Point from, Point to)
{
    return (Point){to.x - from.x, to.y - from.y};
}

static inline Point along(Point from, Point way, double times)
{
    return (Point){from.x + way.x * times, from.y + way.y * times};
}

static inline double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}
