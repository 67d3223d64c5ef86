// Targets for what the editor does to a file. Edits are judged through the engine's own parser,
// which shares no code with them.
#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

#include "base/json_audit.h"
#include "editor/json_edit.h"
#include "fuzz.h"

enum { MOST_STEPS = 16, MOST_EDITS = 8 };

typedef enum { SET = 's', INSERT = 'i', REMOVE = 'r', COPY = 'c' } Operation;

typedef struct {
    const char *text; // With its comments.
    JsonFile file;
} Version;

typedef struct {
    Operation operation;
    JsonStep steps[MOST_STEPS];
    JsonPath path;
    Version value;
    // Where the path leads in the text before the edit. Either may be NULL.
    const cJSON *container, *target;
} Edit;

// Fails for a text that the parser would have to convert first.
static bool version_open(Version *version, const char *text, int deepest)
{
    Error error;
    size_t size = strlen(text);
    version->text = text;
    return json_parse_within(&version->file, "fuzzed", bytes_copy(text, size), deepest, &error) &&
           version->file.text.size == size;
}

static size_t end_of(const Version *version, const cJSON *node)
{
    const char *text = version->file.text.data, *end = NULL;
    cJSON_Delete(cJSON_ParseWithOpts(text + json_value_offset(node), &end, false));
    return (size_t)(end - text);
}

static size_t start_of(const Version *version, const cJSON *node)
{
    if (!node->string) return json_value_offset(node);
    const char *text = version->file.text.data;
    size_t at = json_value_offset(node) - 1;
    while (text[at--] != '"') {
    }
    while (text[at] != '"' || text[at - 1] == '\\')
        at--;
    return at;
}

static JsonStep last_step(const Edit *edit)
{
    return edit->steps[edit->path.count - 1];
}

static void follow_path(Edit *edit, const cJSON *root)
{
    edit->target = root;
    for (size_t i = 0; i < edit->path.count; i++) {
        JsonStep step = edit->steps[i];
        bool fits = step.key ? cJSON_IsObject(edit->target) : cJSON_IsArray(edit->target);
        edit->container = fits ? edit->target : NULL;
        edit->target = NULL;
        size_t index = 0;
        JSON_EACH (entry, edit->container)
            if (step.key ? strcmp(entry->string, step.key) == 0 : index++ == step.index)
                edit->target = entry;
    }
}

static bool is_possible(const Edit *edit)
{
    if (!edit->container) return false;
    JsonStep step = last_step(edit);
    if (edit->operation == INSERT)
        return !step.key && step.index <= (size_t)cJSON_GetArraySize(edit->container);
    return edit->target || (edit->operation == SET && step.key);
}

static bool is_removed(const Edit *edit, const cJSON *entry)
{
    const char *key = last_step(edit).key;
    return edit->operation == REMOVE &&
           (key ? strcmp(entry->string, key) == 0 : entry == edit->target);
}

// Writes a tree in a form that has its order and its spellings, but no layout. With an `edit`, it
// is the tree that should result.
static void describe(const Version *version, const cJSON *node, const Edit *edit, Text *out)
{
    if (!cJSON_IsArray(node) && !cJSON_IsObject(node)) {
        size_t start = json_value_offset(node);
        text_format(out, "%.*s,", (int)(end_of(version, node) - start), version->text + start);
        return;
    }
    bool is_edited = edit && node == edit->container;
    text_format(out, "%s(", json_kind(node));
    JSON_EACH (entry, node) {
        if (is_edited && is_removed(edit, entry)) continue;
        if (entry->string) text_format(out, "%zu %s:", strlen(entry->string), entry->string);
        bool is_target = is_edited && entry == edit->target;
        if (is_target) describe(&edit->value, edit->value.file.root, NULL, out);
        if (!is_target || edit->operation == INSERT) describe(version, entry, edit, out);
    }
    if (is_edited && !edit->target) {
        const char *key = last_step(edit).key;
        if (key) text_format(out, "%zu %s:", strlen(key), key);
        describe(&edit->value, edit->value.file.root, NULL, out);
    }
    text_format(out, ")");
}

static void require_same(Text *a, Text *b)
{
    REQUIRE(strcmp(text_string(a), text_string(b)) == 0);
    ARRAY_FREE(*a);
    ARRAY_FREE(*b);
}

// What an edit has no right to drop: all but blanks and commas.
static void append_ink(Text *out, const char *text, size_t start, size_t end)
{
    for (size_t at = start; at < end; at++)
        if ((unsigned char)text[at] > ' ' && text[at] != ',') ARRAY_PUSH(*out, text[at]);
}

// The ink of the edited container, without the entries that are removed or the one that is `added`.
static Text ink_around(const Version *version, const Edit *edit, const cJSON *added)
{
    Text ink = {0};
    size_t at = json_value_offset(edit->container);
    JSON_EACH (entry, edit->container) {
        if (entry != added && !is_removed(edit, entry)) continue;
        append_ink(&ink, version->text, at, start_of(version, entry));
        at = end_of(version, entry);
    }
    append_ink(&ink, version->text, at, end_of(version, edit->container));
    return ink;
}

static void require_same_outside(const Version *before, const cJSON *old, const Version *after,
                                 const cJSON *fresh)
{
    REQUIRE(json_value_offset(old) == json_value_offset(fresh));
    REQUIRE(memcmp(before->text, after->text, json_value_offset(old)) == 0);
    REQUIRE(strcmp(before->text + end_of(before, old), after->text + end_of(after, fresh)) == 0);
}

// The value at `node` is all of `alone`, with the same comments inside it.
static void require_same_value(const Version *version, const cJSON *node, const Version *alone)
{
    Text there = {0}, here = {0};
    describe(version, node, NULL, &there);
    describe(alone, alone->file.root, NULL, &here);
    append_ink(&there, version->text, json_value_offset(node), end_of(version, node));
    append_ink(&here, alone->text, 0, strlen(alone->text));
    require_same(&there, &here);
}

static void require_edited(const Version *before, const Edit *edit, const Version *after)
{
    Text expected = {0}, found = {0};
    describe(before, before->file.root, edit, &expected);
    describe(after, after->file.root, NULL, &found);
    require_same(&expected, &found);

    Edit again = *edit;
    follow_path(&again, after->file.root);
    const cJSON *added = edit->operation == REMOVE ? NULL : again.target;
    if (added) require_same_value(after, added, &edit->value);
    if (edit->operation == SET && edit->target) {
        require_same_outside(before, edit->target, after, again.target);
        return;
    }
    require_same_outside(before, edit->container, after, again.container);
    again.operation = COPY; // The item that has moved up into a removed one's place stays.
    expected = ink_around(before, edit, NULL);
    found = ink_around(after, &again, added);
    require_same(&expected, &found);
}

static bool perform(const Edit *edit, Text *text, Text *copy, Error *error)
{
    if (edit->operation == SET) return json_edit_set(text, edit->path, edit->value.text, error);
    if (edit->operation == REMOVE) return json_edit_remove(text, edit->path, error);
    if (edit->operation == COPY) return json_edit_copy(text, edit->path, copy, error);
    return json_edit_insert(text, edit->path, edit->value.text, error);
}

static bool try_edit(Text *text, const Version *before, Edit *edit)
{
    follow_path(edit, before->file.root);
    Text copy = {0};
    Error error;
    bool done = perform(edit, text, &copy, &error), is_copy = edit->operation == COPY;
    REQUIRE(done == is_possible(edit) && strlen(text_string(text)) == text->count);
    if (!done) fuzz_require_message(&error);
    if (!done || is_copy) REQUIRE(strcmp(text->items, before->text) == 0);
    if (done) {
        Version after;
        REQUIRE(version_open(&after, text_string(is_copy ? &copy : text),
                             limits_default().json_depth + MOST_STEPS));
        if (is_copy)
            require_same_value(before, edit->target, &after);
        else
            require_edited(before, edit, &after);
        json_free(&after.file);
    }
    ARRAY_FREE(copy);
    return done;
}

// `order` is as "set/actors/0/name=VALUE", and is cut up in place.
static bool read_edit(Edit *edit, char *order)
{
    char *value = strchr(order, '='), *rest = NULL;
    if (!value || !strchr("sirc", order[0])) return false;
    *value++ = '\0';
    edit->operation = (Operation)order[0];
    edit->path.steps = edit->steps;
    strtok_r(order, "/", &rest);
    for (char *step; edit->path.count < MOST_STEPS && (step = strtok_r(NULL, "/", &rest));) {
        int64_t index;
        edit->steps[edit->path.count++] = string_to_integer(step, &index)
                                              ? (JsonStep){.index = (size_t)index}
                                              : (JsonStep){.key = step};
    }
    if (edit->operation == REMOVE || edit->operation == COPY) return true;
    if (!version_open(&edit->value, value, limits_default().json_depth)) return false;
    const cJSON *root = edit->value.file.root;
    value[end_of(&edit->value, root)] = '\0';
    return json_value_offset(root) == 0;
}

// The first part is a text, and each of the others an edit. Accepted if all of them could be made.
bool fuzz_json_edit(Stage *stage, Bytes input)
{
    Text text = {0};
    Bytes first = fuzz_next_part(&input);
    text_format(&text, "%s", first.data);
    free(first.data);
    bool accepted = true;
    for (int i = 0; i < MOST_EDITS && input.size > 0; i++) {
        Bytes order = fuzz_next_part(&input);
        char *old_text = mem_copy_string(text_string(&text));
        Version before;
        Edit edit = {0};
        accepted &= version_open(&before, old_text, limits_default().json_depth) &&
                    read_edit(&edit, order.data) && try_edit(&text, &before, &edit);
        json_free(&edit.value.file);
        json_free(&before.file);
        free(old_text);
        free(order.data);
    }
    ARRAY_FREE(text);
    (void)stage;
    return accepted;
}

typedef struct {
    Bytes file;
    JsonFile json;
} Decoding;

static void decode_and_encode(lua_State *L, void *context)
{
    Decoding *decoding = context;
    luaL_openlibs(L);
    REQUIRE(luaL_dofile(L, TESTS_DIRECTORY "/../src/editor/lua/model/encoding.lua") == LUA_OK);
    lua_getfield(L, -1, "encode");
    lua_getfield(L, -2, "decode");
    lua_pushlstring(L, decoding->file.data, decoding->file.size);
    lua_call(L, 1, 2);

    size_t size;
    const char *text = lua_tolstring(L, -2, &size);
    JsonFile decoded;
    Error error;
    bool parses = json_parse(&decoded, "decoded", bytes_copy(text, size), &error);
    REQUIRE(parses || !decoding->json.root);
    json_free(&decoded);

    lua_call(L, 2, 1);
    text = lua_tolstring(L, -1, &size);
    REQUIRE(size == decoding->file.size && memcmp(text, decoding->file.data, size) == 0);
}

// Any file is saved as the bytes that were opened, and one that the engine reads can be edited.
bool fuzz_encoding(Stage *stage, Bytes input)
{
    Decoding decoding = {.file = input};
    Error error;
    bool accepted =
        json_parse(&decoding.json, "fuzzed", bytes_copy(input.data, input.size), &error);
    fuzz_in_lua(decode_and_encode, &decoding);
    json_free(&decoding.json);
    (void)stage;
    return accepted;
}
