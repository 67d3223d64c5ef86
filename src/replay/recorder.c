#include "replay/recorder.h"

#include <errno.h>
#include <string.h>

#include "replay/checksum.h"
#include "replay/saved_files.h"

static const char ENGINE_NAME[] = "Troupe " TROUPE_VERSION;

// After a failure the game goes on, and the file stays as a crash would have left it.
static void write_lines(Recorder *recorder)
{
    if (!recorder->file || recorder->failed) return;
    Text *lines = &recorder->lines;
    lines->count = 0;
    replay_write(&recorder->replay, &recorder->written, recorder->keys, lines);
    if (fwrite(text_string(lines), 1, lines->count, recorder->file) == lines->count) return;
    report_error(recorder->path, "the recording stops here: cannot write this file: %s",
                 strerror(errno));
    recorder->failed = true;
}

bool recorder_open(Recorder *recorder, const EngineOptions *options, bool seed_advances,
                   const char *path, Error *error)
{
    *recorder = (Recorder){.path = path};
    Replay *replay = &recorder->replay;
    *replay = (Replay){
        .has_seed = true,
        .seed_advances = seed_advances,
        .seed = options->seed,
        .scene = options->scene ? mem_copy_string(options->scene) : NULL,
        .has_clock = true,
        .start_time = options->clock.start_time,
        .utc_offset = options->clock.utc_offset,
        .is_recording = true,
        .engine = mem_copy_string(ENGINE_NAME),
        .physics = mem_copy_string(TROUPE_BOX2D_DESCRIPTION),
        .trusted = options->trusted,
        .checksum_method = CHECKSUM_METHOD,
    };
    fingerprint_take(&replay->game_files, options->vfs, path);
    if (options->save_directory)
        saved_files_gather(&replay->saved_files, options->save_directory, path);
    if (!path) return true;

    if (!(recorder->file = file_create(path, error))) return false;
    setvbuf(recorder->file, NULL, _IONBF, 0);
    key_names_init(recorder->keys = mem_alloc(sizeof *recorder->keys));
    write_lines(recorder);
    ARRAY_FREE(recorder->lines); // The header can be far larger than any frame.
    return true;
}

void recorder_begin_frame(Recorder *recorder, const Game *game)
{
    int64_t frame = recorder->replay.frame_count++;
    replay_add_waiting(&recorder->replay, frame, &game->input);
    replay_add_net(&recorder->replay, frame, &game->net->waiting);
    write_lines(recorder);
}

void recorder_take_listenings(Recorder *recorder, NetListenings *given)
{
    for (size_t i = 0; i < given->count; i++)
        ARRAY_PUSH(recorder->replay.listenings, given->items[i]);
    ARRAY_FREE(*given);
}

void recorder_end_frame(Recorder *recorder, uint64_t checksum)
{
    Replay *replay = &recorder->replay;
    ARRAY_PUSH(replay->checks, (ReplayCheck){replay->frame_count - 1, checksum});
}

bool recorder_close(Recorder *recorder, bool quit)
{
    recorder->replay.ending = quit ? REPLAY_QUIT : REPLAY_ENDED;
    write_lines(recorder);
    Error error;
    bool closed = !recorder->file || file_finish(recorder->file, recorder->path, &error);
    if (!closed && !recorder->failed) report(&error);
    bool whole = closed && !recorder->failed;

    if (recorder->keys) key_names_free(recorder->keys);
    free(recorder->keys);
    ARRAY_FREE(recorder->lines);
    replay_free(&recorder->replay);
    *recorder = (Recorder){0};
    return whole;
}

static void warn_of_version(const Replay *recording, const char *recorded, const char *current)
{
    if (recorded && strcmp(recorded, current) != 0)
        report_warning(recording->path,
                       "recorded with '%.100s' but this is '%s', so the replay may differ",
                       recorded, current);
}

static void warn_of_files(const Replay *recording, const Vfs *vfs)
{
    if (recording->game_files.count == 0) return;
    Fingerprint now;
    Text differences = {0};
    fingerprint_take(&now, vfs, recording->path);
    if (fingerprint_compare(&recording->game_files, &now, &differences))
        report_warning(recording->path,
                       "the game is not the one that was recorded, so the replay may differ: %s",
                       text_string(&differences));
    ARRAY_FREE(differences);
    fingerprint_free(&now);
}

void recording_warn_of_changes(const Replay *recording, const EngineOptions *options)
{
    warn_of_version(recording, recording->engine, ENGINE_NAME);
    warn_of_version(recording, recording->physics, TROUPE_BOX2D_DESCRIPTION);
    warn_of_files(recording, options->vfs);
    if (recording->trusted != options->trusted)
        report_warning(recording->path, "recorded %s --trust, so the replay may differ",
                       recording->trusted ? "with" : "without");
    if (recording->checks.count > 0 && recording->checksum_method != CHECKSUM_METHOD)
        report_warning(recording->path, "this engine works checksums out in another way, so it "
                                        "cannot tell whether the replay differs");
}
