// Room in an atlas is given back, and found again.
#include <SDL.h>

#include "../../src/render/atlas.h"
#include "harness.h"

enum { SIDE = 128, PAGE_TEXELS = SIDE * SIDE, BORDERS = 2 };

static int open_atlas(void **state)
{
    Error error;
    Atlas *atlas = mem_alloc(sizeof *atlas);
    *atlas = (Atlas){.screen = screen_open(NULL, (Size){8, 8}, false, &error), .page_side = SIDE};
    *state = atlas;
    return atlas->screen ? 0 : -1;
}

static int close_atlas(void **state)
{
    Atlas *atlas = *state;
    atlas_clear(atlas);
    screen_close(atlas->screen);
    free(atlas);
    return 0;
}

// The size is that with the border.
static Region add(Atlas *atlas, int width, int height)
{
    return atlas_add(atlas, SDL_CreateRGBSurfaceWithFormat(0, width - BORDERS, height - BORDERS, 32,
                                                           SDL_PIXELFORMAT_ARGB8888));
}

static void fill_with_tiles(Atlas *atlas, Region tiles[16])
{
    for (int i = 0; i < 16; i++)
        tiles[i] = add(atlas, SIDE / 4, SIDE / 4);
    assert_int_equal(atlas->texels, PAGE_TEXELS);
}

TEST(a_hole_in_a_full_page_is_used_again)
{
    Atlas *atlas = *state;
    Region tiles[16];
    fill_with_tiles(atlas, tiles);
    atlas_remove(atlas, tiles[5]);
    Region next = add(atlas, SIDE / 4, SIDE / 4);
    assert_ptr_equal(next.texture, tiles[5].texture);
    assert_int_equal(next.x, tiles[5].x);
    assert_int_equal(next.y, tiles[5].y);
    assert_ptr_not_equal(add(atlas, 3, 3).texture, next.texture);
}

TEST(holes_join_and_split)
{
    Atlas *atlas = *state;
    Region tiles[16];
    fill_with_tiles(atlas, tiles);
    for (int i = 0; i < 16; i++)
        if (tiles[i].x > SIDE / 2 && tiles[i].y > SIDE / 2) atlas_remove(atlas, tiles[i]);
    atlas_remove(atlas, add(atlas, SIDE / 2, SIDE / 2));
    for (int i = 0; i < 64; i++)
        add(atlas, SIDE / 16, SIDE / 16);
    assert_int_equal(atlas->texels, PAGE_TEXELS);
}

TEST(a_texture_goes_with_its_last_picture)
{
    Atlas *atlas = *state;
    Region first = add(atlas, 10, 10), second = add(atlas, 10, 10);
    Region loner = add(atlas, 300 + BORDERS, 5 + BORDERS);
    assert_int_equal(atlas->texels, PAGE_TEXELS + 300 * 5);
    atlas_remove(atlas, loner);
    atlas_remove(atlas, first);
    assert_int_equal(atlas->texels, PAGE_TEXELS);
    atlas_remove(atlas, second);
    assert_int_equal(atlas->texels, 0);
}

static SDL_Rect with_border(Region region)
{
    return (SDL_Rect){region.x - 1, region.y - 1, region.w + BORDERS, region.h + BORDERS};
}

// The pictures average 18 by 18, so 60 of them fill 1.2 pages.
TEST(endless_change_neither_overlaps_nor_grows)
{
    Atlas *atlas = *state;
    Region live[60] = {0};
    uint64_t seed = 1;
    for (int turn = 0; turn < 20000; turn++) {
        Region *slot = &live[random_below(&seed, COUNT_OF(live))];
        if (slot->texture) atlas_remove(atlas, *slot);
        int width = 3 + (int)random_below(&seed, 32);
        *slot = add(atlas, width, 3 + (int)random_below(&seed, 32));

        SDL_Rect added = with_border(*slot);
        assert_in_range(added.x, 0, SIDE - added.w);
        assert_in_range(added.y, 0, SIDE - added.h);
        for (const Region *other = live; other < live + COUNT_OF(live); other++) {
            SDL_Rect area = with_border(*other);
            assert_false(other != slot && other->texture == slot->texture &&
                         SDL_HasIntersection(&added, &area));
        }
        assert_in_range(atlas->texels, PAGE_TEXELS, 4 * PAGE_TEXELS);
    }
}

#define ATLAS_TEST(test) cmocka_unit_test_setup_teardown(test, open_atlas, close_atlas)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ATLAS_TEST(a_hole_in_a_full_page_is_used_again),
        ATLAS_TEST(holes_join_and_split),
        ATLAS_TEST(a_texture_goes_with_its_last_picture),
        ATLAS_TEST(endless_change_neither_overlaps_nor_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
