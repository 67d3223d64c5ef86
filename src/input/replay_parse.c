// Reading a replay file. replay_events.c reads the lines of input.
#include <string.h>

#include "platform/wall_clock.h"
#include "replay_line.h"

static bool read_version(ReplayLine *line, Replay *replay)
{
    (void)replay;
    int64_t version;
    if (!line_integer(line, "a version number", 1, INT64_MAX, &version)) return false;
    return version <= REPLAY_VERSION ||
           error_set(line->error, "this replay is of version %s; this engine reads up to %d",
                     line->word, REPLAY_VERSION);
}

static bool read_seed(ReplayLine *line, Replay *replay)
{
    replay->has_seed = true;
    replay->seed_advances = false;
    return line_integer(line, "a whole number", INT64_MIN, INT64_MAX, &replay->seed);
}

static bool read_first_seed(ReplayLine *line, Replay *replay)
{
    bool ok = read_seed(line, replay);
    replay->seed_advances = true;
    return ok;
}

static bool read_clock(ReplayLine *line, Replay *replay)
{
    replay->has_clock = true;
    return line_integer(line, "the seconds since 1970", 0, END_OF_YEAR_9999, &replay->start_time) &&
           line_integer(line, "the time zone, in seconds east of Greenwich", -LARGEST_UTC_OFFSET,
                        LARGEST_UTC_OFFSET, &replay->utc_offset);
}

// Replaces `*name`, also if it fails.
static bool read_name(ReplayLine *line, const char *what, char **name)
{
    Text text = {0};
    bool ok = line_string(line, what, &text);
    free(*name);
    *name = text_take(&text).data;
    return ok;
}

static bool read_scene(ReplayLine *line, Replay *replay)
{
    return read_name(line, "the name of a scene", &replay->scene);
}

static bool read_recording(ReplayLine *line, Replay *replay)
{
    (void)line;
    return replay->is_recording = true;
}

static bool read_trusted(ReplayLine *line, Replay *replay)
{
    (void)line;
    return replay->trusted = true;
}

static bool read_engine(ReplayLine *line, Replay *replay)
{
    return read_name(line, "the engine's version", &replay->engine);
}

static bool read_physics(ReplayLine *line, Replay *replay)
{
    return read_name(line, "Box2D's version", &replay->physics);
}

static bool read_checksums(ReplayLine *line, Replay *replay)
{
    return line_integer(line, "a version number", 1, INT64_MAX, &replay->checksum_method);
}

static bool read_game_file(ReplayLine *line, Replay *replay)
{
    FileHash file = {0};
    if (!line_hash(line, &file.hash)) return false;
    bool ok = read_name(line, "a file's path", &file.path);
    ARRAY_PUSH(replay->game_files, file);
    return ok;
}

// The file will be written, so a path that leaves the folder is refused.
static bool read_save_file(ReplayLine *line, Replay *replay)
{
    char *given = NULL;
    bool ok = read_name(line, "a file's path", &given);
    char *path = path_normalize(given);
    free(given);
    ok = ok && ((path && *path) || line_fail(line, "a path inside the save folder"));
    ARRAY_PUSH(replay->saved_files, (SavedFile){.path = path});
    return ok;
}

static bool read_save_data(ReplayLine *line, Replay *replay)
{
    SavedFiles *files = &replay->saved_files;
    if (files->count == 0) return error_set(line->error, "a save_file line must come before this");
    return line_string(line, "a part of the file", &files->items[files->count - 1].contents);
}

static const struct {
    const char *name;
    bool (*read)(ReplayLine *line, Replay *replay);
} SETTINGS[] = {
    {"version", read_version},
    {"seed", read_seed},
    {"first_seed", read_first_seed},
    {"clock", read_clock},
    {"scene", read_scene},
    {"recording", read_recording},
    {"trusted", read_trusted},
    {"engine", read_engine},
    {"physics", read_physics},
    {"checksums", read_checksums},
    {"game_file", read_game_file},
    {"save_file", read_save_file},
    {"save_data", read_save_data},
    {"net_host", line_net_host},
    {"net_host_failure", line_net_host_failure},
};

static bool read_setting(ReplayLine *line, Replay *replay)
{
    Suggestion suggestion = suggestion_for(line->word);
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (string_equal_folded(line->word, SETTINGS[i].name))
            return SETTINGS[i].read(line, replay);
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        suggestion_offer(&suggestion, SETTINGS[i].name);
    line_fail(line, "a frame number");
    return error_suggest(line->error, &suggestion);
}

// `frame` + `more`, or the last frame that there can be.
static int64_t frames_on(int64_t frame, int64_t more)
{
    return MIN(frame, INT64_MAX - more) + more;
}

static bool read_statement(ReplayLine *line, Replay *replay)
{
    int64_t frame;
    if (!*line_take(line, BLANKS)) return true;
    if (!string_to_integer(line->word, &frame) || frame < 0) return read_setting(line, replay);

    const char *name = line_take(line, BLANKS);
    if (!*name) return line_fail(line, "an event such as key_down");
    if (string_equal_folded(name, "check")) {
        ReplayCheck check = {.frame = frame};
        if (!line_hash(line, &check.checksum)) return false;
        ARRAY_PUSH(replay->checks, check);
    } else if (string_equal_folded(name, "end")) {
        replay->ending = REPLAY_ENDED;
        replay->frame_count = frame;
    } else if (string_equal_folded(name, "quit")) {
        replay->ending = REPLAY_QUIT;
        replay->frame_count = frames_on(frame, 1);
    } else {
        return line_event(line, name, frame, replay);
    }
    return true;
}

// `end` is that of the whole text.
static bool read_lines(Replay *replay, char *start, const char *end, const KeyNames *keys,
                       Error *error)
{
    for (int number = 1; start < end; number++) {
        char *stop = start + strcspn(start, "\r\n");
        // A dying process cuts a line short, and a power cut can leave zeros after that.
        if (!*stop && replay->is_recording) return true;
        if (!*stop && stop < end) {
            error_set(error, "this is not a text file");
            return error_locate(error, replay->path, (TextPosition){1, 1});
        }
        char *next = stop + (string_starts_with(stop, "\r\n") ? 2 : *stop != '\0');
        *stop = '\0';
        line_cut_comment(start);
        ReplayLine line = {keys, number, start, start, start, error};
        if (!read_statement(&line, replay) ||
            (*line_take(&line, "") && !line_fail(&line, "the end of the line")))
            return error_locate(error, replay->path, line_position(&line));
        start = next;
    }
    return true;
}

static int compare_events(const void *left, const void *right)
{
    const ReplayEvent *a = left, *b = right;
    return a->frame != b->frame ? COMPARE(a->frame, b->frame) : COMPARE(a->order, b->order);
}

// The frame after the last check was begun, and is the one in which the process died.
static int64_t frames_begun(const Replay *replay)
{
    size_t checks = replay->checks.count, events = replay->events.count;
    int64_t by_checks = checks ? frames_on(replay->checks.items[checks - 1].frame, 2) : 1;
    int64_t by_events = events ? frames_on(replay->events.items[events - 1].frame, 1) : 1;
    return MAX(by_checks, by_events);
}

bool replay_parse(Replay *replay, const char *path, Bytes text, const KeyNames *keys, Error *error)
{
    *replay = (Replay){.path = mem_copy_string(path)};
    bytes_to_utf8(&text);
    bool ok = read_lines(replay, text.data, text.data + text.size, keys, error);
    free(text.data);
    ARRAY_SORT(replay->events, compare_events);
    ARRAY_SORT(replay->checks, replay_compare_checks);
    if (replay->ending == REPLAY_UNFINISHED) replay->frame_count = frames_begun(replay);
    return ok;
}

bool replay_load(Replay *replay, const char *path, Error *error)
{
    *replay = (Replay){0};
    Bytes text;
    if (!file_read(path, &text, error)) return false;
    KeyNames keys;
    key_names_init(&keys);
    bool ok = replay_parse(replay, path, text, &keys, error);
    key_names_free(&keys);
    return ok;
}
