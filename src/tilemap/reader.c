// Opens Tiled's files, and reads the plain fields in them.
#include "reader.h"

#include <inttypes.h>
#include <string.h>

#include "base/number_text.h"

// A parsed number takes some thirty times the room of its text.
enum { MOST_FILE_MB = 64, MOST_TOTAL_MB = 256 };

bool reader_locate(Reader *reader, const cJSON *node)
{
    Error *error = reader->loader->error;
    reader->loader->failed = true;
    if (error->place[0]) return false;
    if (reader->subject[0]) error_set(error, "%s: %s", reader->subject, error->message);
    return json_locate(&reader->json, node, error);
}

bool reader_fail(Reader *reader, const cJSON *node, const char *format, ...)
{
    if (reader->loader->failed) return false;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(reader->loader->error, format, arguments);
    va_end(arguments);
    return reader_locate(reader, node);
}

void reader_set_subject(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->subject, sizeof reader->subject, format, arguments);
    va_end(arguments);
}

static bool is_xml(Bytes text)
{
    size_t at = 0;
    while (at < text.size && strchr(" \t\r\n\xef\xbb\xbf\xff\xfe", text.data[at])) // Or a NUL.
        at++;
    return text.data[at] == '<';
}

static bool parse_file(Reader *reader)
{
    Loader *loader = reader->loader;
    Bytes text;
    if (!vfs_read(loader->vfs, reader->path, &text, loader->error)) return false;
    loader->bytes_read += text.size;
    const bool too_large =
        text.size > megabytes(MOST_FILE_MB) || loader->bytes_read > megabytes(MOST_TOTAL_MB);
    if (!too_large && is_xml(text)) {
        char *shown = vfs_shown_path(loader->vfs, reader->path);
        const bool parsed = xml_parse(&reader->json, shown, text, loader->error);
        free(shown);
        return parsed;
    }
    free(text.data);
    if (!too_large) return asset_read_json(loader->vfs, reader->path, &reader->json, loader->error);
    return error_set(loader->error,
                     "a map's files may have %d MB each and %d MB in all; choose a compressed "
                     "Tile Layer Format in Tiled",
                     MOST_FILE_MB, MOST_TOTAL_MB);
}

bool reader_open(Reader *reader, Loader *loader, const char *path, const char *type)
{
    *reader = (Reader){.loader = loader, .path = path};
    map_put(&loader->map->files, path, loader->map);
    if (!parse_file(reader)) {
        loader->failed = true;
        return asset_locate(loader->vfs, path, loader->error);
    }
    const cJSON *root = reader->json.root;
    if (!cJSON_IsObject(root))
        return reader_fail(reader, root, "a %s must be an object, not %s", type, json_kind(root));
    const char *actual = read_text(reader, root, "type", type);
    if (strcmp(actual, type) != 0)
        reader_fail(reader, root, "this file holds a %.40s, not a Tiled %s", actual, type);
    return !loader->failed;
}

void reader_close(Reader *reader)
{
    json_free(&reader->json);
}

static const cJSON *member_of(const Reader *reader, const cJSON *object, const char *name)
{
    return reader->loader->failed ? NULL : json_member(object, name);
}

// Adds the subject to a message of the JSON module's.
static void note_result(Reader *reader, const cJSON *member, bool ok)
{
    if (ok) return;
    reader->loader->error->place[0] = '\0';
    reader_locate(reader, member);
}

const char *read_text(Reader *reader, const cJSON *object, const char *name, const char *fallback)
{
    const cJSON *member = member_of(reader, object, name);
    note_result(reader, member,
                json_read_string(&reader->json, member, &fallback, reader->loader->error));
    return fallback;
}

double read_number(Reader *reader, const cJSON *object, const char *name, double low, double high,
                   double fallback)
{
    const cJSON *member = member_of(reader, object, name);
    note_result(
        reader, member,
        json_read_number(&reader->json, member, low, high, &fallback, reader->loader->error));
    return fallback;
}

int64_t read_whole(Reader *reader, const cJSON *object, const char *name, int64_t low, int64_t high,
                   int64_t fallback)
{
    const double number = read_number(reader, object, name, -INFINITY, INFINITY, NAN);
    if (isnan(number)) return fallback;
    if (number == floor(number) && number >= (double)low && number <= (double)high)
        return (int64_t)number;
    reader_fail(reader, json_member(object, name),
                "%s must be a whole number from %" PRId64 " to %" PRId64 ", not %s", name, low,
                high, NUMBER_TEXT(number));
    return fallback;
}

bool read_flag(Reader *reader, const cJSON *object, const char *name, bool fallback)
{
    const cJSON *member = member_of(reader, object, name);
    if (!member) return fallback;
    double number = member->valuedouble;
    if (cJSON_IsNumber(member) ||
        (cJSON_IsString(member) && string_to_number(member->valuestring, &number)))
        return number != 0;
    note_result(reader, member,
                json_read_bool(&reader->json, member, &fallback, reader->loader->error));
    return fallback;
}

int read_choice(Reader *reader, const cJSON *object, const char *name, const char *const *choices)
{
    const char *spelling = read_text(reader, object, name, "");
    if (!*spelling) return 0;
    for (int i = 0; choices[i]; i++)
        if (string_equal_folded(spelling, choices[i])) return i;
    Error listed = {0};
    for (int i = 0; choices[i]; i++)
        error_append(&listed, "%s\"%s\"", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    reader_fail(reader, json_member(object, name), "%s \"%.60s\" is not supported; it must be %s",
                name, spelling, listed.message);
    return 0;
}

bool read_color(Reader *reader, const cJSON *object, const char *name, Color *color)
{
    const char *text = read_text(reader, object, name, "");
    if (!*text) return false;
    const char *digits = text + (*text == '#');
    const size_t length = strlen(digits);
    if ((length != 6 && length != 8) || strspn(digits, "0123456789abcdefABCDEF") != length)
        return reader_fail(reader, json_member(object, name),
                           "%s must be a colour, #RRGGBB or #AARRGGBB, not \"%.60s\"", name, text);
    const unsigned long bits = strtoul(digits, NULL, 16) | (length == 6 ? 0xff000000 : 0);
    *color =
        (Color){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits, (uint8_t)(bits >> 24)};
    return true;
}

const cJSON *read_list(Reader *reader, const cJSON *object, const char *name)
{
    const cJSON *list = member_of(reader, object, name);
    if (list && !cJSON_IsArray(list))
        reader_fail(reader, list, "%s must be an array, not %s", name, json_kind(list));
    JSON_EACH (item, list)
        if (!cJSON_IsObject(item))
            reader_fail(reader, item, "each of %s must be an object, not %s", name,
                        json_kind(item));
    return reader->loader->failed ? NULL : list;
}

bool read_required(Reader *reader, const cJSON *object, const char *name)
{
    return member_of(reader, object, name) || reader_fail(reader, object, "%s is missing", name);
}

const char *keep_text(Reader *reader, const char *text)
{
    return *text ? arena_copy_string(&reader->loader->map->arena, text) : "";
}

const char *read_class(Reader *reader, const cJSON *object, const char *fallback)
{
    const char *name = read_text(reader, object, "class", "");
    if (!*name) name = read_text(reader, object, "type", "");
    return *name ? keep_text(reader, name) : fallback;
}

char *reader_resolve(const Reader *reader, const char *relative)
{
    if (*relative == '/' || *relative == '\\' || (*relative && relative[1] == ':')) return NULL;
    char *joined = string_format("%s/../%s", reader->path, relative);
    char *path = path_normalize(joined);
    free(joined);
    return path;
}

const char *read_file_name(Reader *reader, const cJSON *object, const char *name)
{
    Loader *loader = reader->loader;
    const char *relative = read_text(reader, object, name, "");
    if (!read_required(reader, object, name)) return NULL;
    char *path = reader_resolve(reader, relative);
    char *found = path ? vfs_find(loader->vfs, path) : NULL;
    const char *kept = found ? arena_copy_string(&loader->scratch, found) : NULL;
    if (!path)
        reader_fail(reader, json_member(object, name),
                    "%s \"%.300s\" is outside the game's folder; move the file into it, and choose "
                    "it again in Tiled",
                    name, relative);
    else if (!found)
        reader_fail(reader, json_member(object, name),
                    "%s \"%.300s\" is missing: there is no %.300s", name, relative, path);
    if (found) map_put(&loader->map->files, found, loader->map);
    free(found);
    free(path);
    return kept;
}

Region read_image(Reader *reader, const cJSON *object)
{
    Loader *loader = reader->loader;
    Color key = {0};
    const bool keyed = read_color(reader, object, "transparentcolor", &key);
    Region region = {.w = (int)read_whole(reader, object, "imagewidth", 0, LIMIT_IMAGE_SIDE, 0),
                     .h = (int)read_whole(reader, object, "imageheight", 0, LIMIT_IMAGE_SIDE, 0)};
    const char *path = read_file_name(reader, object, "image");
    if (!path) return (Region){0};
    if (!loader->map->images) return region;

    char *name = string_format("%d %d %d %d %s", keyed, key.r, key.g, key.b, path);
    Region *known = map_get(&loader->images, name);
    if (!known) {
        known = arena_alloc(&loader->scratch, sizeof *known);
        map_put(&loader->images, name, known);
        if (!image_set_add(loader->map->images, path, keyed ? &key : NULL, known, loader->error))
            reader_locate(reader, json_member(object, "image"));
    }
    free(name);
    return *known;
}
