// Changes to a JSON text that leave every other byte as it was.
//
// The text is UTF-8 that json_parse accepts, so it may have comments and trailing commas. What is
// added follows the layout of its neighbours. Where a key is repeated, a path means the last one,
// as the engine's properties do.
#pragma once

#include "base/error.h"

// A member's key, or with `key` NULL an item's index from 0.
typedef struct {
    const char *key;
    size_t index;
} JsonStep;

typedef struct {
    const JsonStep *steps;
    size_t count;
} JsonPath;

// A `value` below is JSON as it would be written at the left margin, with '\n' between its lines.
// Each function fails, changing nothing, if the path does not lead where it should.

// Appends the value in that form, with the comments inside it.
bool json_edit_copy(Text *text, JsonPath path, Text *value, Error *error);

// Replaces a value, or adds a member to the end of an object.
bool json_edit_set(Text *text, JsonPath path, const char *value, Error *error);

// Adds an item to an array, so that it has the path's last index.
bool json_edit_insert(Text *text, JsonPath path, const char *value, Error *error);

// Removes an item, or every member with that key. The comments around it stay.
bool json_edit_remove(Text *text, JsonPath path, Error *error);

// Appends the blanks by which the text indents a level.
void json_edit_indent(Text *text, Text *unit);
