#include "kept_bindings.h"

#include <string.h>

#include "platform/atomic_file.h"

enum { KEPT_BINDINGS_VERSION = 1 };

static bool read_version(const JsonFile *file, Error *error)
{
    const cJSON *member = json_member(file->root, "version");
    int64_t version;
    if (!json_integer(file, member, &version) || version < 1)
        return json_fail(file, member ? member : file->root, error, "expected a version number");
    return version <= KEPT_BINDINGS_VERSION ||
           json_fail(file, member, error, "this file is of a newer version than %d",
                     KEPT_BINDINGS_VERSION);
}

static bool read_actions(Actions *actions, const JsonFile *file, Error *error)
{
    const cJSON *kept = json_member(file->root, "actions");
    if (!kept) return json_fail(file, file->root, error, "\"actions\" is missing");
    if (!json_expect_object(file, kept, "actions", error)) return false;
    JSON_EACH (member, kept) {
        Action *action = actions_find(actions, member->string); // An update may have dropped it.
        if (action && !bindings_from_json(&action->bindings, actions->keys, file, member, error))
            return false;
    }
    return true;
}

void kept_bindings_load(Actions *actions, const char *save_directory)
{
    if (!save_directory || !actions->list.count) return;
    actions->kept_path = string_format("%s/input.bindings", save_directory);
    if (file_kind(actions->kept_path) != FILE_REGULAR) return;

    Bytes text;
    JsonFile file = {0};
    Error error;
    bool ok = file_read(actions->kept_path, &text, &error) &&
              json_parse(&file, actions->kept_path, text, &error) &&
              json_expect_object(&file, file.root, "this file", &error) &&
              read_version(&file, &error) && read_actions(actions, &file, &error);
    json_free(&file);
    if (ok) return;
    report_warning(error.place, "the game's own bindings are used: %s", error.message);
    for (size_t i = 0; i < actions->list.count; i++)
        actions->list.items[i].bindings = actions->list.items[i].defaults;
}

static void write_action(Text *out, const Action *action, const KeyNames *keys)
{
    text_format(out, "\n    \"%s\": [", action->name);
    for (int i = 0; i < action->bindings.count; i++) {
        BindingName name = binding_name(keys, action->bindings.items[i]);
        if (i > 0) text_format(out, ", ");
        json_append_string(out, name.text, strlen(name.text));
    }
    text_format(out, "]");
}

bool actions_save(Actions *actions, Error *error)
{
    if (!actions->unsaved) return true;
    if (!actions->kept_path) return error_set(error, "there is no save folder");

    Text out = {0};
    text_format(&out, "{\n  \"version\": %d,\n  \"actions\": {", KEPT_BINDINGS_VERSION);
    for (size_t i = 0, written = 0; i < actions->list.count; i++) {
        const Action *action = &actions->list.items[i];
        if (bindings_equal(&action->bindings, &action->defaults)) continue;
        if (written++) text_format(&out, ",");
        write_action(&out, action, actions->keys);
    }
    text_format(&out, "\n  }\n}\n");
    actions->unsaved = !file_write_atomically(actions->kept_path, out.items, out.count, error);
    ARRAY_FREE(out);
    return !actions->unsaved;
}
