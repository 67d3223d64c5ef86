// Where the parts of a valid JSON text begin and end. All places are offsets in bytes.
#pragma once

#include "editor/json_edit.h"

// A member of an object, or an item of an array.
typedef struct {
    size_t start; // Of its key, if it has one.
    size_t value, end;
    size_t comma; // The one that follows it, or 0.
} JsonEntry;

typedef struct {
    size_t open, close; // The brackets.
    bool is_object;
    ARRAY(JsonEntry) entries;
} JsonContainer;

#define JSON_NO_ENTRY SIZE_MAX

// The first place from `at` on that is not in a blank or a comment.
size_t json_skip_gap(const char *text, size_t at);
size_t json_skip_value(const char *text, size_t at);

// Reads the container that holds the path's last step. Free its `entries` whether or not this
// succeeds.
bool json_find_container(const char *text, JsonPath path, JsonContainer *container, Error *error);

// The index of the last entry that a step names, or JSON_NO_ENTRY.
size_t json_find_entry(const char *text, const JsonContainer *container, JsonStep step);

static inline bool is_line_break(char c)
{
    return c == '\n' || c == '\r';
}

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}
