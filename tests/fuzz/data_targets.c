// Targets for the files that are read with no Lua state.
#include <math.h>
#include <string.h>

#include "../../src/render/image_file.h"
#include "assets/file_type.h"
#include "assets/sheet.h"
#include "audio/clip_check.h"
#include "base/json_audit.h"
#include "fuzz.h"
#include "input/actions.h"
#include "input/replay.h"

static bool parse(JsonFile *file, Bytes input, Error *error)
{
    return json_parse(file, "fuzzed", bytes_copy(input.data, input.size), error);
}

static bool verdict(bool accepted, const Error *error)
{
    if (!accepted) fuzz_require_message(error);
    return accepted;
}

// Each value has to start where the tree says that it does.
static void walk_json(const JsonFile *file, const cJSON *node)
{
    size_t offset = json_value_offset(node);
    REQUIRE(offset < file->text.size);
    char first = file->text.data[offset];
    REQUIRE(cJSON_IsObject(node) == (first == '{') && cJSON_IsArray(node) == (first == '['));
    REQUIRE(file->audit || cJSON_IsString(node) == (first == '"')); // A slip may be another quote.
    if (node->string) REQUIRE(json_name_offset(file, node) <= offset);
    int64_t integer;
    if (json_integer(file, node, &integer)) REQUIRE((double)integer == node->valuedouble);
    JSON_EACH (item, node)
        walk_json(file, item);
}

bool fuzz_json(Stage *stage, Bytes input)
{
    JsonFile plain = {0}, audited = {0};
    JsonAudit audit = {0};
    Error error;
    bool accepted = verdict(parse(&plain, input, &error), &error);
    if (accepted) walk_json(&plain, plain.root);

    // The checker's reading finds a fault exactly when the engine's does.
    bool mended = json_parse_audited(&audited, "fuzzed", bytes_copy(input.data, input.size),
                                     limits_default().json_depth, &audit, &error);
    REQUIRE(accepted == (mended && audit.slips.count == 0));
    if (mended) walk_json(&audited, audited.root);
    json_free(&audited);
    json_audit_free(&audit);
    json_free(&plain);
    (void)stage;
    return accepted;
}

// The input is read as game.config, as rendering.config, and as a clip's tempo.
bool fuzz_config(Stage *stage, Bytes input)
{
    Limits limits = *vfs_limits(stage->vfs);
    Config config = config_default();
    Error error;
    bool accepted = parse(&config.game, input, &error) && parse(&config.rendering, input, &error) &&
                    config_read_game(&config, stage->vfs, &error) &&
                    config_read_rendering(&config, &error);
    if (verdict(accepted, &error)) {
        REQUIRE(config.updates_per_second > 0 && config.pixels_per_unit > 0);
        REQUIRE(isfinite(config.zoom) && isfinite(config.gravity.x) && isfinite(config.gravity.y));
        REQUIRE(config.resolution.width > 0 && config.resolution.width <= LIMIT_IMAGE_SIDE);
        REQUIRE(config.resolution.height > 0 && config.resolution.height <= LIMIT_IMAGE_SIDE);
        char *saves = config_save_directory(&config, stage->vfs);
        REQUIRE(!saves || (!strstr(saves, "/../") && !string_ends_with_folded(saves, "/..")));
        free(saves);
        verdict(clip_check_tempo(&config.game, &error), &error);
    }
    config_free(&config);
    vfs_set_limits(stage->vfs, &limits);
    return accepted;
}

// The name under which a binding is saved has to lead back to it.
static void require_names(const KeyNames *keys, const Bindings *bindings)
{
    Bindings again = {0};
    Error error;
    for (int i = 0; i < bindings->count; i++)
        REQUIRE(bindings_add(&again, keys, binding_name(keys, bindings->items[i]).text, &error));
    REQUIRE(bindings_equal(bindings, &again));
}

bool fuzz_bindings(Stage *stage, Bytes input)
{
    fuzz_write_parts(stage, input,
                     (const char *[]){"game/input.config", "saves/input.bindings", 0});
    FileAccess files = {.vfs = stage->vfs, .save_directory = stage->saves};
    Input state = {0};
    Error error;
    bool accepted = verdict(actions_load(&state, &files, &stage->keys, &error), &error);
    for (size_t i = 0; accepted && i < state.actions->list.count; i++)
        require_names(&stage->keys, &state.actions->list.items[i].bindings);
    if (accepted) input_begin_update(&state);
    input_free(&state);
    return accepted;
}

bool fuzz_sheet(Stage *stage, Bytes input)
{
    static const double TIMES[] = {0, 0.05, 1, 77.7, 1e9};
    JsonFile file = {0};
    Sheet sheet = {0};
    Error error;
    bool accepted = parse(&file, input, &error) && sheet_parse(&sheet, &file, &error);
    json_free(&file);
    if (verdict(accepted, &error)) verdict(sheet_check_image(&sheet, 64, 64, &error), &error);
    for (int i = 0; i < sheet.clip_count; i++) {
        for (size_t t = 0; t < COUNT_OF(TIMES); t++) {
            ClipMoment moment = clip_moment(&sheet.clips[i], sheet.durations, TIMES[t]);
            REQUIRE(moment.frame >= 0 && moment.frame < sheet.frame_count && !isnan(moment.until));
        }
    }
    sheet_free(&sheet);
    (void)stage;
    return accepted;
}

static void require_inside(const char *path)
{
    char *tidy = path_normalize(path);
    REQUIRE(tidy && strcmp(tidy, path) == 0);
    free(tidy);
}

// Reads a replay, plays its events, and appends what the engine would write for it.
static bool rewrite_replay(const Stage *stage, Bytes text, Text *out)
{
    Replay replay = {0};
    Error error;
    bool accepted = verdict(replay_parse(&replay, "fuzzed", text, &stage->keys, &error), &error);
    if (accepted) {
        Input input = {0};
        for (size_t i = 0; i < MIN(replay.events.count, 8); i++) {
            replay_feed(&replay, replay.events.items[i].frame, &input);
            input_begin_update(&input);
        }
        input_free(&input);
        for (size_t i = 0; i < replay.saved_files.count; i++)
            require_inside(replay.saved_files.items[i].path);
        replay_write(&replay, &(ReplayWritten){0}, &stage->keys, out);
    }
    replay_free(&replay);
    return accepted;
}

bool fuzz_replay(Stage *stage, Bytes input)
{
    Text first = {0}, second = {0};
    bool accepted = rewrite_replay(stage, bytes_copy(input.data, input.size), &first);
    if (accepted) {
        REQUIRE(rewrite_replay(stage, bytes_copy(first.items, first.count), &second));
        REQUIRE(strcmp(text_string(&first), text_string(&second)) == 0);
    }
    ARRAY_FREE(first);
    ARRAY_FREE(second);
    return accepted;
}

// The decoders are not ours, so they are not run.
bool fuzz_image_header(Stage *stage, Bytes input)
{
    const char *description = file_type_describe(input);
    REQUIRE(!description || *description);
    ImageSize size = image_file_size(input);
    bool has_size = size.width > 0 && size.height > 0;
    REQUIRE(has_size || !image_file_can_wait(input));
    (void)stage;
    return has_size;
}
