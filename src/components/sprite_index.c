// Finds the sprites in a view. A quadtree holds only points, so a search has to be widened by the
// size of the largest sprite and by the spread of their parallaxes. Sprites are therefore kept in
// groups that are alike in both, and one huge backdrop does not widen the search for all.
#include "sprite_parts.h"

enum { PARALLAX_STEPS = 8, DOUBLINGS_PER_GROUP = 2 };

typedef struct {
    double low, high;
} Range;

typedef struct SpriteGroup {
    uint64_t kind;
    Quadtree tree;
    size_t count;
    // These cover every member that it has had.
    Point reach;
    Range parallax_x, parallax_y;
} SpriteGroup;

static uint64_t kind_of(const SpriteRenderer *sprite)
{
    int doublings;
    frexp(fmax(sprite->reach.x, sprite->reach.y), &doublings);
    uint64_t size = (uint64_t)(doublings + 2048) / DOUBLINGS_PER_GROUP;
    uint64_t x = (uint16_t)truncate_to_int(sprite->look.parallax.x * PARALLAX_STEPS);
    uint64_t y = (uint16_t)truncate_to_int(sprite->look.parallax.y * PARALLAX_STEPS);
    return size << 32 | x << 16 | y;
}

static SpriteGroup *group_of_kind(SpriteIndex *index, uint64_t kind)
{
    SpriteGroup *group = map_get_id(&index->groups_by_kind, kind);
    if (group) return group;
    group = mem_alloc(sizeof *group);
    group->kind = kind;
    map_put_id(&index->groups_by_kind, kind, group);
    ARRAY_PUSH(index->groups, group);
    return group;
}

static Range widened(Range range, double value, bool first)
{
    return first ? (Range){value, value} : (Range){MIN(range.low, value), MAX(range.high, value)};
}

void sprite_index_place(SpriteIndex *index, SpriteRenderer *sprite, Point centre)
{
    if (!point_fits_vec2(centre) || !point_fits_vec2(sprite->reach)) {
        sprite_index_remove(sprite);
        return;
    }
    uint64_t kind = kind_of(sprite);
    if (!sprite->group || sprite->group->kind != kind) {
        sprite_index_remove(sprite);
        sprite->group = group_of_kind(index, kind);
        sprite->group->count++;
    }
    SpriteGroup *group = sprite->group;
    group->reach =
        (Point){MAX(group->reach.x, sprite->reach.x), MAX(group->reach.y, sprite->reach.y)};
    group->parallax_x = widened(group->parallax_x, sprite->look.parallax.x, group->count == 1);
    group->parallax_y = widened(group->parallax_y, sprite->look.parallax.y, group->count == 1);
    quadtree_place(&group->tree, &sprite->entry, centre);
}

void sprite_index_remove(SpriteRenderer *sprite)
{
    if (!sprite->group) return;
    quadtree_remove(&sprite->entry);
    sprite->group->count--;
    sprite->group = NULL;
}

// Along one axis, where the centre of a sprite with such a parallax and reach can be seen.
static inline Range seen_range(Range view, double eye, double former_eye, Range parallax,
                               double reach)
{
    Range shift = widened((Range){0}, eye * parallax.low, true);
    shift = widened(shift, eye * parallax.high, false);
    shift = widened(shift, former_eye * parallax.low, false);
    shift = widened(shift, former_eye * parallax.high, false);
    return (Range){view.low + shift.low - reach, view.high + shift.high + reach};
}

typedef struct {
    Range x, y;
} Box;

static inline Box seen_box(const SpriteWindow *window, Range parallax_x, Range parallax_y,
                           Point reach)
{
    return (Box){seen_range((Range){window->low.x, window->high.x}, window->eye.x,
                            window->former_eye.x, parallax_x, reach.x),
                 seen_range((Range){window->low.y, window->high.y}, window->eye.y,
                            window->former_eye.y, parallax_y, reach.y)};
}

typedef struct {
    const SpriteWindow *window;
    uint64_t pass;
    SpriteList *found;
} Search;

static void consider(QuadtreeEntry *entry, void *context)
{
    const Search *search = context;
    SpriteRenderer *sprite = LIST_ITEM(entry, SpriteRenderer, entry);
    Vec2 parallax = sprite->look.parallax;
    Box box = seen_box(search->window, (Range){parallax.x, parallax.x},
                       (Range){parallax.y, parallax.y}, sprite->reach);
    Point at = entry->position;
    if (at.x < box.x.low || at.x > box.x.high || at.y < box.y.low || at.y > box.y.high ||
        sprite->seen_in_pass == search->pass)
        return;
    sprite->seen_in_pass = search->pass;
    ARRAY_PUSH(*search->found, sprite);
}

static void free_group(void *group)
{
    quadtree_free(&((SpriteGroup *)group)->tree);
    free(group);
}

void sprite_index_search(SpriteIndex *index, const SpriteWindow *window, uint64_t pass,
                         SpriteList *found)
{
    size_t kept = 0;
    for (size_t i = 0; i < index->groups.count; i++) {
        SpriteGroup *group = index->groups.items[i];
        if (group->count == 0) {
            map_remove_id(&index->groups_by_kind, group->kind);
            free_group(group);
            continue;
        }
        index->groups.items[kept++] = group;
        Box box = seen_box(window, group->parallax_x, group->parallax_y, group->reach);
        quadtree_search(&group->tree, (Point){box.x.low, box.y.low},
                        (Point){box.x.high, box.y.high}, consider, &(Search){window, pass, found});
    }
    index->groups.count = kept;
}

void sprite_index_free(SpriteIndex *index)
{
    map_free(&index->groups_by_kind, free_group);
    ARRAY_FREE(index->groups);
}
