#include "editor/json_edit.h"

#include <string.h>

#include "json_spans.h"

static void splice(Text *text, size_t start, size_t end, const char *inserted)
{
    size_t size = strlen(inserted), rest = text->count - end;
    ARRAY_RESERVE(*text, start + size + rest + 1);
    memmove(text->items + start + size, text->items + end, rest);
    text->count = start + size + rest;
    for (size_t i = 0; i < size; i++)
        text->items[start + i] = inserted[i];
    text_string(text);
}

static size_t blanks_before(const char *text, size_t at)
{
    while (at > 0 && is_blank(text[at - 1]))
        at--;
    return at;
}

static size_t blanks_after(const char *text, size_t at)
{
    return at + strspn(text + at, " \t");
}

static bool starts_line(const char *text, size_t at)
{
    at = blanks_before(text, at);
    return at > 0 && is_line_break(text[at - 1]);
}

static size_t line_start(const char *text, size_t at)
{
    while (at > 0 && !is_line_break(text[at - 1]))
        at--;
    return at;
}

static size_t skip_line_break(const char *text, size_t at)
{
    return at + (text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1);
}

// The text's own line break, and the indentation of the line that `at` is on.
static Text new_line_like(const char *text, size_t at)
{
    Text line = {0};
    size_t first = strcspn(text, "\r\n"), start = line_start(text, at);
    if (text[first])
        text_append(&line, text + first, skip_line_break(text, first) - first);
    else
        text_append(&line, "\n", 1);
    text_append(&line, text + start, blanks_after(text, start) - start);
    return line;
}

static void append_lines(Text *out, const char *value, Text *new_line)
{
    for (; *value; value++) {
        if (*value != '\n')
            ARRAY_PUSH(*out, *value);
        else if (value[1] == '\n') // An empty line gets no indentation.
            text_append(out, new_line->items, strspn(text_string(new_line), "\r\n"));
        else
            text_append(out, new_line->items, new_line->count);
    }
}

void json_edit_indent(Text *text, Text *unit)
{
    const char *source = text_string(text);
    size_t root = json_skip_gap(source, 0);
    for (size_t at = root; source[at]; at++) {
        if (!is_line_break(source[at])) continue;
        size_t end = blanks_after(source, at + 1);
        if (end == at + 1 || !source[end] || !strchr("\"{[", source[end])) continue;
        text_append(unit, source + at + 1, end - at - 1);
        return;
    }
    text_append(unit, "    ", 4);
}

// An edit under way: the container that the path ends in, and the entry that it names there.
typedef struct {
    Text *text;
    JsonContainer container;
    JsonStep step;
    size_t found;
} Site;

static bool site_open(Site *site, Text *text, JsonPath path, Error *error)
{
    site->text = text;
    if (!json_find_container(text_string(text), path, &site->container, error)) return false;
    site->step = path.steps[path.count - 1];
    site->found = json_find_entry(text->items, &site->container, site->step);
    return true;
}

static bool site_close(Site *site, bool ok)
{
    ARRAY_FREE(site->container.entries);
    return ok;
}

static bool expect_entry(const Site *site, Error *error)
{
    return site->found != JSON_NO_ENTRY || error_set(error, "the file has no such value");
}

bool json_edit_copy(Text *text, JsonPath path, Text *value, Error *error)
{
    Site site;
    if (!site_open(&site, text, path, error) || !expect_entry(&site, error))
        return site_close(&site, false);
    const char *source = text->items;
    JsonEntry entry = site.container.entries.items[site.found];
    size_t margin = strspn(source + line_start(source, entry.value), " \t");
    for (size_t at = entry.value; at < entry.end;) {
        if (!is_line_break(source[at])) {
            ARRAY_PUSH(*value, source[at++]);
            continue;
        }
        ARRAY_PUSH(*value, '\n');
        at = skip_line_break(source, at);
        at = MIN(blanks_after(source, at), at + margin);
    }
    return site_close(&site, true);
}

// In a text with no blank after its colons, none is added.
static const char *padding_of(const char *text)
{
    const char *colon = strstr(text, "\":");
    return colon && (unsigned char)colon[2] > ' ' ? "" : " ";
}

// Its bytes stay as they are: a key from a file in a legacy encoding has to go on matching.
static void append_key(Text *out, const char *key)
{
    ARRAY_PUSH(*out, '"');
    for (; *key; key++) {
        if ((unsigned char)*key < ' ')
            text_format(out, "\\u%04x", (unsigned)*key);
        else
            text_format(out, "%s%c", *key == '"' || *key == '\\' ? "\\" : "", *key);
    }
    ARRAY_PUSH(*out, '"');
}

static void append_entry(Text *out, const Site *site, const char *value, Text *new_line)
{
    if (site->step.key) {
        append_key(out, site->step.key);
        text_format(out, ":%s", padding_of(site->text->items));
    }
    append_lines(out, value, new_line);
}

static void add_first(const Site *site, const char *value)
{
    const char *text = site->text->items;
    size_t open = site->container.open, close = site->container.close;
    bool is_open = strcspn(text + open, "\r\n") < close - open;
    bool holds_actors = !site->container.is_object && *value == '{' && strpbrk(text, "\r\n");
    size_t end = close;
    while ((unsigned char)text[end - 1] <= ' ')
        end--;

    Text added = {0}, outer = new_line_like(text, open), inner = new_line_like(text, open);
    if (is_open || holds_actors || strchr(value, '\n')) {
        json_edit_indent(site->text, &inner);
        text_append(&added, inner.items, inner.count);
        append_entry(&added, site, value, &inner);
        text_append(&added, outer.items, outer.count);
    } else {
        const char *padding = site->container.is_object ? padding_of(text) : "";
        text_format(&added, "%s", padding);
        append_entry(&added, site, value, &inner);
        text_format(&added, "%s", padding);
    }
    splice(site->text, end, close, text_string(&added));
    ARRAY_FREE(added);
    ARRAY_FREE(outer);
    ARRAY_FREE(inner);
}

// Steps over the comments that finish the line, if nothing else is on it.
static size_t after_remark(const char *text, size_t from)
{
    for (size_t at = blanks_after(text, from);; at = blanks_after(text, at)) {
        if (is_line_break(text[at])) return at;
        if (text[at] != '/') return from;
        if (text[at + 1] == '/') return at + strcspn(text + at, "\r\n");
        const char *end = strstr(text + at + 2, "*/");
        if (!end) return from;
        at = (size_t)(end - text) + 2;
    }
}

static void add_after(const Site *site, JsonEntry before, const char *value)
{
    const char *text = site->text->items;
    size_t at = before.comma ? before.comma + 1 : before.end;
    bool own_line = starts_line(text, before.start) && is_line_break(text[after_remark(text, at)]);
    Text added = {0}, new_line = new_line_like(text, own_line ? before.start : before.end);
    text_format(&added, "%s", own_line ? text_string(&new_line) : padding_of(text));
    append_entry(&added, site, value, &new_line);
    if (before.comma) ARRAY_PUSH(added, ',');
    if (own_line) at = after_remark(text, at);
    splice(site->text, at, at, text_string(&added));
    if (!before.comma) splice(site->text, before.end, before.end, ",");
    ARRAY_FREE(added);
    ARRAY_FREE(new_line);
}

// It goes above any comments that lead up to the first entry, so that they stay with that.
static void add_before(const Site *site, JsonEntry first, const char *value)
{
    const char *text = site->text->items;
    bool own_line = starts_line(text, first.start);
    Text added = {0}, new_line = new_line_like(text, first.start);
    if (own_line) text_append(&added, new_line.items, new_line.count);
    append_entry(&added, site, value, &new_line);
    text_format(&added, ",%s", own_line ? "" : padding_of(text));
    size_t at = own_line ? after_remark(text, site->container.open + 1) : first.start;
    splice(site->text, at, at, text_string(&added));
    ARRAY_FREE(added);
    ARRAY_FREE(new_line);
}

static void add(const Site *site, size_t index, const char *value)
{
    const JsonEntry *entries = site->container.entries.items;
    if (site->container.entries.count == 0)
        add_first(site, value);
    else if (index == 0)
        add_before(site, entries[0], value);
    else
        add_after(site, entries[index - 1], value);
}

bool json_edit_set(Text *text, JsonPath path, const char *value, Error *error)
{
    Site site;
    if (!site_open(&site, text, path, error) || (!site.step.key && !expect_entry(&site, error)))
        return site_close(&site, false);
    if (site.found == JSON_NO_ENTRY) {
        add(&site, site.container.entries.count, value);
        return site_close(&site, true);
    }
    JsonEntry entry = site.container.entries.items[site.found];
    Text added = {0}, new_line = new_line_like(text->items, entry.value);
    append_lines(&added, value, &new_line);
    splice(text, entry.value, entry.end, text_string(&added));
    ARRAY_FREE(added);
    ARRAY_FREE(new_line);
    return site_close(&site, true);
}

bool json_edit_insert(Text *text, JsonPath path, const char *value, Error *error)
{
    Site site;
    if (!site_open(&site, text, path, error)) return site_close(&site, false);
    if (site.step.key || site.step.index > site.container.entries.count)
        return site_close(&site, error_set(error, "an item cannot be added there"));
    add(&site, site.step.index, value);
    return site_close(&site, true);
}

// Takes the entry's own line with it, or else the blanks on one side.
static void cut(Text *text, JsonEntry entry, bool is_last)
{
    const char *source = text->items;
    size_t start = entry.start, end = entry.end;
    if (entry.comma == blanks_after(source, end))
        end = entry.comma + 1;
    else if (entry.comma)
        splice(text, entry.comma, entry.comma + 1, "");
    source = text->items;

    size_t next = blanks_after(source, end);
    bool ends_line = is_line_break(source[next]);
    if (starts_line(source, start) && ends_line) {
        start = blanks_before(source, start);
        end = skip_line_break(source, next);
    } else if (!starts_line(source, start) && (ends_line || is_last)) {
        start = blanks_before(source, start);
    } else {
        end = next;
    }
    splice(text, start, end, "");
}

static void remove_entry(const Site *site)
{
    const JsonContainer *container = &site->container;
    Text *text = site->text;
    JsonEntry entry = container->entries.items[site->found];
    bool is_last = site->found + 1 == container->entries.count;
    cut(text, entry, is_last);
    if (is_last && site->found > 0 && !entry.comma) {
        size_t comma = container->entries.items[site->found - 1].comma;
        splice(text, comma, comma + 1, "");
    }
    size_t inside = container->open + 1, end = inside + strspn(text->items + inside, " \t\r\n");
    if (text->items[end] == '}' || text->items[end] == ']') splice(text, inside, end, "");
}

bool json_edit_remove(Text *text, JsonPath path, Error *error)
{
    for (bool first = true;; first = false) {
        Site site;
        if (!site_open(&site, text, path, error) || !expect_entry(&site, error))
            return site_close(&site, !first);
        remove_entry(&site);
        site_close(&site, true);
        if (!site.step.key) return true;
    }
}
