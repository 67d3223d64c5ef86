// Tables of named options, which every part of the API refuses in the same words. Nothing here runs
// a script.
#pragma once

#include "script/script.h"

// The value is on top of the stack, which is to be left as it is.
typedef bool (*OptionReader)(lua_State *L, const char *name, const void *context, Error *error);

// Hands each entry of a table to `read`. Of several faults, that of the first name in the alphabet
// is given, as the order of a table's keys differs from run to run.
bool options_read(lua_State *L, int table, OptionReader read, const void *context, Error *error);
// The same for an argument, which may be left out. It raises the fault.
void arg_options(lua_State *L, int index, OptionReader read, const void *context);

// A reader that only checks the name. Its context is the known names, ending with NULL.
bool option_is_listed(lua_State *L, const char *name, const void *names, Error *error);

// A reader's two faults. Both return false.
bool option_is_unknown(const Suggestion *among_known, Error *error);
bool option_is_wrong(const char *name, const Error *cause, Error *error);

// Pushes one option of the table at an absolute index, or nil, and returns whether it is given.
// Raises an error unless it is of the Lua type.
bool push_option(lua_State *L, int options, const char *name, int type);

// Options that are read into a struct, as a list of fields describes.

typedef enum {
    OPTION_NUMBER, // float: finite.
    OPTION_LENGTH, // float: finite and not negative.
    OPTION_INT,    // int32_t: rounded toward zero.
    OPTION_FLAG,   // bool
    OPTION_STRING, // const char *, good while the table holds it.
    OPTION_CHOICE, // An int-sized enum, spelled as one of `choices`.
    OPTION_COLOR,  // Color
    OPTION_PAIR,   // Vec2: a Vector2, {x, y}, {x =, y =}, or one number for both.
    OPTION_RECT,   // Rect: {x, y, w, h} or {x =, y =, w =, h =}, with no negative size.
    OPTION_EDGES,  // float[4]: {left, top, right, bottom}, so named or not, or one number.
} OptionKind;

// A list of these ends with {0}.
typedef struct {
    const char *name;
    OptionKind kind;
    size_t offset;              // In the caller's struct.
    const char *const *choices; // Ends with NULL.
} OptionField;

// Reads one value. On failure it says what is wrong, as in "must be a number, not a string".
bool to_option(lua_State *L, int index, const OptionField *option, void *values, Error *error);

// Writes the options that the table at `index` has into `values`; nil is an empty table. Raises an
// error for a bad value, and one with a suggestion for an unknown key.
void arg_listed_options(lua_State *L, int index, const OptionField *options, void *values);

// A list of fields, which may be NULL, and the struct that they lie in.
typedef struct {
    const OptionField *options;
    void *values;
} OptionList;

// As arg_listed_options, for a table that may have the options of either list.
void arg_options_of_two_lists(lua_State *L, int index, OptionList first, OptionList second);
