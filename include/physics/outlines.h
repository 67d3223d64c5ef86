// The world as coloured lines, for a debug view.
#pragma once

#include "physics/physics.h"

typedef void OutlineSink(void *context, Vec2 from, Vec2 to, Color color);

// Passes on the shapes of the bodies in or near `view`, then every joint. Coordinates are metres.
void physics_outlines(const Physics *physics, Rect view, OutlineSink *sink, void *context);
