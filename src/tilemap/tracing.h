// Merges solids that touch or overlap into the lines around them all, a window at a time.
//
// Each edge is cut where other solids meet it, and the pieces that have solid ground on their outer
// side are dropped. What is left is joined end to end, and straight runs become one segment.
#pragma once

#include "physics/terrain.h"
#include "solids.h"

#define TRACING_MARGIN 1.0 // The set must hold every solid that comes this near the window.

typedef struct Tracer Tracer;

Tracer *tracer_create(void);
void tracer_destroy(Tracer *tracer);

// Replaces `lines` with those in the window, which is a chunk's area. They are relative to its
// middle, and scaled. Windows that lie side by side give lines that go on from each other.
// Fails if the solids are piled up so that it would take very long.
bool tracer_run(Tracer *tracer, const SolidSet *set, Area window, Point scale, TerrainLines *lines);
