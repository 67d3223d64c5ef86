// Edits to JSON texts: exact results for the layouts that people use, and random edits of random
// texts against the same edits of a cJSON tree.
#include <stdio.h>

#include "base/json.h"
#include "editor/json_edit.h"
#include "harness.h"

typedef enum { SET, INSERT, REMOVE, COPY } Operation;

// `path` is as "actors/0/name". Returns the text afterwards or the copy, or NULL on failure.
static char *edited(const char *before, Operation operation, const char *path, const char *value)
{
    char *parts = mem_copy_string(path), *rest = NULL;
    JsonStep steps[16];
    size_t count = 0;
    for (char *part = strtok_r(parts, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        int64_t index;
        bool is_index = string_to_integer(part, &index);
        steps[count++] = is_index ? (JsonStep){.index = (size_t)index} : (JsonStep){.key = part};
    }
    JsonPath way = {steps, count};
    Text text = {0}, copy = {0};
    text_format(&text, "%s", before);
    Error error;
    bool ok = operation == SET      ? json_edit_set(&text, way, value, &error)
              : operation == INSERT ? json_edit_insert(&text, way, value, &error)
              : operation == REMOVE ? json_edit_remove(&text, way, &error)
                                    : json_edit_copy(&text, way, &copy, &error);
    if (!ok || operation == COPY) assert_string_equal(text_string(&text), before);
    char *after = ok ? mem_copy_string(text_string(operation == COPY ? &copy : &text)) : NULL;
    ARRAY_FREE(text);
    ARRAY_FREE(copy);
    free(parts);
    return after;
}

static const struct {
    const char *before;
    Operation operation;
    const char *path, *value, *after;
} CASES[] = {
    {"{ \"a\": 1.50, /* b */ \"b\" : 2e0 }", SET, "b", "3", "{ \"a\": 1.50, /* b */ \"b\" : 3 }"},
    {"{ \"a\": 1 }", SET, "b", "2", "{ \"a\": 1, \"b\": 2 }"},
    {"{\"a\":1}", SET, "b", "2", "{\"a\":1,\"b\":2}"},
    {"{}", SET, "b", "2", "{ \"b\": 2 }"},
    {"{\n\t\"a\": 1 // one\n}", SET, "b", "2", "{\n\t\"a\": 1, // one\n\t\"b\": 2\n}"},
    {"{\r\n  \"a\": 1,\r\n}", SET, "b", "[\n  2\n]",
     "{\r\n  \"a\": 1,\r\n  \"b\": [\r\n    2\r\n  ],\r\n}"},
    {"{\n  \"a\": 1, \"b\": 2\n}", SET, "c", "3", "{\n  \"a\": 1, \"b\": 2, \"c\": 3\n}"},
    {"{ // none\n}", SET, "a", "1", "{ // none\n    \"a\": 1\n}"},
    {"{ \"a\": 1, \"a\": 2 }", SET, "a", "3", "{ \"a\": 1, \"a\": 3 }"},
    {"{ \"\\u0061\": \"}\\\"//\" }", SET, "a", "3", "{ \"\\u0061\": 3 }"},
    {"{\n  \"a\": []\n}", INSERT, "a/0", "{}", "{\n  \"a\": [\n    {}\n  ]\n}"},
    {"[1, 3]", INSERT, "1", "2", "[1, 2, 3]"},
    {"[\n  // first\n  1\n]", INSERT, "0", "0", "[\n  0,\n  // first\n  1\n]"},
    {"[1, 2, 3]", REMOVE, "0", NULL, "[2, 3]"},
    {"[1, 2, 3]", REMOVE, "2", NULL, "[1, 2]"},
    {"[\n  1, // one\n  2\n]", REMOVE, "1", NULL, "[\n  1 // one\n]"},
    {"[\n  1, // one\n  2\n]", REMOVE, "0", NULL, "[\n  // one\n  2\n]"},
    {"[\r\n  1,\r\n  2,\r\n]", REMOVE, "1", NULL, "[\r\n  1,\r\n]"},
    {"{\n  \"a\": 1\n}", REMOVE, "a", NULL, "{}"},
    {"{ \"a\": 1, \"b\": 2, \"a\": 3 }", REMOVE, "a", NULL, "{ \"b\": 2 }"},
    {"[\r\n\t{\r\n\t\t\"a\": 1.0 // c\r\n\t}\r\n]", COPY, "0", NULL, "{\n\t\"a\": 1.0 // c\n}"},
    {"{ \"a\": [] }", SET, "a/b", "1", NULL},
    {"{ \"a\": 1 }", SET, "b/c", "1", NULL},
    {"[1]", INSERT, "2", "1", NULL},
    {"[1]", SET, "1", "1", NULL},
    {"{}", REMOVE, "a", NULL, NULL},
    {"{ \"a\": [1, ", REMOVE, "a/0", NULL, NULL},
};

TEST(edits_follow_the_layout_around_them)
{
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *after = edited(CASES[i].before, CASES[i].operation, CASES[i].path, CASES[i].value);
        assert_string_equal(after ? after : "(fails)", CASES[i].after ? CASES[i].after : "(fails)");
        free(after);
    }
}

// Each comment is unlike the others, so that it can be looked for.
static void append_gap(Text *text, uint64_t *seed)
{
    static const char *const BLANKS[] = {"", "", " ", "\n", "\r\n  ", "\n\t\t", "\r"};
    for (uint32_t count = random_below(seed, 3); count > 0; count--) {
        uint32_t kind = random_below(seed, COUNT_OF(BLANKS) + 2);
        if (kind < COUNT_OF(BLANKS))
            text_format(text, "%s", BLANKS[kind]);
        else
            text_format(text, kind % 2 ? "/*#%zu# \"], */" : "//#%zu# \"}, /*\n", text->count);
    }
}

static void append_random(Text *text, int depth, uint64_t *seed)
{
    static const char *const PLAIN[] = {"1",    "-2.50",        "3E0", "true",
                                        "null", "\"]\\\"/*,\"", "\"\""};
    uint32_t kind = depth == 0 ? random_below(seed, 2) : depth > 2 ? 2 : random_below(seed, 4);
    if (kind >= 2) {
        text_format(text, "%s", PLAIN[random_below(seed, COUNT_OF(PLAIN))]);
        return;
    }
    text_format(text, kind ? "{" : "[");
    for (uint32_t i = 0, count = random_below(seed, 4); i < count; i++) {
        append_gap(text, seed);
        if (kind) {
            text_format(text, "\"k%u\"", i);
            append_gap(text, seed);
            text_format(text, ":");
            append_gap(text, seed);
        }
        append_random(text, depth + 1, seed);
        append_gap(text, seed);
        if (i + 1 < count || random_below(seed, 4) == 0) text_format(text, ",");
    }
    append_gap(text, seed);
    text_format(text, kind ? "}" : "]");
}

// A tree of cJSON's own, which can be changed.
static cJSON *tree_of(const char *text)
{
    JsonFile file;
    Error error;
    if (!json_parse(&file, "", (Bytes){mem_copy_string(text), strlen(text)}, &error))
        fail_msg("%s: %s in\n%s", error.place, error.message, text);
    cJSON *tree = cJSON_Duplicate(file.root, true);
    json_free(&file);
    return tree;
}

static cJSON *choose_container(cJSON *node, Text *path, uint64_t *seed)
{
    int count = cJSON_GetArraySize(node), index = (int)random_below(seed, (uint64_t)count + 1);
    cJSON *child = cJSON_GetArrayItem(node, index);
    if (!cJSON_IsArray(child) && !cJSON_IsObject(child)) return node;
    if (child->string)
        text_format(path, "%s/", child->string);
    else
        text_format(path, "%d/", index);
    return choose_container(child, path, seed);
}

// Those that were not inside `gone`, which may be NULL.
static void assert_comments_stay(const char *before, const char *gone, const char *after)
{
    for (const char *at = strchr(before, '#'); at; at = strchr(at + 1, '#')) {
        char *comment = string_format("%.*s", (int)strcspn(at + 1, "#") + 2, at);
        if (!strstr(after, comment) && !(gone && strstr(gone, comment)))
            fail_msg("%s was lost from\n%s\nin\n%s", comment, before, after);
        at += strlen(comment) - 1;
        free(comment);
    }
}

// Some builds of cJSON_InsertItemInArray refuse every new item.
static void insert_item(cJSON *array, int index, cJSON *item)
{
    int later = cJSON_GetArraySize(array) - index;
    cJSON_AddItemToArray(array, item);
    for (; later > 0; later--)
        cJSON_AddItemToArray(array, cJSON_DetachItemFromArray(array, index));
}

static const char VALUE[] = "{\n  \"new\": [1.0, \"x\"]\n}";

// Makes a random edit of the tree, and returns the text after the same.
static char *edit_both(const char *text, cJSON *tree, uint64_t *seed)
{
    Text path = {0};
    cJSON *container = choose_container(tree, &path, seed);
    int count = cJSON_GetArraySize(container), index = (int)random_below(seed, (uint64_t)count + 1);
    cJSON *entry = cJSON_GetArrayItem(container, index);
    bool is_object = cJSON_IsObject(container);
    char key[32];
    snprintf(key, sizeof key, "added%u", random_below(seed, UINT32_MAX));
    if (is_object)
        text_format(&path, "%s", entry ? entry->string : key);
    else
        text_format(&path, "%d", index);

    Operation adding = is_object ? SET : INSERT;
    Operation operation = entry ? (Operation)random_below(seed, 3) : adding;
    if (operation == INSERT) operation = adding;
    char *gone = entry ? edited(text, COPY, text_string(&path), NULL) : NULL;
    char *after = edited(text, operation, text_string(&path), VALUE);
    assert_non_null(after);
    // A member's comments between its key and its value go with it.
    if (operation != REMOVE || !is_object) assert_comments_stay(text, gone, after);

    if (operation == REMOVE)
        cJSON_Delete(cJSON_DetachItemViaPointer(container, entry));
    else if (is_object && entry)
        cJSON_ReplaceItemInObjectCaseSensitive(container, entry->string, tree_of(VALUE));
    else if (is_object)
        cJSON_AddItemToObject(container, key, tree_of(VALUE));
    else if (operation == SET)
        cJSON_ReplaceItemViaPointer(container, entry, tree_of(VALUE));
    else
        insert_item(container, index, tree_of(VALUE));
    free(gone);
    ARRAY_FREE(path);
    return after;
}

TEST(random_edits_change_the_value_as_meant_and_lose_no_comment)
{
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        Text start = {0};
        append_gap(&start, &seed);
        append_random(&start, 0, &seed);
        char *text = mem_copy_string(text_string(&start));
        for (int step = 0; step < 4; step++) {
            cJSON *expected = tree_of(text);
            char *after = edit_both(text, expected, &seed);
            cJSON *actual = tree_of(after);
            char *left = cJSON_PrintUnformatted(expected), *right = cJSON_PrintUnformatted(actual);
            if (strcmp(left, right) != 0) fail_msg("%s\nbecame\n%s\nnot\n%s", text, after, left);
            free(left);
            free(right);
            cJSON_Delete(expected);
            cJSON_Delete(actual);
            free(text);
            text = after;
        }
        free(text);
        ARRAY_FREE(start);
    }
}

TEST(removing_what_was_added_gives_the_same_bytes)
{
    static const char *const TEXTS[] = {
        "[1, 2]",       "[\n  1, // a\n  2 // b\n]", "[\r\n\t1,\r\n\t2,\r\n]", "[ 1, 2, ]",
        "[\n  1, 2\n]",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        for (char index[] = "0"; index[0] <= '2'; index[0]++) {
            char *longer = edited(TEXTS[i], INSERT, index, "7");
            char *again = edited(longer, REMOVE, index, NULL);
            assert_string_equal(again, TEXTS[i]);
            free(longer);
            free(again);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_follow_the_layout_around_them),
        cmocka_unit_test(random_edits_change_the_value_as_meant_and_lose_no_comment),
        cmocka_unit_test(removing_what_was_added_gives_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
