// Reads Lua's values where they lie, for the few paths that run a hundred thousand times a frame.
// Through Lua's API, finding a callback or taking a dozen numbers costs more than most callbacks.
//
// The layout is Lua 5.4's own and is not public. So the build tries it on the very library that it
// links (third_party/lua_layout.c), and defines TROUPE_PEEK only if it holds. Otherwise, and in any
// case that is not plain, these functions return NULL and the caller asks Lua.
#pragma once

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef TROUPE_PEEK
enum { CAN_PEEK = true };
#else
enum { CAN_PEEK = false };
#endif

// The low four bits are the LUA_T... type.
enum { PEEK_FALSE = 1, PEEK_INTEGER = 3, PEEK_FLOAT = 19, PEEK_SHORT_STRING = 68, PEEK_TABLE = 69 };

// A pointer to one is good until the next call of Lua's API.
typedef struct {
    union {
        const void *object;
        lua_Integer integer;
        lua_Number number;
    };
    uint8_t tag;
} PeekedValue;

typedef struct {
    const void *collector_link;
    uint8_t tag, marks, extra, length;
    unsigned hash;
    size_t chain;
    char text[];
} PeekedString;

typedef struct {
    lua_Integer value; // With the next field, a PeekedValue.
    uint8_t tag, key_tag;
    int next; // How many fields away the next in its chain is; 0 at the end.
    const void *key;
} PeekedField;

typedef struct PeekedTable {
    const void *collector_link;
    uint8_t tag, marks, flags, log_field_count;
    unsigned array_limit;
    const PeekedValue *array;
    const PeekedField *fields, *last_free;
    const struct PeekedTable *metatable;
} PeekedTable;

typedef struct {
    const void *collector_link;
    uint8_t tag, marks, status, hooks_allowed;
    PeekedValue *top;
    const void *shared;
    PeekedValue *const *function; // The running one, which its arguments follow.
} PeekedThread;

static inline int peek_type(const PeekedValue *value)
{
    return value->tag & 15;
}

static inline bool peek_is_true(const PeekedValue *value)
{
    return peek_type(value) != LUA_TNIL && value->tag != PEEK_FALSE;
}

// The value at a positive stack index.
static inline const PeekedValue *peek_stack(lua_State *L, int index)
{
    const PeekedThread *thread = (const PeekedThread *)L;
    if (!CAN_PEEK || index <= 0 || index >= thread->top - *thread->function) return NULL;
    return *thread->function + index;
}

// The string at a positive stack index, if it is one of at most 40 bytes. It can be kept for as
// long as Lua keeps the string.
static inline const PeekedString *peek_short_string(lua_State *L, int index)
{
    const PeekedValue *value = peek_stack(L, index);
    return value && value->tag == PEEK_SHORT_STRING ? value->object : NULL;
}

// As lua_rawget, with NULL for nil.
static inline const PeekedValue *peek_raw_field(const PeekedTable *table, const PeekedString *name)
{
    const PeekedField *field = table->fields + (name->hash & ((1U << table->log_field_count) - 1));
    for (; field->key_tag != PEEK_SHORT_STRING || field->key != name; field += field->next)
        if (!field->next) return NULL;
    const PeekedValue *value = (const void *)field;
    return peek_type(value) == LUA_TNIL ? NULL : value;
}

// As lua_gettable, through __index tables. `index_name` is the string "__index".
static inline const PeekedValue *peek_field(const PeekedTable *table, const PeekedString *name,
                                            const PeekedString *index_name)
{
    enum { LONGEST_CHAIN = 8 };
    static const PeekedValue nil = {.tag = LUA_TNIL};
    for (int depth = 0; depth < LONGEST_CHAIN; depth++) {
        const PeekedValue *value = peek_raw_field(table, name);
        if (value) return value;
        value = table->metatable ? peek_raw_field(table->metatable, index_name) : NULL;
        if (!value) return &nil;
        if (value->tag != PEEK_TABLE) break;
        table = value->object;
    }
    return NULL;
}

// A hint: starts fetching an element of a table that is used as an array.
static inline void peek_prefetch_element(const PeekedTable *table, int index)
{
    if (CAN_PEEK) __builtin_prefetch(table->array + index - 1);
}

// Pushes a value that Lua still holds. Only where peeking works; the stack must have room.
static inline void peek_push(lua_State *L, const PeekedValue *value)
{
    PeekedValue *slot = ((PeekedThread *)L)->top++;
    slot->integer = value->integer;
    slot->tag = value->tag;
}
