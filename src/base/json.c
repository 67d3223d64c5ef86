#include "base/json.h"

#include <errno.h>
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/json_audit.h"
#include "base/limits.h"
#include "base/number_text.h"
#include "json_scan.h"

// Returns the offset after those of `node` and its descendants.
static const uint32_t *assign_offsets(cJSON *node, const uint32_t *offset)
{
    node->valueint = (int)*offset++;
    for (cJSON *child = node->child; child; child = child->next)
        offset = assign_offsets(child, offset);
    return offset;
}

// cJSON's allocation hooks are the process's and take no context, so this is how they learn whose
// parse it is. An arena makes a large scene faster to parse, and instant to free.
static _Thread_local Arena *parsing_into;

static void *allocate_node(size_t size)
{
    return parsing_into ? arena_alloc(parsing_into, size) : malloc(size);
}

static void free_node(void *block)
{
    if (!parsing_into) free(block);
}

static cJSON *parse_into(Arena *arena, Bytes text)
{
    // The first parse is of a game's config, before there are other threads.
    static atomic_flag hooked = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&hooked))
        cJSON_InitHooks(&(cJSON_Hooks){allocate_node, free_node});
    parsing_into = arena;
    cJSON *root = cJSON_ParseWithLength(text.data, text.size);
    parsing_into = NULL;
    return root;
}

// Mends are made in a copy, since one may take the place of a line's end.
static cJSON *parse_mended(Arena *arena, Bytes text, const JsonScan *scan)
{
    if (!scan->mends.count) return parse_into(arena, text);
    char *copy = memcpy(arena_alloc(arena, text.size + 1), text.data, text.size);
    for (size_t i = 0; i < scan->mends.count; i++)
        copy[scan->mends.items[i].offset] = scan->mends.items[i].byte;
    return parse_into(arena, (Bytes){copy, text.size});
}

bool json_parse_audited(JsonFile *file, const char *path, Bytes text, int deepest, JsonAudit *audit,
                        Error *error)
{
    bytes_to_utf8(&text);
    *file = (JsonFile){.path = mem_copy_string(path), .text = text, .audit = audit};
    JsonScan scan = {.deepest = deepest, .slips = audit ? &audit->slips : NULL};
    if (json_scan(text, path, &scan, error)) {
        file->root = parse_mended(&file->nodes, text, &scan);
        if (file->root) {
            assign_offsets(file->root, scan.offsets.items);
        } else {
            error_set(error, "cJSON cannot read this file");
            error_locate_file(error, path);
        }
    }
    ARRAY_FREE(scan.offsets);
    ARRAY_FREE(scan.mends);
    if (file->root) return true;
    json_free(file);
    return false;
}

bool json_parse(JsonFile *file, const char *path, Bytes text, Error *error)
{
    return json_parse_within(file, path, text, limits_default().json_depth, error);
}

bool json_parse_within(JsonFile *file, const char *path, Bytes text, int deepest, Error *error)
{
    return json_parse_audited(file, path, text, deepest, NULL, error);
}

void json_free(JsonFile *file)
{
    arena_free(&file->nodes);
    free(file->text.data);
    free(file->path);
    *file = (JsonFile){0};
}

const cJSON *json_member(const cJSON *object, const char *name)
{
    if (cJSON_IsObject(object) && object->valuestring) json_audit_note_question(object, name);
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, name);
    return cJSON_IsNull(member) ? NULL : member;
}

bool json_integer(const JsonFile *file, const cJSON *node, int64_t *value)
{
    if (!cJSON_IsNumber(node)) return false;
    char *end;
    errno = 0;
    *value = strtoll(file->text.data + node->valueint, &end, 10);
    return errno == 0 && *end != '.' && ascii_lower(*end) != 'e';
}

const char *json_kind(const cJSON *node)
{
    if (cJSON_IsString(node)) return "a string";
    if (cJSON_IsNumber(node)) return "a number";
    if (cJSON_IsBool(node)) return "a boolean";
    if (cJSON_IsArray(node)) return "an array";
    return cJSON_IsObject(node) ? "an object" : "null";
}

bool json_locate(const JsonFile *file, const cJSON *node, Error *error)
{
    if (error->place[0]) return false;
    if (file->audit) file->audit->blamed = node;
    return error_locate(error, file->path, text_position(file->text.data, (size_t)node->valueint));
}

void json_warn(const JsonFile *file, const cJSON *node, Error *error)
{
    json_locate(file, node, error);
    if (file->audit)
        ARRAY_PUSH(file->audit->warnings, *error);
    else
        report_warning(error->place, "%s", error->message);
}

bool json_fail(const JsonFile *file, const cJSON *node, Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, format, arguments);
    va_end(arguments);
    return json_locate(file, node, error);
}

bool json_expect_object(const JsonFile *file, const cJSON *node, const char *what, Error *error)
{
    return cJSON_IsObject(node) ||
           json_fail(file, node, error, "%s must be an object, not %s", what, json_kind(node));
}

static bool fail_kind(const JsonFile *file, const cJSON *member, const char *wanted, Error *error)
{
    const char *name = member->string ? member->string : "this item";
    if (cJSON_IsString(member))
        return json_fail(file, member, error, "%s must be %s, not the string \"%s\"", name, wanted,
                         member->valuestring);
    return json_fail(file, member, error, "%s must be %s, not %s", name, wanted, json_kind(member));
}

bool json_read_string(const JsonFile *file, const cJSON *member, const char **value, Error *error)
{
    if (!member) return true;
    if (!cJSON_IsString(member)) return fail_kind(file, member, "a string", error);
    *value = member->valuestring;
    return true;
}

bool json_read_bool(const JsonFile *file, const cJSON *member, bool *value, Error *error)
{
    if (!member) return true;
    const char *spelling = cJSON_IsString(member) ? member->valuestring : "";
    if (cJSON_IsTrue(member) || string_equal_folded(spelling, "true"))
        *value = true;
    else if (cJSON_IsFalse(member) || string_equal_folded(spelling, "false"))
        *value = false;
    else
        return fail_kind(file, member, "true or false", error);
    return true;
}

bool json_read_number(const JsonFile *file, const cJSON *member, double low, double high,
                      double *value, Error *error)
{
    if (!member) return true;
    double number = member->valuedouble;
    bool spelled = cJSON_IsString(member) && string_to_number(member->valuestring, &number);
    if (!spelled && !cJSON_IsNumber(member)) return fail_kind(file, member, "a number", error);
    if (!(number >= low && number <= high))
        return json_fail(file, member, error, "%s must be from %s to %s, not %s",
                         member->string ? member->string : "this item", NUMBER_TEXT(low),
                         NUMBER_TEXT(high), NUMBER_TEXT(number));
    *value = number;
    return true;
}

void json_append_string(Text *out, const char *bytes, size_t size)
{
    ARRAY_PUSH(*out, '"');
    for (const char *end = bytes + size; bytes < end;) {
        uint32_t c = utf8_next(&bytes, end);
        if (c == '"' || c == '\\')
            text_format(out, "\\%c", (char)c);
        else if (c == '\n')
            text_format(out, "\\n");
        else if (c < ' ')
            text_format(out, "\\u%04x", (unsigned)c);
        else
            text_append_utf8(out, c);
    }
    ARRAY_PUSH(*out, '"');
}

void json_append_float(Text *out, float value)
{
    char digits[32] = "null";
    for (int precision = 6; precision <= 9 && isfinite(value); precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value == 0 ? 0 : (double)value);
        if (strtof(digits, NULL) == value) break;
    }
    text_append(out, digits, strlen(digits));
}
