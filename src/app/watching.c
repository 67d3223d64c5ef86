#include "watching.h"

#include <string.h>

#include "engine/reload.h"
#include "input/actions.h"

void watching_open(Watching *watching, const Vfs *vfs, const Options *options)
{
    *watching = (Watching){.folders = folder_watch_create(false), .vfs = vfs};
    const char *outputs[] = {options->record, options->draw_log, options->stats, options->profile,
                             options->save_directory};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        folder_watch_ignore(watching->folders, outputs[i]);
    for (size_t i = 0; i < options->screenshots.count; i++)
        folder_watch_ignore(watching->folders, options->screenshots.items[i].path);
    for (size_t i = 0; i < mods_count(vfs); i++) {
        const char *folder = mods_get(vfs, i)->folder;
        if (folder) folder_watch_add(watching->folders, folder, false);
    }
    if (!vfs_is_archive(vfs)) folder_watch_add(watching->folders, vfs_root(vfs), options->trusted);
}

static void forget_broken(Watching *watching)
{
    for (size_t i = 0; i < watching->broken.count; i++)
        free(watching->broken.items[i].path);
    ARRAY_FREE(watching->broken);
}

void watching_close(Watching *watching)
{
    folder_watch_destroy(watching->folders);
    forget_broken(watching);
    banner_free(&watching->banner);
}

static bool is_config(const char *path)
{
    return string_equal_folded(path, "game.config") ||
           string_equal_folded(path, "rendering.config") ||
           string_equal_folded(path, "input.config");
}

// Beside the configs lie notes and logs, which are no reason to start again.
static bool may_matter(const char *path)
{
    return strchr(path, '/') || is_config(path) || string_ends_with_folded(path, ".lua");
}

static bool lists(const StringList *paths, const char *path)
{
    for (size_t i = 0; i < paths->count; i++)
        if (strcmp(paths->items[i], path) == 0) return true;
    return false;
}

// The other two configs are tried by whoever restarts the game.
static Reload take_config(Watching *watching, const Engine *engine, const char *path, Error *error)
{
    watching->restart_due = true;
    if (!string_equal_folded(path, "input.config")) return RELOAD_UNUSED;
    Input trial = {0};
    FileAccess game_only = {.vfs = watching->vfs};
    bool sound = actions_load(&trial, &game_only, &engine->game.key_names, error);
    input_free(&trial);
    return sound ? RELOAD_UNUSED : RELOAD_FAILED;
}

static void announce(Watching *watching, const char *path, Reload result)
{
    const char *what = result == RELOAD_ADDED  ? "loaded"
                       : result == RELOAD_DONE ? "reloaded"
                                               : "reloaded, and the scene starts again";
    char *shown = vfs_shown_path(watching->vfs, path), *news = string_format("%s %s", path, what);
    report_note(shown, "%s", what);
    banner_set_news(&watching->banner, news);
    free(news);
    free(shown);
}

// Those that fail become the broken ones. Returns whether any did not.
static bool reload_each(Watching *watching, Engine *engine, const StringList *paths)
{
    bool progress = false;
    forget_broken(watching);
    for (size_t i = 0; i < paths->count && !engine_stopped(engine); i++) {
        const char *path = paths->items[i];
        Error error;
        Reload result = RELOAD_UNUSED; // What the game has of a deleted file stays.
        if (is_config(path))
            result = take_config(watching, engine, path, &error);
        else if (vfs_is_file(watching->vfs, path))
            result = engine_reload(engine, path, &error);

        if (result == RELOAD_FAILED) {
            ARRAY_PUSH(watching->broken, (BrokenFile){mem_copy_string(path), error});
        } else if (result != RELOAD_UNUSED) {
            announce(watching, path, result);
            progress = true;
        } else if (string_ends_with_folded(path, ".lua") && vfs_is_file(watching->vfs, path)) {
            char *shown = vfs_shown_path(watching->vfs, path);
            report_note(shown, "saved, but the game has not loaded this file");
            free(shown);
        }
    }
    return progress;
}

static void add_broken(const Watching *watching, StringList *paths)
{
    for (size_t i = 0; i < watching->broken.count; i++)
        if (!lists(paths, watching->broken.items[i].path))
            ARRAY_PUSH(*paths, mem_copy_string(watching->broken.items[i].path));
    ARRAY_SORT(*paths, compare_reload_order);
}

static void reload_all(Watching *watching, Engine *engine, const StringList *saved)
{
    script_forget_failures(engine->game.script); // Any that is still there will come again.
    StringList paths = {0};
    for (size_t i = 0; i < saved->count; i++)
        ARRAY_PUSH(paths, mem_copy_string(saved->items[i]));
    // One file may have failed for want of another that came after it.
    for (bool progress = true; progress && (paths.count || watching->broken.count);) {
        add_broken(watching, &paths);
        progress = reload_each(watching, engine, &paths);
        string_list_free(&paths);
    }
    for (size_t i = 0; i < watching->broken.count; i++)
        if (lists(saved, watching->broken.items[i].path)) report(&watching->broken.items[i].error);
    watching->errors_seen = SIZE_MAX;
}

bool watching_poll(Watching *watching, Engine *engine)
{
    StringList saved = {0};
    if (!watching->folders || !folder_watch_poll(watching->folders, clock_now(), &saved))
        return false;
    bool matters = false;
    for (size_t i = 0; i < saved.count; i++) {
        mods_translate_change(watching->vfs, &saved.items[i]);
        matters |= may_matter(saved.items[i]);
    }

    bool reloads = engine && !engine_stopped(engine) && engine->options.reloadable;
    if (matters && reloads) reload_all(watching, engine, &saved);
    string_list_free(&saved);
    if (!matters || (reloads && (!watching->restart_due || watching->broken.count))) return false;
    watching->restart_due = false;
    return true;
}

void watching_note_start(Watching *watching)
{
    forget_broken(watching);
    watching->restart_due = watching->has_refusal = false;
    watching->errors_seen = SIZE_MAX;
}

void watching_note_refusal(Watching *watching, const Error *error)
{
    report(error);
    watching->refusal = *error;
    watching->has_refusal = true;
    watching->errors_seen = SIZE_MAX;
}

void watching_review(Watching *watching, const Engine *engine)
{
    if (!watching->folders) return;
    const Script *script = engine ? engine->game.script : NULL;
    size_t errors = script ? script->repeats.count : 0;
    bool stopped = !script || script->failed;
    if (errors == watching->errors_seen && stopped == watching->stop_seen) return;
    if (stopped && (!watching->stop_seen || watching->errors_seen == SIZE_MAX))
        report_note(NULL, "waiting for a file to change");
    watching->errors_seen = errors;
    watching->stop_seen = stopped;

    size_t unapplied = watching->broken.count + watching->has_refusal;
    Problem problem = {.others = MAX(unapplied + errors, 1) - 1,
                       .advice = stopped     ? "The game starts again when you save."
                                 : unapplied ? "The old version is still running."
                                             : "Save to reload. Shift+F5 starts again."};
    if (watching->has_refusal)
        problem.error = &watching->refusal;
    else if (script && script->failed)
        problem.error = &script->failure.error;
    else if (watching->broken.count)
        problem.error = &watching->broken.items[0].error;
    else if (errors)
        problem.error = script_first_failure(script, &problem.context);
    banner_set_problem(&watching->banner, watching->vfs, problem);
}
