#include "assets/save_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/map.h"

static const char HEADER[] = "troupe save ", FOOTER[] = "checksum ", NO_CHECKSUM[] = "none";

enum { CHECKSUM_DIGITS = 16 };

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

static void spell_checksum(char digits[CHECKSUM_DIGITS + 1], const char *body, size_t size)
{
    char *tokens = mem_alloc(size + 1), *end = tokens;
    bool quoted = false, escaped = false;
    for (const char *at = body; at < body + size; at++) {
        if (quoted || !is_space(*at)) *end++ = *at;
        if (*at == '"' && !escaped) quoted = !quoted;
        escaped = *at == '\\' && !escaped;
    }
    snprintf(digits, CHECKSUM_DIGITS + 1, "%016" PRIx64, hash_string(tokens));
    free(tokens);
}

Bytes save_file_wrap(const char *body, size_t size)
{
    char checksum[CHECKSUM_DIGITS + 1];
    spell_checksum(checksum, body, size);
    Text text = {0};
    ARRAY_RESERVE(text, size + 2 * SAVE_FILE_MOST_OVERHEAD);
    text_format(&text, "%s%d\n", HEADER, SAVE_FILE_VERSION);
    text_append(&text, body, size);
    text_format(&text, "\n%s%s\n", FOOTER, checksum);
    return text_take(&text);
}

static SaveFileState damaged(Error *error, const char *cause)
{
    error_set(error, "is damaged: %s", cause);
    return SAVE_FILE_DAMAGED;
}

static bool spells(const char *start, const char *end, const char *word)
{
    return (size_t)(end - start) == strlen(word) && memcmp(start, word, strlen(word)) == 0;
}

// 0 if the text does not start with a header. Leaves `*at` after it.
static long read_version(const char **at)
{
    while (is_space(**at))
        ++*at;
    if (!string_starts_with(*at, HEADER)) return 0;
    char *end;
    long version = strtol(*at + strlen(HEADER), &end, 10);
    *at = end;
    return version;
}

SaveFileState save_file_unwrap(const char *text, size_t size, const char **body, size_t *body_size,
                               Error *error)
{
    if (size == 0) return damaged(error, "it is empty");
    const char *start = text, *end = text + size;
    long version = read_version(&start);
    if (version < 1) return damaged(error, "its first line is not \"troupe save\" and a version");
    if (version > SAVE_FILE_VERSION) {
        error_set(error, "is from a newer engine: it has save format %ld, and this one reads %d",
                  version, SAVE_FILE_VERSION);
        return SAVE_FILE_NEWER;
    }
    if (memchr(text, '\0', size)) return damaged(error, "it has bytes that are not text");

    while (end > start && is_space(end[-1]))
        end--;
    const char *last_line = end;
    while (last_line > start && last_line[-1] != '\n' && last_line[-1] != '\r')
        last_line--;
    last_line += strspn(last_line, " \t");
    if (!string_starts_with(last_line, FOOTER) || last_line + strlen(FOOTER) >= end)
        return damaged(error, "its last line is not the checksum, so it may be cut short");

    *body = start;
    *body_size = (size_t)(last_line - start);
    const char *stated = last_line + strlen(FOOTER);
    stated += strspn(stated, " \t");
    if (spells(stated, end, NO_CHECKSUM)) return SAVE_FILE_UNCHECKED;
    char checksum[CHECKSUM_DIGITS + 1];
    spell_checksum(checksum, *body, *body_size);
    if (spells(stated, end, checksum)) return SAVE_FILE_SOUND;
    return damaged(error, "its checksum does not match (to edit a save by hand, make its last "
                          "line \"checksum none\")");
}
