// From a sprite's properties and its actor's place to where its picture lies in the world.
#include "sprite_parts.h"

// Drawing cuts a sprite's corner, pivot and size to whole pixels, and its angle to whole degrees.
#define ROUNDING_PIXELS 2

bool sprite_check_region(const SpriteRenderer *sprite, Error *error)
{
    const SpriteImage *image = sprite->image;
    const SheetFrame *region = &sprite->region;
    if (!image || !sprite->has_region || sheet_frame_fits(region, image->width, image->height))
        return true;
    return error_set(error,
                     "SpriteRenderer.region {%d, %d, %d, %d} reaches outside the image '%s', "
                     "which is %dx%d",
                     region->x, region->y, region->w, region->h, image->name, image->width,
                     image->height);
}

static SheetFrame frame_of(const SpriteRenderer *sprite)
{
    if (sprite->has_region) return sprite->region;
    int w = sprite->image->width, h = sprite->image->height;
    return (SheetFrame){.w = w, .h = h, .full_w = w, .full_h = h};
}

// A request's pivot is a fraction of what is left after trimming. A request also flips within its
// own rectangle, so the pivot has to cross over for the sprite to mirror about it.
static float request_pivot(float pivot, int full, int start, int size, double scale)
{
    double pixels = (double)pivot * full - start;
    return (float)((scale < 0 ? size - pixels : pixels) / size);
}

static SpriteLook look_of_frame(const SpriteRenderer *sprite, const Anchor *anchor,
                                SheetFrame frame)
{
    Point position = affine_apply(anchor->matrix, (Point){sprite->offset.x, sprite->offset.y});
    Point scale = affine_scale(anchor->matrix, anchor->pose.rotation);
    scale.x *= sprite->flip_x ? -sprite->scale.x : sprite->scale.x;
    scale.y *= sprite->flip_y ? -sprite->scale.y : sprite->scale.y;
    if (frame.w == 0 || frame.h == 0 || !point_fits_vec2(position) || !point_fits_vec2(scale))
        return (SpriteLook){0};
    return (SpriteLook){
        .image = sprite->image,
        .frame = frame,
        .position = point_to_vec2(position),
        .scale = point_to_vec2(scale),
        .pivot = {request_pivot(sprite->pivot.x, frame.full_w, frame.left, frame.w, scale.x),
                  request_pivot(sprite->pivot.y, frame.full_h, frame.top, frame.h, scale.y)},
        .parallax = sprite->parallax,
        .degrees = (float)fmod(anchor->pose.rotation, 360),
    };
}

SpriteLook sprite_look(const SpriteRenderer *sprite, const Anchor *anchor)
{
    return sprite->image ? look_of_frame(sprite, anchor, frame_of(sprite)) : (SpriteLook){0};
}

// Maps the square from (0, 0) to (1, 1) onto the look.
static Affine square_to_world(const SpriteLook *look, double pixels_per_unit)
{
    Point size = {fabs((double)look->scale.x) * look->frame.w / pixels_per_unit,
                  fabs((double)look->scale.y) * look->frame.h / pixels_per_unit};
    Affine map = affine_trs((Point){look->position.x, look->position.y}, look->degrees, size);
    Point corner = affine_apply(map, (Point){-look->pivot.x, -look->pivot.y});
    map.tx = corner.x;
    map.ty = corner.y;
    return map;
}

void sprite_look_box(const SpriteLook *look, double pixels_per_unit, Point *centre, Point *reach)
{
    Affine map = square_to_world(look, pixels_per_unit);
    *centre = affine_apply(map, (Point){0.5, 0.5});
    Point half = {(fabs(map.a) + fabs(map.b)) / 2, (fabs(map.c) + fabs(map.d)) / 2};
    double arm =
        fabs(centre->x - look->position.x) + fabs(centre->y - look->position.y) + half.x + half.y;
    double cut_degrees = fabsf(look->degrees - truncf(look->degrees));
    double slack = ROUNDING_PIXELS / pixels_per_unit + arm * cut_degrees * RADIANS_PER_DEGREE;
    *reach = (Point){half.x + slack, half.y + slack};
}

bool sprite_world_corners(lua_State *L, const SpriteRenderer *sprite, Point corners[4])
{
    if (!sprite->native.component || !sprite->image) return false;
    Anchor anchor = anchor_of(L, sprite->native.component->actor);
    SheetFrame frame = frame_of(sprite);
    frame = (SheetFrame){
        .w = frame.full_w, .h = frame.full_h, .full_w = frame.full_w, .full_h = frame.full_h};
    SpriteLook look = look_of_frame(sprite, &anchor, frame);
    if (!look.image) return false;

    const Game *game = game_of(L);
    Affine map = square_to_world(&look, game->config->pixels_per_unit);
    Vec2 eye = camera_eye(&game->renderer.camera);
    map.tx += eye.x * (1.0 - look.parallax.x);
    map.ty += eye.y * (1.0 - look.parallax.y);
    static const Point SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(SQUARE); i++)
        corners[i] = affine_apply(map, SQUARE[i]);
    return true;
}
