#include "atlas.h"

#include <SDL.h>
#include <stb_rect_pack.h>

typedef struct AtlasPage {
    Texture *texture;
    ARRAY(SDL_Rect) taken; // Each picture with its border.
    int taken_texels;
    bool has_holes; // The packer knows nothing of them, so it is used only until the first.
    stbrp_context packer;
    stbrp_node nodes[];
} AtlasPage;

static Texture *create_texture(Atlas *atlas, Size size)
{
    atlas->texels += (size_t)size.width * (size_t)size.height;
    return texture_create(atlas->screen, size);
}

static void add_page(Atlas *atlas)
{
    int side = atlas->page_side;
    AtlasPage *page = mem_alloc(sizeof *page + (size_t)side * sizeof *page->nodes);
    page->texture = create_texture(atlas, (Size){side, side});
    stbrp_init_target(&page->packer, side, side, page->nodes, side);
    ARRAY_PUSH(atlas->pages, page);
}

static void free_page(AtlasPage *page)
{
    texture_destroy(page->texture);
    ARRAY_FREE(page->taken);
    free(page);
}

static int compare_lefts(const void *a, const void *b)
{
    return COMPARE(((const SDL_Rect *)a)->x, ((const SDL_Rect *)b)->x);
}

// Moves `place` right until it overlaps nothing. `taken` must be sorted from left to right.
static bool slide_to_gap(const AtlasPage *page, int side, SDL_Rect *place)
{
    for (size_t i = 0; i < page->taken.count && place->x + place->w <= side; i++) {
        const SDL_Rect *other = &page->taken.items[i];
        if (other->x >= place->x + place->w) break;
        if (other->y < place->y + place->h && place->y < other->y + other->h)
            place->x = MAX(place->x, other->x + other->w);
    }
    return place->x + place->w <= side;
}

// Finds room if there is any. A picture that fits somewhere can be pushed up until it meets the top
// or another picture, so only those rows need trying.
static bool find_hole(AtlasPage *page, int side, SDL_Rect *place)
{
    ARRAY_SORT(page->taken, compare_lefts);
    bool *worth_trying = mem_alloc(((size_t)side + 1) * sizeof *worth_trying);
    worth_trying[0] = true;
    for (size_t i = 0; i < page->taken.count; i++)
        worth_trying[page->taken.items[i].y + page->taken.items[i].h] = true;
    bool found = false;
    for (int y = 0; y + place->h <= side && !found; y++) {
        *place = (SDL_Rect){0, y, place->w, place->h};
        found = worth_trying[y] && slide_to_gap(page, side, place);
    }
    free(worth_trying);
    return found;
}

// Sets the corner of `place`, if the page has room for its size.
static bool take_room(AtlasPage *page, int side, SDL_Rect *place)
{
    if (place->w * place->h > side * side - page->taken_texels) return false;
    if (page->has_holes) {
        if (!find_hole(page, side, place)) return false;
    } else {
        stbrp_rect packed = {.w = place->w, .h = place->h};
        if (!stbrp_pack_rects(&page->packer, &packed, 1)) return false;
        place->x = packed.x;
        place->y = packed.y;
    }
    ARRAY_PUSH(page->taken, *place);
    page->taken_texels += place->w * place->h;
    return true;
}

static void give_room_back(AtlasPage *page, int x, int y)
{
    SDL_Rect *place = page->taken.items;
    while (place->x != x || place->y != y)
        place++;
    page->taken_texels -= place->w * place->h;
    *place = page->taken.items[--page->taken.count];
    page->has_holes = true;
    texture_cancel_write(page->texture, x, y);
}

Region atlas_add(Atlas *atlas, SDL_Surface *pixels)
{
    return atlas_add_texels(atlas, texels_of_surface(pixels));
}

Region atlas_add_texels(Atlas *atlas, Texels texels)
{
    Region region = {.w = texels.size.width, .h = texels.size.height};
    texels.bordered = MAX(region.w, region.h) + 2 <= atlas->page_side &&
                      region.w * region.h <= atlas->page_side * atlas->page_side / 4;
    if (!texels.bordered) {
        region.texture = create_texture(atlas, texels.size);
        ARRAY_PUSH(atlas->loners, region.texture);
        texture_write(region.texture, texels);
        return region;
    }

    SDL_Rect place = {.w = region.w + 2, .h = region.h + 2};
    for (size_t i = 0; !region.texture; i++) {
        if (i == atlas->pages.count) add_page(atlas);
        AtlasPage *page = atlas->pages.items[i];
        if (take_room(page, atlas->page_side, &place)) region.texture = page->texture;
    }
    texels.x = place.x;
    texels.y = place.y;
    texture_write(region.texture, texels);
    region.x = place.x + 1;
    region.y = place.y + 1;
    return region;
}

void atlas_remove(Atlas *atlas, Region region)
{
    for (size_t i = 0; i < atlas->pages.count; i++) {
        AtlasPage *page = atlas->pages.items[i];
        if (page->texture != region.texture) continue;
        give_room_back(page, region.x - 1, region.y - 1);
        if (page->taken.count) return;
        free_page(page);
        atlas->pages.items[i] = atlas->pages.items[--atlas->pages.count];
        atlas->texels -= (size_t)atlas->page_side * (size_t)atlas->page_side;
        return;
    }
    Texture **loner = atlas->loners.items;
    while (*loner != region.texture)
        loner++;
    *loner = atlas->loners.items[--atlas->loners.count];
    atlas->texels -= (size_t)region.w * (size_t)region.h;
    texture_destroy(region.texture);
}

void atlas_clear(Atlas *atlas)
{
    for (size_t i = 0; i < atlas->pages.count; i++)
        free_page(atlas->pages.items[i]);
    for (size_t i = 0; i < atlas->loners.count; i++)
        texture_destroy(atlas->loners.items[i]);
    ARRAY_FREE(atlas->pages);
    ARRAY_FREE(atlas->loners);
    atlas->texels = 0;
}
