// Reading a game's Lua files, and the order of their checks.
#include "scripts.h"

#include <string.h>

// The start of the line that an Error is placed on.
static size_t start_of_line(const char *text, const Error *error)
{
    TextPosition position;
    error_position(error, &position);
    size_t offset = 0;
    for (int left = position.line; left > 1 && text[offset]; left--) {
        offset += strcspn(text + offset, "\r\n");
        offset += string_starts_with(text + offset, "\r\n") ? 2 : text[offset] != '\0';
    }
    return offset;
}

static void compile(Checker *checker, GameFile *file)
{
    Bytes copy = bytes_copy(file->text.data, file->text.size);
    char *shown = vfs_shown_path(checker->vfs, file->path);
    const char *mode = vfs_is_trusted(checker->vfs) && !file->name ? "bt" : "t";
    Error error;
    Source *source = file->source;
    source->broken = !script_compile(checker->L, copy, "=", shown, mode, &error);
    free(shown);
    source->sound_until = source->broken ? start_of_line(file->text.data, &error) : SIZE_MAX;
    if (!source->broken) {
        lua_pop(checker->L, 1);
        return;
    }
    note_error(checker, file, HARM_BREAKS, &error);
}

static void read_script(Checker *checker, GameFile *file)
{
    Error error;
    if (!vfs_read(checker->vfs, file->path, &file->text, &error)) {
        file->text = (Bytes){0};
        note_error(checker, file, HARM_BREAKS, &error);
        return;
    }
    bytes_to_utf8(&file->text);
    // Declarations for an editor define every name of the API, but are never run.
    if (!file->name && string_starts_with(file->text.data, "---@meta")) return;

    Source *source = file->source = arena_alloc(&checker->arena, sizeof *source);
    ARRAY_PUSH(checker->scripts, file);
    if (file->name) {
        const char *slash = strrchr(file->name, '/');
        source->global = slash ? slash + 1 : file->name;
        source->runs_at_start = !slash;
    }
    compile(checker, file);
    outline_read(&source->outline, file->text.data);
    source_learn_type(source);
}

// A script uses the files that its strings name, and those whose globals it reads.
static void tie_to_mentioned(Checker *checker, GameFile *file)
{
    EACH_EXPR (expr, file) {
        if (expr->kind == EXPR_STRING) files_mention(checker, file, expr->text);
        if (expr->kind != EXPR_GLOBAL || expr->assigned) continue;
        GameFile *type = map_get(&checker->by_name[ASSET_SCRIPT], expr->text);
        GameFile *home = type ? type : map_get(&checker->habits.globals_assigned, expr->text);
        if (home) files_tie(file, home, TIE_USES);
    }
}

void check_scripts(Checker *checker)
{
    StringList paths = {0};
    vfs_list(checker->vfs, "", true, &paths);
    for (size_t i = 0; i < paths.count; i++)
        if (string_ends_with_folded(paths.items[i], ".lua") &&
            !string_starts_with(paths.items[i], "tests/")) // Those are for `engine test`.
            read_script(checker, checker_file(checker, paths.items[i]));
    string_list_free(&paths);

    // Each step needs what the earlier ones have learnt from all the files.
    static void (*const STEPS[])(Checker * checker, GameFile * file) = {
        habits_learn,      habits_learn_calls, check_modules,   check_type_file,
        check_library_use, check_object_use,   check_arguments, tie_to_mentioned,
    };
    for (size_t step = 0; step < COUNT_OF(STEPS); step++)
        for (size_t i = 0; i < checker->scripts.count; i++)
            STEPS[step](checker, checker->scripts.items[i]);
}

void scripts_free(Checker *checker)
{
    for (size_t i = 0; i < checker->scripts.count; i++) {
        Source *source = checker->scripts.items[i]->source;
        outline_free(&source->outline);
        map_free(&source->globals, NULL);
        map_free(&source->defaults, NULL);
        map_free(&source->own_fields, NULL);
        map_free(&source->file_fields, NULL);
    }
    ARRAY_FREE(checker->scripts);
    habits_free(&checker->habits);
}
