// Reads the JSON that Aseprite exports beside a sprite sheet, in its hash and array forms.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "assets/sheet.h"
#include "base/limits.h"

enum { DEFAULT_MILLISECONDS = 100, MOST_MILLISECONDS = 3600000 };

// An object of the file, and how messages name it.
typedef struct {
    const JsonFile *file;
    const cJSON *object;
    char name[64];
} Part;

static bool open_part(const Part *outer, const char *key, Part *part, Error *error)
{
    *part = (Part){outer->file, json_member(outer->object, key), ""};
    snprintf(part->name, sizeof part->name, "%.40s.%.20s", outer->name, key);
    if (!part->object)
        return json_fail(outer->file, outer->object, error, "%s is missing", part->name);
    return json_expect_object(part->file, part->object, part->name, error);
}

// Aseprite itself writes some numbers as strings.
static bool read_whole(const Part *part, const char *key, int low, int high, int *value,
                       Error *error)
{
    const cJSON *member = json_member(part->object, key);
    if (!member)
        return json_fail(part->file, part->object, error, "%s.%s is missing", part->name, key);
    double number;
    if (!json_read_number(part->file, member, low, high, &number, error) || number != floor(number))
        return json_fail(part->file, member, error, "%s.%s must be a whole number from %d to %d",
                         part->name, key, low, high);
    *value = (int)number;
    return true;
}

static bool read_pixels(const Part *part, const char *key, int *value, Error *error)
{
    return read_whole(part, key, 0, LIMIT_IMAGE_SIDE, value, error);
}

// Aseprite's "inner padding" counts in the size of a frame, but not in that of its source.
static bool cut_off_padding(const Part *source, SheetFrame *frame, Error *error)
{
    int w = 0, h = 0;
    if (!read_pixels(source, "w", &w, error) || !read_pixels(source, "h", &h, error)) return false;
    int padding = (frame->w - w) / 2;
    if (padding <= 0 || frame->h - h != frame->w - w) return true;
    frame->x += padding;
    frame->y += padding;
    frame->w = w;
    frame->h = h;
    return true;
}

static bool read_trim(const Part *entry, SheetFrame *frame, Error *error)
{
    Part part;
    frame->full_w = frame->w;
    frame->full_h = frame->h;
    if (!json_member(entry->object, "spriteSourceSize")) return true;
    return open_part(entry, "spriteSourceSize", &part, error) &&
           read_whole(&part, "x", -LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE, &frame->left, error) &&
           read_whole(&part, "y", -LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE, &frame->top, error) &&
           cut_off_padding(&part, frame, error) && open_part(entry, "sourceSize", &part, error) &&
           read_pixels(&part, "w", &frame->full_w, error) &&
           read_pixels(&part, "h", &frame->full_h, error);
}

static bool read_frame(const Part *entry, SheetFrame *frame, double *seconds, Error *error)
{
    Part rect;
    if (!json_expect_object(entry->file, entry->object, entry->name, error) ||
        !open_part(entry, "frame", &rect, error) || !read_pixels(&rect, "x", &frame->x, error) ||
        !read_pixels(&rect, "y", &frame->y, error) || !read_pixels(&rect, "w", &frame->w, error) ||
        !read_pixels(&rect, "h", &frame->h, error) || !read_trim(entry, frame, error))
        return false;

    const cJSON *rotation = json_member(entry->object, "rotated");
    bool rotated = false;
    if (!json_read_bool(entry->file, rotation, &rotated, error) || rotated)
        return json_fail(entry->file, rotation, error,
                         "%s.rotated must be false; export the sheet without rotation",
                         entry->name);
    int milliseconds = DEFAULT_MILLISECONDS;
    if (json_member(entry->object, "duration") &&
        !read_whole(entry, "duration", 1, MOST_MILLISECONDS, &milliseconds, error))
        return false;
    *seconds = milliseconds / 1000.0;
    return true;
}

// A key such as "hero 12.aseprite", around its last number.
typedef struct {
    size_t prefix_length;
    long number; // Negative if there is none.
    const char *suffix;
} Label;

static Label split_label(const char *key)
{
    size_t end = strlen(key);
    while (end > 0 && !strchr("0123456789", key[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && strchr("0123456789", key[start - 1]))
        start--;
    return (Label){start, start < end ? strtol(key + start, NULL, 10) : -1, key + end};
}

// A tool that sorts keys puts "hero 10" before "hero 2". So if the keys differ only by a run of
// numbers, those give the order. Otherwise this returns false, and the order is the file's.
static bool order_by_labels(const cJSON *frames, int count, const cJSON **ordered)
{
    if (!cJSON_IsObject(frames)) return false;
    const char *first_key = frames->child->string;
    Label first = split_label(first_key);
    long lowest = first.number;
    JSON_EACH (frame, frames) {
        Label label = split_label(frame->string);
        if (label.number < 0 || label.prefix_length != first.prefix_length ||
            strncmp(frame->string, first_key, first.prefix_length) != 0 ||
            strcmp(label.suffix, first.suffix) != 0)
            return false;
        lowest = MIN(lowest, label.number);
    }
    JSON_EACH (frame, frames) {
        long place = split_label(frame->string).number - lowest;
        if (place >= count || ordered[place]) return false;
        ordered[place] = frame;
    }
    return true;
}

static bool read_entries(Sheet *sheet, const JsonFile *file, const cJSON *frames, Error *error)
{
    const cJSON **ordered =
        (const cJSON **)mem_alloc((size_t)sheet->frame_count * sizeof(const cJSON *));
    bool by_labels = order_by_labels(frames, sheet->frame_count, ordered), ok = true;
    const cJSON *in_file = frames->child;
    for (int i = 0; ok && i < sheet->frame_count; i++, in_file = in_file->next) {
        Part entry = {file, by_labels ? ordered[i] : in_file, ""};
        snprintf(entry.name, sizeof entry.name, "frames[%d]", i);
        ok = read_frame(&entry, &sheet->frames[i], &sheet->durations[i], error);
    }
    free((void *)ordered);
    return ok;
}

static bool read_frames(Sheet *sheet, const JsonFile *file, Error *error)
{
    const cJSON *frames = json_member(file->root, "frames");
    if (!frames)
        return json_fail(file, file->root, error,
                         "frames is missing; a sheet is the JSON data that Aseprite exports");
    if (!cJSON_IsArray(frames) && !cJSON_IsObject(frames))
        return json_fail(file, frames, error, "frames must be an array or an object, not %s",
                         json_kind(frames));
    int count = cJSON_GetArraySize(frames);
    if (count < 1 || count > CLIP_MOST_FRAMES)
        return json_fail(file, frames, error, "frames must hold from 1 to %d frames, not %d",
                         CLIP_MOST_FRAMES, count);
    sheet->frames = arena_alloc(&sheet->memory, (size_t)count * sizeof *sheet->frames);
    sheet->durations = arena_alloc(&sheet->memory, (size_t)count * sizeof *sheet->durations);
    sheet->frame_count = count;
    return read_entries(sheet, file, frames, error);
}

static bool read_direction(const Part *tag, ClipDirection *direction, Error *error)
{
    const cJSON *member = json_member(tag->object, "direction");
    if (!member) return true;
    for (int i = 0; cJSON_IsString(member) && CLIP_DIRECTIONS[i]; i++) {
        *direction = (ClipDirection)i;
        if (string_equal_folded(member->valuestring, CLIP_DIRECTIONS[i])) return true;
    }
    return json_fail(tag->file, member, error,
                     "%s.direction must be \"forward\", \"reverse\", \"pingpong\" or "
                     "\"pingpong_reverse\"",
                     tag->name);
}

static bool read_tag(Sheet *sheet, const Part *tag, AnimationClip *clip, Error *error)
{
    if (!json_expect_object(tag->file, tag->object, tag->name, error)) return false;
    const cJSON *name = json_member(tag->object, "name");
    if (!cJSON_IsString(name))
        return json_fail(tag->file, name ? name : tag->object, error, "%s.name must be a string",
                         tag->name);
    clip->name = arena_copy_string(&sheet->memory, name->valuestring);
    int last = sheet->frame_count - 1;
    if (!read_whole(tag, "from", 0, last, &clip->first, error) ||
        !read_whole(tag, "to", clip->first, last, &last, error))
        return error_append(error, " (the sheet has %d frame%s)", sheet->frame_count,
                            sheet->frame_count == 1 ? "" : "s");
    clip->count = last - clip->first + 1;
    return read_direction(tag, &clip->direction, error) &&
           (!json_member(tag->object, "repeat") ||
            read_whole(tag, "repeat", 0, CLIP_MOST_REPEATS, &clip->repeats, error));
}

static bool read_meta(Sheet *sheet, const JsonFile *file, Error *error)
{
    const cJSON *meta = json_member(file->root, "meta");
    if (meta && !json_expect_object(file, meta, "meta", error)) return false;
    const cJSON *image = json_member(meta, "image"), *tags = json_member(meta, "frameTags");
    if (image && !cJSON_IsString(image))
        return json_fail(file, image, error, "meta.image must be a string, not %s",
                         json_kind(image));
    if (image) sheet->image = arena_copy_string(&sheet->memory, image->valuestring);
    if (!tags) return true;
    if (!cJSON_IsArray(tags))
        return json_fail(file, tags, error, "meta.frameTags must be an array, not %s",
                         json_kind(tags));
    sheet->clips =
        arena_alloc(&sheet->memory, (size_t)cJSON_GetArraySize(tags) * sizeof *sheet->clips);
    JSON_EACH (object, tags) {
        int i = sheet->clip_count++;
        Part tag = {file, object, ""};
        snprintf(tag.name, sizeof tag.name, "meta.frameTags[%d]", i);
        if (!read_tag(sheet, &tag, &sheet->clips[i], error)) return false;
    }
    return true;
}

bool sheet_parse(Sheet *sheet, const JsonFile *file, Error *error)
{
    *sheet = (Sheet){0};
    sheet->path = arena_copy_string(&sheet->memory, file->path);
    bool ok = json_expect_object(file, file->root, "a sheet", error) &&
              read_frames(sheet, file, error) && read_meta(sheet, file, error);
    if (!ok) sheet_free(sheet);
    return ok;
}
