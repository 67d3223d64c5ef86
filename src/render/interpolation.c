#include "render/interpolation.h"

#define LARGEST_SMOOTH_TURN 60.0F // Degrees in one update. More is a sprite facing another way.
#define LARGEST_SMOOTH_GROWTH 2.0F

void history_free(History *history)
{
    for (size_t layer = 0; layer < COUNT_OF(history->layers); layer++) {
        ARRAY_FREE(history->layers[layer].past);
        ARRAY_FREE(history->layers[layer].matches);
    }
    map_free(&history->unmatched, NULL);
}

// The odd multiplier spreads the component over all the bits, so a clash is as good as impossible.
static uint64_t source_of(const DrawRequest *request)
{
    uint64_t component = request->owner.component * UINT64_C(0x9e3779b97f4a7c15);
    if (request->kind == DRAW_SPRITE) return component ^ (uintptr_t)request->sprite.image;

    return component ^ (uintptr_t)request->custom.methods;
}

static bool can_move(const DrawRequest *request)
{
    return request->kind == DRAW_SPRITE || request->kind == DRAW_CUSTOM;
}

static PastSprite past_of(const DrawRequest *request)
{
    PastSprite past = {.position = request->position, .source = source_of(request)};
    if (request->kind == DRAW_CUSTOM) past.degrees = request->custom.degrees;
    if (request->kind == DRAW_SPRITE) {
        past.scale = request->sprite.scale;
        past.degrees = request->sprite.degrees;
    }
    return past;
}

void history_forget(History *history)
{
    for (size_t layer = 0; layer < COUNT_OF(history->layers); layer++)
        history->layers[layer].past.count = 0;
    history->has_camera = history->matched = false;
}

void history_record(History *history, const DrawQueue *queue, const Camera *camera)
{
    history_forget(history);
    history->camera = *camera;
    history->has_camera = true;
    for (size_t layer = 0; layer < COUNT_OF(history->layers); layer++) {
        const DrawLayer *requests = &queue->layers[layer];
        for (size_t i = 0; i < requests->requests.count; i++) {
            const DrawRequest *request = &requests->requests.items[i];
            if (can_move(request)) ARRAY_PUSH(history->layers[layer].past, past_of(request));
        }
    }
}

static void match_layer(Map *unmatched, LayerHistory *layer, const DrawLayer *requests)
{
    map_clear(unmatched);
    for (size_t i = layer->past.count; i-- > 0;) {
        PastSprite *past = &layer->past.items[i];
        past->next = map_get_id(unmatched, past->source);
        map_put_id(unmatched, past->source, past);
    }
    layer->matches.count = 0;
    for (size_t i = 0; i < requests->requests.count; i++) {
        const DrawRequest *request = &requests->requests.items[i];
        const PastSprite *past =
            can_move(request) ? map_get_id(unmatched, source_of(request)) : NULL;
        ARRAY_PUSH(layer->matches, past);
        if (past && past->next)
            map_put_id(unmatched, past->source, past->next);
        else if (past)
            map_remove_id(unmatched, past->source);
    }
}

void history_match(History *history, const DrawQueue *queue)
{
    for (size_t layer = 0; layer < COUNT_OF(history->layers) && !history->matched; layer++)
        match_layer(&history->unmatched, &history->layers[layer], &queue->layers[layer]);
    history->matched = true;
}

// Written from `now`, so that what stands still, or a fraction of 1, gives exactly that.
static float blend(float before, float now, float fraction)
{
    return now + (before - now) * (1 - fraction);
}

static Vec2 blend_points(Vec2 before, Vec2 now, float fraction)
{
    return (Vec2){blend(before.x, now.x, fraction), blend(before.y, now.y, fraction)};
}

static float blend_angles(float before, float now, float fraction)
{
    float turn = remainderf(now - before, 360);
    return fabsf(turn) <= LARGEST_SMOOTH_TURN ? blend(now - turn, now, fraction) : now;
}

// A change of sign is a flip, which must not pass through nothing.
static float blend_scales(float before, float now, float fraction)
{
    float growth = now / before;
    bool smooth = growth <= LARGEST_SMOOTH_GROWTH && growth >= 1 / LARGEST_SMOOTH_GROWTH;
    return smooth ? blend(before, now, fraction) : now;
}

static bool is_near(Vec2 a, Vec2 b, float distance)
{
    return vec2_length((Vec2){a.x - b.x, a.y - b.y}) <= distance;
}

Camera history_camera(const History *history, Camera camera, float fraction, float jump)
{
    return history->has_camera ? camera_between(&history->camera, camera, fraction, jump) : camera;
}

Camera camera_between(const Camera *before, Camera camera, float fraction, float jump)
{
    if (!is_near(before->position, camera.position, jump / (camera.zoom * camera.pixels_per_unit)))
        return camera;
    return (Camera){
        .position = blend_points(before->position, camera.position, fraction),
        .zoom = blend_scales(before->zoom, camera.zoom, fraction),
        .rotation = blend_angles(before->rotation, camera.rotation, fraction),
        .shake = blend_points(before->shake, camera.shake, fraction),
        .pixels_per_unit = camera.pixels_per_unit,
    };
}

DrawRequest history_sprite(const History *history, const DrawQueue *queue, Layer layer,
                           size_t index, float fraction, float jump)
{
    DrawRequest request = queue->layers[layer].requests.items[index];
    const PastSprite *past = history->layers[layer].matches.items[index];
    if (!past || !is_near(past->position, request.position, jump)) return request;
    request.position = blend_points(past->position, request.position, fraction);
    if (request.kind == DRAW_CUSTOM)
        request.custom.degrees = blend_angles(past->degrees, request.custom.degrees, fraction);
    if (request.kind != DRAW_SPRITE) return request;
    SpriteDraw *sprite = &request.sprite;
    sprite->degrees = blend_angles(past->degrees, sprite->degrees, fraction);
    sprite->scale = (Vec2){blend_scales(past->scale.x, sprite->scale.x, fraction),
                           blend_scales(past->scale.y, sprite->scale.y, fraction)};
    return request;
}
