// Which sprites have changed, and taking their snapshots.
#include "sprite_parts.h"
#include "world/callbacks.h"

Sprites *sprites_of(lua_State *L)
{
    Game *game = game_of(L);
    if (!game->sprites) game->sprites = mem_alloc(sizeof *game->sprites);
    return game->sprites;
}

void sprites_destroy(Sprites *sprites)
{
    if (!sprites) return;
    sprite_index_free(&sprites->index);
    sprite_images_free(sprites);
    ARRAY_FREE(sprites->windows);
    ARRAY_FREE(sprites->new_windows);
    ARRAY_FREE(sprites->found);
    ARRAY_FREE(sprites->in_order);
    ARRAY_FREE(sprites->order);
    ARRAY_FREE(sprites->sort_scratch);
    ARRAY_FREE(sprites->later_requests);
    free(sprites);
}

static void set_listed(List *list, Link *link, bool *listed, bool wanted)
{
    if (wanted && !*listed) list_append(list, link);
    if (!wanted && *listed) list_remove(list, link);
    *listed = wanted;
}

void sprite_changed(SpriteRenderer *sprite)
{
    if (sprite->sprites)
        set_listed(&sprite->sprites->changed, &sprite->in_changed, &sprite->changed, true);
}

void sprites_attach(lua_State *L, SpriteRenderer *sprite)
{
    sprite->sprites = sprites_of(L);
    sprite_changed(sprite);
}

void sprites_detach(SpriteRenderer *sprite)
{
    Sprites *sprites = sprite->sprites;
    if (!sprites) return;
    set_listed(&sprites->changed, &sprite->in_changed, &sprite->changed, false);
    set_listed(&sprites->polled, &sprite->in_polled, &sprite->polled, false);
    sprite_index_remove(sprite);
    sprite->sprites = NULL;
}

static int raise_error(lua_State *L)
{
    script_raise(L, lua_touserdata(L, 1));
}

void sprite_report(lua_State *L, const SpriteRenderer *sprite, const Error *error)
{
    lua_pushcfunction(L, raise_error);
    lua_pushlightuserdata(L, (void *)error);
    callbacks_call_as(L, (Caller){.component = sprite->native.component, .callback = "<draw>"}, 1);
}

// Between two updates a sprite is drawn on its way from one place to the next, so it has to be in
// the queue from a step before it comes into view until a step after it has left.
static void allow_for_motion(const Game *game, SpriteRenderer *sprite, Point centre)
{
    if (!game->config->interpolate || !sprite->group) return;
    Size size = game->config->resolution;
    double longest = (double)MAX(size.width, size.height) / game->config->pixels_per_unit /
                     game->renderer.camera.zoom;
    Point step = {fabs(centre.x - sprite->entry.position.x),
                  fabs(centre.y - sprite->entry.position.y)};
    if (step.x + step.y > longest) return; // A teleport.
    sprite->reach = (Point){sprite->reach.x + step.x, sprite->reach.y + step.y};
}

static void take_snapshot(lua_State *L, Sprites *sprites, SpriteRenderer *sprite)
{
    const Game *game = game_of(L);
    Actor *actor = sprite->native.component->actor;
    Anchor anchor = anchor_of(L, actor);
    actor->watched = true;
    sprite->pose = anchor.pose;
    set_listed(&sprites->polled, &sprite->in_polled, &sprite->polled, !anchor.reports_moves);

    Error error;
    bool fits = sprite_check_region(sprite, &error);
    sprite->look = fits ? sprite_look(sprite, &anchor) : (SpriteLook){0};
    if (sprite->look.image) {
        Point centre;
        sprite_look_box(&sprite->look, game->config->pixels_per_unit, &centre, &sprite->reach);
        allow_for_motion(game, sprite, centre);
        sprite_index_place(&sprites->index, sprite, centre);
    } else {
        sprite_index_remove(sprite);
    }
    if (!fits) sprite_report(L, sprite, &error);
}

static void notice_disturbed_actors(World *world)
{
    for (size_t i = 0; i < world->disturbed.count; i++) {
        const Actor *actor = pool_get(&world->actors, world->disturbed.items[i]);
        for (const Component *each = actor ? actor->components : NULL; each; each = each->next)
            if (each->type->native == &SPRITE_RENDERER_TYPE) sprite_changed(each->instance);
    }
    world->disturbed.count = 0;
}

static void poll(lua_State *L, const Sprites *sprites)
{
    for (Link *link = sprites->polled.first; link; link = link->next) {
        SpriteRenderer *sprite = LIST_ITEM(link, SpriteRenderer, in_polled);
        if (sprite->changed) continue;
        Anchor anchor = anchor_of(L, sprite->native.component->actor);
        if (anchor.reports_moves || anchor.pose.position.x != sprite->pose.position.x ||
            anchor.pose.position.y != sprite->pose.position.y ||
            anchor.pose.rotation != sprite->pose.rotation)
            sprite_changed(sprite);
    }
}

void sprites_take_snapshots(lua_State *L, Sprites *sprites)
{
    sprite_images_review(L, sprites);
    notice_disturbed_actors(world_of(L));
    poll(L, sprites);
    for (Link *link = sprites->changed.first, *next; link; link = next) {
        next = link->next;
        SpriteRenderer *sprite = LIST_ITEM(link, SpriteRenderer, in_changed);
        // It is first shown in the frame in which it starts, once scripts have set it up.
        if (!sprite->native.component->started) continue;
        set_listed(&sprites->changed, &sprite->in_changed, &sprite->changed, false);
        take_snapshot(L, sprites, sprite);
    }
}
