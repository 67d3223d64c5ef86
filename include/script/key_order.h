// An order of a table's keys that is the same in every run: numbers rising, strings bytewise,
// false, true, the library's functions, then other objects, oldest first. The objects have an order
// only if the script has `births`.
#pragma once

#include "script/script.h"

typedef enum { KEY_NUMBER, KEY_STRING, KEY_BOOLEAN, KEY_BUILT_IN, KEY_OBJECT } KeyRank;

// Good for as long as the value is held somewhere.
typedef struct {
    KeyRank rank;
    bool is_float;
    union {
        lua_Integer whole; // Also a boolean, or an object's place in its rank.
        double number;
        size_t length;
    };
    const char *text;
} OrderedKey;

OrderedKey key_describe(lua_State *L, int index);
int key_compare(const OrderedKey *a, const OrderedKey *b);

// Pushes an array of a table's keys in order, and returns how many there are. Integers from 1 to
// `skipped` are left out.
lua_Integer push_sorted_keys(lua_State *L, int table, lua_Integer skipped);

// A number that orders tables, functions, threads and userdata by when they were made. 0 for a C
// function of the library's, which is not made, and for everything if the script has no `births`.
uintptr_t birth_of(lua_State *L, int index);
