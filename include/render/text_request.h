// Styled text as a draw request, in any layer. In the scene it is sharp at every zoom.
#pragma once

#include "render/draw_queue.h"
#include "render/text_layout.h"

// Copies the label. `request` gives the pivot's position, the colour, order, clip and owner. Fails
// when the frame is over its limits.
bool text_request_add(DrawQueue *queue, Layer layer, DrawRequest request, const Label *label,
                      const TextStyle *style, Vec2 parallax, Error *error);
