// Writing a replay file. replay_events.c writes the lines of input.
#include <inttypes.h>
#include <string.h>

#include "replay_line.h"

enum { LONGEST_PART = 256 }; // Bytes of a saved file on one line.

static void write_string_line(Text *out, const char *name, const char *bytes, size_t size)
{
    text_format(out, "%s ", name);
    line_write_string(out, bytes, size);
    ARRAY_PUSH(*out, '\n');
}

static void write_name(Text *out, const char *name, const char *value)
{
    if (value) write_string_line(out, name, value, strlen(value));
}

// A text file keeps its lines, so that it can be read in the recording.
static void write_saved_file(Text *out, const SavedFile *file)
{
    write_name(out, "save_file", file->path);
    for (size_t done = 0, size; done < file->contents.count; done += size) {
        const char *part = file->contents.items + done;
        size = MIN(file->contents.count - done, LONGEST_PART);
        const char *newline = memchr(part, '\n', size);
        if (newline) size = (size_t)(newline - part) + 1;
        write_string_line(out, "save_data", part, size);
    }
}

static void write_header(const Replay *replay, Text *out)
{
    text_format(out, "version %d\n%s", REPLAY_VERSION, replay->is_recording ? "recording\n" : "");
    write_name(out, "engine", replay->engine);
    write_name(out, "physics", replay->physics);
    if (replay->checksum_method)
        text_format(out, "checksums %" PRId64 "\n", replay->checksum_method);
    if (replay->trusted) text_format(out, "trusted\n");
    write_name(out, "scene", replay->scene);
    if (replay->has_seed)
        text_format(out, "%s %" PRId64 "\n", replay->seed_advances ? "first_seed" : "seed",
                    replay->seed);
    if (replay->has_clock)
        text_format(out, "clock %" PRId64 " %" PRId64 "\n", replay->start_time, replay->utc_offset);
    for (size_t i = 0; i < replay->game_files.count; i++) {
        text_format(out, "game_file %016" PRIx64, replay->game_files.items[i].hash);
        write_name(out, "", replay->game_files.items[i].path);
    }
    for (size_t i = 0; i < replay->saved_files.count; i++)
        write_saved_file(out, &replay->saved_files.items[i]);
}

static void write_events_to(const Replay *replay, int64_t frame, ReplayWritten *written,
                            const KeyNames *keys, Text *out)
{
    while (written->events < replay->events.count &&
           replay->events.items[written->events].frame <= frame)
        written->events += line_write_event(replay, written->events, keys, out);
}

void replay_write(const Replay *replay, ReplayWritten *written, const KeyNames *keys, Text *out)
{
    if (!written->header) write_header(replay, out);
    written->header = true;
    while (written->listenings < replay->listenings.count)
        line_write_listening(&replay->listenings.items[written->listenings++], out);
    while (written->checks < replay->checks.count) {
        ReplayCheck check = replay->checks.items[written->checks++];
        write_events_to(replay, check.frame, written, keys, out);
        text_format(out, "%" PRId64 " check %016" PRIx64 "\n", check.frame, check.checksum);
    }
    write_events_to(replay, INT64_MAX, written, keys, out);

    if (written->ending || replay->ending == REPLAY_UNFINISHED) return;
    written->ending = true;
    bool quit = replay->ending == REPLAY_QUIT;
    text_format(out, "%" PRId64 " %s\n", replay->frame_count - quit, quit ? "quit" : "end");
}
