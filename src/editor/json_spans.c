#include "json_spans.h"

#include <string.h>

#include "base/json.h"

size_t json_skip_gap(const char *text, size_t at)
{
    for (;;) {
        if (text[at] == '/' && text[at + 1] == '/') {
            at += strcspn(text + at, "\r\n");
        } else if (text[at] == '/' && text[at + 1] == '*') {
            const char *end = strstr(text + at + 2, "*/");
            at = end ? (size_t)(end - text) + 2 : at + strlen(text + at);
        } else if (text[at] && (unsigned char)text[at] <= ' ') {
            at++;
        } else {
            return at;
        }
    }
}

static size_t skip_string(const char *text, size_t at)
{
    for (at++; text[at] && text[at] != '"'; at++)
        at += text[at] == '\\' && text[at + 1];
    return at + (text[at] != '\0');
}

size_t json_skip_value(const char *text, size_t at)
{
    if (text[at] == '"') return skip_string(text, at);
    if (text[at] != '{' && text[at] != '[') return at + strcspn(text + at, ",]}/ \t\r\n");
    for (size_t depth = 0; text[at]; at = json_skip_gap(text, at)) {
        if (text[at] == '"') {
            at = skip_string(text, at);
            continue;
        }
        char c = text[at++];
        depth += c == '{' || c == '[';
        if ((c == '}' || c == ']') && --depth == 0) break;
    }
    return at;
}

static bool read_container(const char *text, size_t open, JsonContainer *container)
{
    if (text[open] != '{' && text[open] != '[') return false;
    container->open = open;
    container->is_object = text[open] == '{';
    container->entries.count = 0;
    size_t at = json_skip_gap(text, open + 1);
    while (text[at] != '}' && text[at] != ']') {
        JsonEntry entry = {.start = at, .value = at};
        if (container->is_object) {
            size_t colon = text[at] == '"' ? json_skip_gap(text, skip_string(text, at)) : at;
            if (text[colon] != ':') return false;
            entry.value = json_skip_gap(text, colon + 1);
        }
        entry.end = json_skip_value(text, entry.value);
        if (entry.end == entry.value) return false;
        at = json_skip_gap(text, entry.end);
        if (text[at] == ',') {
            entry.comma = at;
            at = json_skip_gap(text, at + 1);
        }
        ARRAY_PUSH(container->entries, entry);
    }
    container->close = at;
    return true;
}

static bool has_key(const char *text, const JsonEntry *entry, const char *key)
{
    const char *quoted = text + entry->start;
    size_t length = skip_string(quoted, 0);
    if (!memchr(quoted, '\\', length))
        return length == strlen(key) + 2 && memcmp(quoted + 1, key, length - 2) == 0;

    JsonFile file;
    Error error;
    if (!json_parse(&file, "", (Bytes){string_format("%.*s", (int)length, quoted), length}, &error))
        return false;
    bool same = strcmp(file.root->valuestring, key) == 0;
    json_free(&file);
    return same;
}

size_t json_find_entry(const char *text, const JsonContainer *container, JsonStep step)
{
    size_t count = container->entries.count;
    if (!step.key) return step.index < count ? step.index : JSON_NO_ENTRY;
    while (count-- > 0)
        if (has_key(text, &container->entries.items[count], step.key)) return count;
    return JSON_NO_ENTRY;
}

bool json_find_container(const char *text, JsonPath path, JsonContainer *container, Error *error)
{
    *container = (JsonContainer){0};
    size_t at = json_skip_gap(text, 0);
    for (size_t i = 0; i < path.count; i++) {
        JsonStep step = path.steps[i];
        if (!read_container(text, at, container) || container->is_object != (step.key != NULL))
            return step.key ? error_set(error, "\"%s\" has no object to be in", step.key)
                            : error_set(error, "item %zu has no array to be in", step.index + 1);
        if (i + 1 == path.count) return true;
        size_t found = json_find_entry(text, container, step);
        if (found == JSON_NO_ENTRY) break;
        at = container->entries.items[found].value;
    }
    return error_set(error, "the file has no such value");
}
