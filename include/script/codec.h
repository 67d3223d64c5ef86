// Lua values as readable text, and back. docs/saves.md has the grammar.
//
// A value is a boolean, number, string, Vector2, or a table of those whose keys are booleans,
// numbers or strings. Tables are read raw, and their metatables ignored. The text depends only on
// the value. Decoding trusts nothing: it runs no script, and takes memory in proportion to the
// text.
//
// Neither direction owns any memory of its own, so running out of Lua's is an ordinary Lua error,
// and the watchdog may stop either.
#pragma once

#include "script/script.h"

typedef struct {
    int max_depth;    // Of tables within tables in the text. Each level takes some of the C stack.
    size_t max_bytes; // Of the text.
    // A table that occurs twice is written once, and is one table again when read. Without this it
    // is written twice, and only trees are read, so that walking the result is as quick as reading.
    bool shares_tables;
    bool compact; // Write no spaces or line breaks.
} CodecRules;

// Pushes the text of the value at `index`, which may also be nil. On failure it pushes nothing, and
// the error has the path to the fault, as in "player.items[3].use is a function".
bool codec_encode(lua_State *L, int index, const CodecRules *rules, Error *error);

// Pushes the value that `size` bytes spell; they need no terminator. On failure it pushes nothing,
// and sets `*fault_offset` unless that is NULL.
bool codec_decode(lua_State *L, const char *text, size_t size, const CodecRules *rules,
                  size_t *fault_offset, Error *error);
