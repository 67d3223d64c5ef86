// Drawing between two updates, for a display that is faster than the game.
//
// A request has no identity from one update to the next, so a sprite is matched with the one that
// the same component drew of the same image, the first with the first and so on. One with no match,
// or that jumped, is drawn where it is now. A custom request goes by its methods in the same
// way. Nothing here is seen by scripts.
#pragma once

#include "base/map.h"
#include "render/camera.h"
#include "render/draw_queue.h"

typedef struct PastSprite {
    Vec2 position, scale;
    float degrees;
    uint64_t source;         // Its component and image.
    struct PastSprite *next; // Of that source.
} PastSprite;

typedef struct {
    ARRAY(PastSprite) past;
    ARRAY(const PastSprite *) matches; // For each of this update's requests, in call order.
} LayerHistory;

// Zeroed, it knows no past.
typedef struct {
    LayerHistory layers[LAYER_UI + 1];
    Camera camera;
    bool has_camera, matched;
    Map unmatched; // By source.
} History;

void history_free(History *history);

// Remembers an update's state, just before the next begins.
void history_record(History *history, const DrawQueue *queue, const Camera *camera);
// Forgets it, so that the next update is shown as a cut.
void history_forget(History *history);

// Call this before asking for the sprites of an update. Cheap to repeat.
void history_match(History *history, const DrawQueue *queue);

// `fraction` runs from 0, the update before, to 1, this one. `jump` is the distance, in the game's
// pixels, beyond which a move is a teleport.
Camera history_camera(const History *history, Camera camera, float fraction, float jump);
// The same for a camera whose past is kept elsewhere.
Camera camera_between(const Camera *before, Camera camera, float fraction, float jump);

// The same for the request at `index` in call order, with `jump` in the layer's own units.
DrawRequest history_sprite(const History *history, const DrawQueue *queue, Layer layer,
                           size_t index, float fraction, float jump);
