// Targets for encodings, numbers, paths and the command line.
#include <math.h>
#include <string.h>

#include "app/options.h"
#include "fuzz.h"

static bool is_utf8(const char *text, size_t size)
{
    for (const char *at = text, *end = text + size; at < end;) {
        const char *start = at;
        uint32_t character = utf8_next(&at, end);
        REQUIRE(at > start && at <= end && character <= 0x10ffff);
        if (character >= 0x80 && at == start + 1) return false;
    }
    return true;
}

static void require_harmless_in_messages(const char *text)
{
    Text shown = {0};
    text_append_printable(&shown, text, BREAKS_NONE);
    for (size_t i = 0; i < shown.count; i++)
        REQUIRE((unsigned char)shown.items[i] >= ' ' || shown.items[i] == '\t');
    ARRAY_FREE(shown);
}

static void require_json_spelling(Bytes text)
{
    Text quoted = {0};
    json_append_string(&quoted, text.data, strlen(text.data));
    REQUIRE(is_utf8(quoted.items, quoted.count));
    JsonFile file = {0};
    Error error;
    REQUIRE(json_parse(&file, "quoted", bytes_copy(quoted.items, quoted.count), &error));
    REQUIRE(!is_utf8(text.data, text.size) || strcmp(file.root->valuestring, text.data) == 0);
    json_free(&file);
    ARRAY_FREE(quoted);
}

bool fuzz_text(Stage *stage, Bytes input)
{
    Bytes text = bytes_copy(input.data, input.size);
    bytes_to_utf8(&text);
    REQUIRE(text.data[text.size] == '\0');
    TextPosition end = text_position(text.data, text.size);
    REQUIRE(end.line >= 1 && end.column >= 1);
    require_harmless_in_messages(text.data);
    require_json_spelling(text);

    int64_t integer;
    double number;
    bool is_number = string_to_number(text.data, &number);
    REQUIRE(!is_number || isfinite(number));
    if (string_to_integer(text.data, &integer)) REQUIRE(is_number && number == (double)integer);

    Error error;
    if (!key_from_name(&stage->keys, text.data)) key_fail_on_name(&stage->keys, text.data, &error);
    bool accepted = is_utf8(text.data, text.size);
    free(text.data);
    return accepted;
}

static void require_tidy(const char *path)
{
    char *fenced = string_format("/%s/", path);
    REQUIRE(!path_is_absolute(path) && !strchr(path, '\\'));
    REQUIRE(!strstr(fenced, "/../") && !strstr(fenced, "/./") && (!*path || !strstr(fenced, "//")));
    free(fenced);
    char *again = path_normalize(path);
    REQUIRE(again && strcmp(again, path) == 0);
    free(again);
}

bool fuzz_path(Stage *stage, Bytes input)
{
    char *tidy = path_normalize(input.data);
    if (tidy) {
        require_tidy(tidy);
        char *found = vfs_find(stage->vfs, tidy);
        REQUIRE(!found || (string_equal_folded(found, tidy) && vfs_is_file(stage->vfs, found)));
        free(found);
    }
    FileAccess access = {.vfs = stage->vfs, .save_directory = stage->saves};
    FILE *file = file_access_open(&access, input.data, "r");
    REQUIRE(!file || tidy);
    if (file) fclose(file);
    bool accepted = tidy != NULL;
    free(tidy);
    return accepted;
}

// One argument a line. Nothing is run.
bool fuzz_command_line(Stage *stage, Bytes input)
{
    StringList arguments = {0};
    ARRAY_PUSH(arguments, mem_copy_string("engine"));
    for (const char *at = input.data; *at;) {
        size_t length = strcspn(at, "\n");
        ARRAY_PUSH(arguments, bytes_copy(at, length).data);
        at += length + (at[length] == '\n');
    }
    ARRAY_PUSH(arguments, NULL);
    Options options;
    Error error;
    bool accepted = options_parse(&options, (int)arguments.count - 1, arguments.items, &error);
    if (!accepted) fuzz_require_message(&error);
    REQUIRE(!accepted || (options.frames >= 0 && options.limits.actors > 0));
    options_free(&options);
    string_list_free(&arguments);
    (void)stage;
    return accepted;
}
