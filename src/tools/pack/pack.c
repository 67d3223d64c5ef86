#include <string.h>
#include <unistd.h>

#include "assets/archive.h"
#include "assets/shipped.h"
#include "parts.h"
#include "platform/staging.h"
#include "platform/system.h"
#include "tools/check.h"

typedef struct {
    Vfs *vfs;
    const PackOptions *options;
    Config config;
    StringList paths;
    char *config_path;
    char *new_id; // These two are for a game that has no game_id.
    Bytes new_config;
    bool shows_progress;
    int percent_shown;
    uint64_t unpacked_size;
} Packing;

static void show_progress(Packing *packing, size_t done)
{
    int percent = (int)(done * 100 / packing->paths.count);
    if (!packing->shows_progress || percent == packing->percent_shown) return;
    packing->percent_shown = percent;
    fprintf(stderr, "\rPacking %3d%% (%zu of %zu files)", percent, done, packing->paths.count);
}

static void end_progress(const Packing *packing)
{
    if (packing->percent_shown >= 0) fputs("\r\x1b[K", stderr);
}

static bool read_file(void *context, size_t index, Bytes *bytes, Error *error)
{
    Packing *packing = context;
    const char *path = packing->paths.items[index];
    show_progress(packing, index + 1);
    if (system_interrupted()) return error_set(error, "interrupted, so nothing was written");
    if (packing->new_id && strcmp(path, packing->config_path) == 0) {
        *bytes = bytes_copy(packing->new_config.data, packing->new_config.size);
    } else if (!vfs_read(packing->vfs, path, bytes, error)) {
        return false;
    }
    packing->unpacked_size += bytes->size;
    return true;
}

// Packing into the game's folder is usual, but not over one of the files that it is made of.
static bool check_output(const Packing *packing, Error *error)
{
    const char *output = packing->options->output;
    FileKind kind = file_kind(output);
    if (path_is_inside(vfs_root(packing->vfs), output)) {
        error_set(error, "the output cannot take the place of the game itself");
    } else if (packing->options->standalone) {
        if (kind == FILE_ABSENT || standalone_may_replace(output)) return true;
        error_set(error, "this is in the way; name a new folder, or one that holds only an earlier "
                         "standalone game");
    } else if (kind == FILE_DIRECTORY || output[strlen(output) - 1] == '/') {
        error_set(error, "this is a folder; name a file, such as game.zip");
    } else {
        FILE *old = kind == FILE_REGULAR ? fopen(output, "rb") : NULL;
        bool replaceable = old && (fgetc(old) == EOF || stream_holds_zip(old) ||
                                   !path_is_inside(output, vfs_root(packing->vfs)));
        if (old) fclose(old);
        if (kind == FILE_ABSENT || replaceable) return true;
        error_set(error, kind == FILE_REGULAR ? "this is one of the game's files, or cannot be read"
                                              : "this is not a file that can be replaced");
    }
    return error_locate_file(error, output);
}

static bool choose_files(Packing *packing, Error *error)
{
    StringList all = {0};
    shipped_list(packing->vfs, &all);
    bool ok = true;
    for (size_t i = 0; ok && i < all.count; i++) {
        char *shown = vfs_shown_path(packing->vfs, all.items[i]);
        if (strchr(all.items[i], '\\')) {
            error_set(error,
                      "a name in an archive cannot have a backslash in it; rename this file");
            ok = error_locate_file(error, shown);
        } else if (!path_is_inside(shown, packing->options->output)) {
            string_list_add(&packing->paths, all.items[i]);
        }
        free(shown);
    }
    string_list_free(&all);
    shipped_hide_others(packing->vfs, &packing->paths);
    return ok;
}

static bool passes_check(const Packing *packing, Error *error)
{
    Findings findings = check_game(packing->vfs);
    findings_report(&findings);
    size_t count = packing->options->strict ? findings.list.count : findings.error_count;
    findings_free(&findings);
    return count == 0 ||
           error_set(error, "the game is not packed, as the check found %zu %s%s", count,
                     packing->options->strict ? "problem" : "error", count == 1 ? "" : "s");
}

static bool ensure_id(Packing *packing, Error *error)
{
    if (packing->config.id) return true;
    packing->config_path = vfs_find(packing->vfs, "game.config");
    packing->new_id = new_id_invent(packing->vfs, &packing->config);
    return new_id_insert(packing->vfs, &packing->config, packing->config_path, packing->new_id,
                         &packing->new_config, error);
}

static bool write_archive(Packing *packing, const char *path, Error *error)
{
    bool written =
        archive_write_pack(path, &(PackContents){&packing->paths, read_file, packing}, error);
    end_progress(packing);
    int limit = vfs_limits(packing->vfs)->unpacked_mb;
    return written &&
           (packing->unpacked_size <= megabytes(limit) ||
            error_set(error,
                      "this game is too large when unpacked, so it would be refused (the limit is "
                      "%d MB)" LIMIT_ADVICE(unpacked_mb),
                      limit));
}

static bool write_output(Packing *packing, Error *error)
{
    const PackOptions *options = packing->options;
    Staging staging;
    bool ok = staging_begin(&staging, options->output, error);
    if (ok && options->standalone) {
        char *archive = string_format("%s/" STANDALONE_PACK, staging.path);
        directory_create_parents(archive);
        ok = write_archive(packing, archive, error) &&
             standalone_add_runtime(staging.path,
                                    packing->new_id ? packing->new_id : packing->config.id, error);
        free(archive);
    } else if (ok) {
        ok = write_archive(packing, staging.path, error);
    }
    if (ok && system_interrupted()) ok = error_set(error, "interrupted, so nothing was written");
    ok = ok && staging_commit(&staging, error);
    staging_end(&staging);
    return ok || error_locate_file(error, options->output);
}

bool pack_game(Vfs *vfs, const PackOptions *options, Error *error)
{
    Packing packing = {.vfs = vfs,
                       .options = options,
                       .shows_progress = isatty(STDERR_FILENO),
                       .percent_shown = -1};
    config_peek(&packing.config, vfs);
    bool ok = check_output(&packing, error) && choose_files(&packing, error) &&
              passes_check(&packing, error) && ensure_id(&packing, error) &&
              write_output(&packing, error);
    if (ok && packing.new_id) new_id_save(vfs, &packing.config, packing.new_config, packing.new_id);
    if (ok && packing.shows_progress)
        report_note(options->output, "packed %zu files", packing.paths.count);
    config_free(&packing.config);
    string_list_free(&packing.paths);
    free(packing.config_path);
    free(packing.new_id);
    free(packing.new_config.data);
    return ok;
}
