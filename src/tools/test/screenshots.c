// Test.Screenshot, and the files in tests/screenshots/.
#include <inttypes.h>
#include <string.h>

#include "pictures.h"
#include "platform/atomic_file.h"
#include "script/options.h"
#include "trial.h"

typedef struct {
    int32_t tolerance, max_pixels;
} Leeway;

static const OptionField OPTIONS[] = {
    {"tolerance", OPTION_INT, offsetof(Leeway, tolerance), NULL},
    {"max_pixels", OPTION_INT, offsetof(Leeway, max_pixels), NULL},
    {0},
};

enum { DEFAULT_TOLERANCE = 2 };

// One comparison. It owns all that it points to.
typedef struct {
    char *stored_in_game;
    char *stored_path, *actual_path, *difference_path;
    char *scratch_path; // In the trial's folder.
    Bytes actual;
} Shot;

static bool name_files(Shot *shot, const TrialPlan *plan, const char *name, Error *error)
{
    char *tidy = path_normalize(name);
    if (!tidy || !*tidy) {
        free(tidy);
        return error_set(error, "'%.100s' names no file inside tests/screenshots/", name);
    }
    if (string_ends_with_folded(tidy, ".png")) tidy[strlen(tidy) - strlen(".png")] = '\0';
    shot->stored_in_game = string_format("tests/screenshots/%s.png", tidy);
    free(tidy);
    shot->stored_path = vfs_shown_path(plan->vfs, shot->stored_in_game);
    int stem = (int)(strlen(shot->stored_path) - strlen(".png"));
    shot->actual_path = string_format("%.*s.actual.png", stem, shot->stored_path);
    shot->difference_path = string_format("%.*s.diff.png", stem, shot->stored_path);
    shot->scratch_path = string_format("%s/picture.png", plan->folder);
    return vfs_is_trusted(plan->vfs) || path_is_inside(shot->stored_path, vfs_root(plan->vfs)) ||
           error_set(error, "%s leads out of the game's folder", shot->stored_path);
}

static bool capture(Shot *shot, Renderer *renderer, Error *error)
{
    renderer_draw(renderer, TARGET_CAPTURE);
    return screen_save_capture(renderer->screen, shot->scratch_path, error) &&
           file_read(shot->scratch_path, &shot->actual, error);
}

static bool copy_file(const char *from, const char *to, Error *error)
{
    Bytes bytes = {0};
    bool copied =
        file_read(from, &bytes, error) && file_write_atomically(to, bytes.data, bytes.size, error);
    free(bytes.data);
    return copied;
}

static void describe(const Shot *shot, PictureDifference difference, Error *complaint)
{
    error_set(complaint,
              "the picture differs from %s in %" PRId64 " pixel%s, by up to %d, between %d, %d and "
              "%d, %d",
              shot->stored_path, difference.count, difference.count == 1 ? "" : "s",
              difference.largest, difference.left, difference.top, difference.right,
              difference.bottom);
}

// If the pictures differ, a difference image is left beside the stored one.
static bool matches_stored(const Shot *shot, const TrialPlan *plan, Leeway leeway, Error *complaint)
{
    if (!vfs_is_file(plan->vfs, shot->stored_in_game))
        return error_set(complaint, "%s is missing", shot->stored_path);
    Bytes stored = {0};
    PictureDifference difference = {0};
    Error error;
    bool compared =
        vfs_read(plan->vfs, shot->stored_in_game, &stored, &error) &&
        pictures_compare(stored, shot->actual, plan->config->resolution, leeway.tolerance,
                         leeway.max_pixels, shot->scratch_path, &difference, &error);
    free(stored.data);
    if (!compared)
        return error_set(complaint, "cannot compare with %s: %s", shot->stored_path, error.message);
    if (difference.count <= leeway.max_pixels) return true;

    describe(shot, difference, complaint);
    if (!plan->settings->update && copy_file(shot->scratch_path, shot->difference_path, &error))
        error_append(complaint, "\n  %s shows where", shot->difference_path);
    return false;
}

static bool compare_or_store(const Shot *shot, const TrialPlan *plan, Leeway leeway,
                             Error *complaint)
{
    remove(shot->actual_path);
    remove(shot->difference_path);
    if (matches_stored(shot, plan, leeway, complaint)) return true;
    const Bytes *picture = &shot->actual;
    Error error;
    if (plan->settings->update) {
        if (!file_write_atomically(shot->stored_path, picture->data, picture->size, &error))
            return error_set(complaint, "cannot store %s: %s", shot->stored_path, error.message);
        plan->verdict->screenshots_stored++;
        return true;
    }
    if (!file_write_atomically(shot->actual_path, picture->data, picture->size, &error))
        return error_append(complaint, "\n  cannot write %s: %s", shot->actual_path, error.message);
    return error_append(complaint, "\n  if %s is right, --update stores it", shot->actual_path);
}

int test_screenshot(lua_State *L)
{
    const TrialPlan *plan = &trial_asserting(L)->plan;
    const char *name = luaL_checkstring(L, 1);
    Leeway leeway = {.tolerance = DEFAULT_TOLERANCE};
    arg_listed_options(L, 2, OPTIONS, &leeway);
    luaL_argcheck(L, leeway.tolerance >= 0 && leeway.max_pixels >= 0, 2,
                  "tolerance and max_pixels must not be negative");
    Game *game = game_of(L);
    if (game->frame == 0) luaL_error(L, "no frame has been drawn yet; call Test.Step first");
    if (L != trial_of(L)->thread) luaL_error(L, "only the test's own function can take a picture");

    Shot shot = {0};
    Error error;
    bool passed = name_files(&shot, plan, name, &error) &&
                  capture(&shot, &game->renderer, &error) &&
                  compare_or_store(&shot, plan, leeway, &error);
    free(shot.stored_in_game);
    free(shot.stored_path);
    free(shot.actual_path);
    free(shot.difference_path);
    free(shot.scratch_path);
    free(shot.actual.data);
    if (!passed) trial_fail(L, 0, "%s", error.message);
    return 0;
}
