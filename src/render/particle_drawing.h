// Draws a particle system. A large one is placed by worker threads, a stretch ahead of the main
// thread, which turns the quads into vertices in order.
#pragma once

#include "placement.h"

void draw_particles(Renderer *renderer, const View *view, const ParticleDraw *particles);
