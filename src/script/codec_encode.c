// A table gets a label where it first occurs, but only a later occurrence shows that it needs one.
// So a value that turns out to share tables is written a second time.
#include <stdio.h>
#include <string.h>

#include "codec_spelling.h"
#include "script/codec.h"
#include "script/key_order.h"
#include "script/values.h"

enum { INDENT = 2, WRAP_COLUMN = 80, STACK_PER_TABLE = 8, PATH_STEPS_SHOWN = 20 };
enum { OPEN = -1, UNLABELLED = 0 }; // In `seen`, beside labels.

// The way from the top to the value that is being written.
typedef struct Step {
    const struct Step *outer; // NULL for the first.
    int key;                  // A stack index.
    int depth;                // From 1.
} Step;

typedef struct {
    lua_State *L;
    const CodecRules *rules;
    Error *error;
    int buffer, seen, repeated; // Stack indices: the userdata behind `text`, and two maps by table.
    char *text;
    size_t size, capacity, line_start;
    bool too_large, lacks_labels;
    lua_Integer label_count;
} Encoder;

static void put_bytes(Encoder *out, const char *bytes, size_t size)
{
    out->too_large |= size > out->rules->max_bytes - out->size;
    if (out->too_large || size == 0) return;
    if (size > out->capacity - out->size) {
        out->capacity = MIN(2 * (out->size + size) + 256, out->rules->max_bytes);
        char *grown = lua_newuserdatauv(out->L, out->capacity, 0);
        if (out->size) memcpy(grown, out->text, out->size);
        out->text = grown;
        lua_replace(out->L, out->buffer);
    }
    memcpy(out->text + out->size, bytes, size);
    out->size += size;
}

static void put(Encoder *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

static void put_space(Encoder *out)
{
    if (!out->rules->compact) put(out, " ");
}

static void break_line(Encoder *out, int depth)
{
    if (out->rules->compact) return;
    put(out, "\n");
    out->line_start = out->size;
    for (int i = 0; i < depth; i++)
        put_bytes(out, "  ", INDENT);
}

static void put_integer(Encoder *out, const char *prefix, lua_Integer integer)
{
    char spelling[LONGEST_NUMBER];
    snprintf(spelling, sizeof spelling, "%s" LUA_INTEGER_FMT, prefix, integer);
    put(out, spelling);
}

static void put_float(Encoder *out, double number, bool single)
{
    char spelling[LONGEST_NUMBER];
    spell_float(spelling, number, single);
    put(out, spelling);
}

static void put_string(Encoder *out, const char *text, size_t length)
{
    put(out, "\"");
    for (size_t done = 0; done < length && !out->too_large;) {
        size_t plain = plain_length(text + done, length - done);
        put_bytes(out, text + done, plain);
        done += plain;
        if (done == length) break;
        char escape[5];
        spell_escape(escape, text[done++]);
        put(out, escape);
    }
    put(out, "\"");
}

// Writes what can be a key. Returns false for anything else.
static bool put_scalar(Encoder *out, int index)
{
    lua_State *L = out->L;
    if (lua_type(L, index) == LUA_TSTRING)
        put_string(out, lua_tostring(L, index), lua_rawlen(L, index));
    else if (lua_isinteger(L, index))
        put_integer(out, "", lua_tointeger(L, index));
    else if (lua_type(L, index) == LUA_TNUMBER)
        put_float(out, lua_tonumber(L, index), false);
    else if (lua_isboolean(L, index))
        put(out, lua_toboolean(L, index) ? "true" : "false");
    else
        return false;
    return true;
}

static void put_vector(Encoder *out, Vec2 vector)
{
    put(out, "Vector2(");
    put_float(out, vector.x, true);
    put(out, ",");
    put_space(out);
    put_float(out, vector.y, true);
    put(out, ")");
}

static bool is_name_at(lua_State *L, int index)
{
    return lua_type(L, index) == LUA_TSTRING &&
           is_name(lua_tostring(L, index), lua_rawlen(L, index));
}

static void append_path(lua_State *L, const Step *step, Error *error)
{
    if (step->outer) append_path(L, step->outer, error);
    if (step->depth > PATH_STEPS_SHOWN) {
        if (step->depth == PATH_STEPS_SHOWN + 1) error_append(error, "...");
        return;
    }
    if (is_name_at(L, step->key)) {
        error_append(error, "%s%.40s", step->outer ? "." : "", lua_tostring(L, step->key));
    } else if (lua_type(L, step->key) == LUA_TSTRING) {
        error_append(error, "[\"%.40s\"]", lua_tostring(L, step->key));
    } else if (lua_isboolean(L, step->key)) {
        error_append(error, "[%s]", lua_toboolean(L, step->key) ? "true" : "false");
    } else {
        lua_pushvalue(L, step->key);
        error_append(error, "[%s]", lua_tostring(L, -1));
        lua_pop(L, 1);
    }
}

// Starts a message with the path.
static Error *fault_at(const Encoder *out, const Step *path)
{
    error_set(out->error, "%s", path ? "" : "the value");
    if (path) append_path(out->L, path, out->error);
    return out->error;
}

static bool append_kind(lua_State *L, int index, Error *error)
{
    const char *kind = lua_isthread(L, index) ? "coroutine" : luaL_typename(L, index);
    if (lua_isuserdata(L, index) && luaL_getmetafield(L, index, "__name") == LUA_TSTRING)
        kind = lua_tostring(L, -1);
    return error_append(error, " %s %s", *kind && strchr("AEIO", *kind) ? "an" : "a", kind);
}

static bool put_value(Encoder *out, int index, const Step *path);

static bool put_key(Encoder *out, int key, const Step *table_path)
{
    if (is_name_at(out->L, key)) {
        put(out, lua_tostring(out->L, key));
    } else {
        put(out, "[");
        if (!put_scalar(out, key)) {
            error_append(fault_at(out, table_path), " has a key that is");
            return append_kind(out->L, key, out->error);
        }
        put(out, "]");
    }
    put(out, out->rules->compact ? "=" : " = ");
    return true;
}

// How many items follow each other from 1, and whether none is a table.
static lua_Integer count_items(lua_State *L, int table, bool *flat)
{
    *flat = true;
    for (lua_Integer count = 0;; count++) {
        int type = lua_rawgeti(L, table, count + 1);
        lua_pop(L, 1);
        if (type == LUA_TNIL) return count;
        *flat &= type != LUA_TTABLE;
    }
}

// A plain list runs on along its line. In any other table, each entry has a line.
static bool put_entries(Encoder *out, int table, const Step *path, int depth)
{
    lua_State *L = out->L;
    bool flat;
    lua_Integer item_count = count_items(L, table, &flat);
    lua_Integer count = item_count + push_sorted_keys(L, table, item_count);
    flat &= count == item_count;
    int keys = lua_gettop(L);
    const Step step = {path, keys + 1, depth};

    put(out, "{");
    for (lua_Integer i = 1; i <= count; i++) {
        if (i > 1) put(out, ",");
        if (!flat || (i > 1 && out->size - out->line_start > WRAP_COLUMN))
            break_line(out, depth);
        else
            put_space(out);
        if (i <= item_count) {
            lua_pushinteger(L, i);
        } else {
            lua_rawgeti(L, keys, i - item_count);
            if (!put_key(out, step.key, path)) return false;
        }
        lua_pushvalue(L, step.key);
        if (lua_rawget(L, table) == LUA_TNIL) // It is weak, or a finalizer has been at it.
            return error_append(fault_at(out, &step), " vanished while it was being written");
        if (!put_value(out, step.key + 1, &step)) return false;
        lua_settop(L, keys);
    }
    if (!flat)
        break_line(out, depth - 1);
    else if (count > 0)
        put_space(out);
    put(out, "}");
    lua_pop(L, 1);
    return true;
}

static bool look_up(lua_State *L, int map, int table, lua_Integer *mark)
{
    lua_pushvalue(L, table);
    bool found = lua_rawget(L, map) != LUA_TNIL;
    *mark = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return found;
}

static void note(lua_State *L, int map, int table, lua_Integer mark)
{
    lua_pushvalue(L, table);
    lua_pushinteger(L, mark);
    lua_rawset(L, map);
}

static bool put_table(Encoder *out, int table, const Step *path)
{
    lua_State *L = out->L;
    luaL_checkstack(L, STACK_PER_TABLE, "nested tables");
    lua_Integer label;
    bool met_before = look_up(L, out->seen, table, &label);
    if (label == OPEN)
        return error_append(fault_at(out, path), " is a table that contains itself (a cycle)");
    if (met_before && out->rules->shares_tables) {
        if (label == UNLABELLED) note(L, out->repeated, table, UNLABELLED);
        out->lacks_labels |= label == UNLABELLED;
        put_integer(out, "*", label);
        return true;
    }
    int depth = path ? path->depth + 1 : 1;
    if (depth > out->rules->max_depth)
        return error_append(fault_at(out, path), " is nested too deeply (the limit is %d)",
                            out->rules->max_depth);
    if (look_up(L, out->repeated, table, &label)) {
        label = ++out->label_count;
        put_integer(out, "&", label);
        put_space(out);
    }
    note(L, out->seen, table, OPEN);
    if (!put_entries(out, table, path, depth)) return false;
    note(L, out->seen, table, label);
    return true;
}

static bool put_value(Encoder *out, int index, const Step *path)
{
    lua_State *L = out->L;
    watchdog_poll(&script_of(L)->watchdog, L);
    const Vector2 *vector = script_object(L, index, TAG_VECTOR2);
    if (vector) {
        put_vector(out, vector->value);
    } else if (lua_istable(L, index)) {
        if (!put_table(out, index, path)) return false;
    } else if (lua_isnil(L, index)) {
        put(out, "nil");
    } else if (!put_scalar(out, index)) {
        error_append(fault_at(out, path), " is");
        return append_kind(L, index, out->error);
    }
    return !out->too_large || error_set(out->error, "the value takes more than %zu bytes as text",
                                        out->rules->max_bytes);
}

static bool put_afresh(Encoder *out, int index)
{
    lua_newtable(out->L);
    lua_replace(out->L, out->seen);
    out->size = out->line_start = 0;
    out->lacks_labels = false;
    return put_value(out, index, NULL);
}

bool codec_encode(lua_State *L, int index, const CodecRules *rules, Error *error)
{
    index = lua_absindex(L, index);
    luaL_checkstack(L, 3 + STACK_PER_TABLE, "encoding a value");
    int top = lua_gettop(L);
    Encoder out = {L, rules, error, .buffer = top + 1, .seen = top + 2, .repeated = top + 3};
    lua_settop(L, out.seen);
    lua_newtable(L);

    bool ok = put_afresh(&out, index) && (!out.lacks_labels || put_afresh(&out, index));
    if (ok && out.lacks_labels)
        ok = error_set(error, "the value changed while it was being written");
    if (ok) {
        lua_pushlstring(L, out.text, out.size);
        lua_replace(L, top + 1);
    }
    lua_settop(L, top + ok);
    return ok;
}
