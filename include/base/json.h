// JSON files as people save them, read into cJSON trees that remember where each value stood.
//
// Comments, trailing commas, a byte-order mark and UTF-16 are accepted. Read a tree only through
// this header and cJSON_Is*: a node's `valueint` holds its offset in the text, not a value.
#pragma once

#include <cJSON.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct JsonAudit JsonAudit;

typedef struct {
    char *path; // As shown in messages.
    Bytes text; // UTF-8, with comments and trailing commas blanked.
    cJSON *root;
    Arena nodes;
    JsonAudit *audit; // NULL unless the file is being checked; see json_audit.h.
} JsonFile;

#define JSON_EACH(item, container)                                                                 \
    for (const cJSON *(item) = (container) ? (container)->child : NULL; (item);                    \
         (item) = (item)->next)

// Takes over `text`, also on failure.
bool json_parse(JsonFile *file, const char *path, Bytes text, Error *error);
// The same, with arrays and objects nested `deepest` levels at most, in place of the default.
bool json_parse_within(JsonFile *file, const char *path, Bytes text, int deepest, Error *error);
void json_free(JsonFile *file); // Accepts a zeroed file.

// The member with exactly this name. NULL if there is none, its value is null, or `object` is.
const cJSON *json_member(const cJSON *object, const char *name);

// True for a number spelled with no point or exponent that fits in 64 bits.
bool json_integer(const JsonFile *file, const cJSON *node, int64_t *value);

// "a string", "an array" and so on, for messages.
const char *json_kind(const cJSON *node);

// Places an error at a node, unless it has a place already. Both return false.
bool json_locate(const JsonFile *file, const cJSON *node, Error *error);
PRINTF_LIKE(4)
bool json_fail(const JsonFile *file, const cJSON *node, Error *error, const char *format, ...);

// Reports `error`, which does not stop the file from being read, as a warning at a node.
void json_warn(const JsonFile *file, const cJSON *node, Error *error);

// Fails unless `node` is an object; `what` names it in the message.
bool json_expect_object(const JsonFile *file, const cJSON *node, const char *what, Error *error);

// Each reads one member's value, and leaves `*value` alone if `member` is NULL. A number or
// boolean typed as a string is taken as meant; anything else is an error that names the member.
bool json_read_string(const JsonFile *file, const cJSON *member, const char **value, Error *error);
bool json_read_bool(const JsonFile *file, const cJSON *member, bool *value, Error *error);
bool json_read_number(const JsonFile *file, const cJSON *member, double low, double high,
                      double *value, Error *error);

// Appends `size` bytes as a quoted JSON string in valid UTF-8.
void json_append_string(Text *out, const char *bytes, size_t size);
// Appends the shortest decimal that reads back as `value`, or null if it is not finite.
void json_append_float(Text *out, float value);
