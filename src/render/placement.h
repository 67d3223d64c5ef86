// Where a request lands on the screen.
//
// Classic games were drawn with each rectangle cut to whole pixels before zoom, in single
// precision. The arithmetic here keeps that order, so that they land on the same pixels.
#pragma once

#include "render/renderer.h"

View view_of_layer(const Config *config, const Camera *camera, Layer layer);

// For a layer with no camera.
Vec2 place_point(const View *view, Vec2 position);

// These fill `quad`, and return whether it overlaps or touches the view. A quad that is not finite
// never does.
bool place_sprite(const View *view, const SpriteDraw *sprite, Vec2 position, Color color,
                  Quad *quad);
bool place_pixel(const View *view, Vec2 position, Color color, Quad *quad);
