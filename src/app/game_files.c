#include "app/game_files.h"

#include "assets/config.h"

Vfs *game_files_open_alone(const Options *options, const char *location, Error *error)
{
    Vfs *vfs = vfs_open(location, options->trusted, error);
    if (!vfs) return NULL;
    vfs_set_limits(vfs, &options->limits);
    if (!vfs_is_archive(vfs)) return vfs;
    Config config;
    config_peek(&config, vfs); // The game's own limits count for its archive.
    config_free(&config);
    if (vfs_verify(vfs, error)) return vfs;
    vfs_close(vfs);
    return NULL;
}

Vfs *game_files_open_noting(const Options *options, ModNotes *notes, Error *error)
{
    *notes = (ModNotes){0};
    Vfs *vfs = game_files_open_alone(options, options->game, error);
    if (!vfs) return NULL;
    Config config;
    config_peek(&config, vfs);
    *notes = mods_load(vfs, &config,
                       &(ModRequest){options->mods.items, options->mods.count, options->no_mods});
    config_free(&config);
    return vfs;
}

Vfs *game_files_open(const Options *options, Error *error)
{
    ModNotes notes;
    Vfs *vfs = game_files_open_noting(options, &notes, error);
    bool failed = false;
    for (size_t i = 0; i < notes.count; i++) {
        const Error *note = &notes.items[i].error;
        ModTrouble trouble = notes.items[i].trouble;
        if (trouble == MOD_REMARK) continue;
        if (trouble != MOD_FATAL) {
            report_warning(note->place, "%s%s", note->message,
                           trouble == MOD_SKIPPED ? " (the game starts without this mod)" : "");
            continue;
        }
        if (failed) report(error); // The caller reports the last.
        *error = *note;
        failed = true;
    }
    ARRAY_FREE(notes);
    if (!failed) return vfs;
    vfs_close(vfs);
    return NULL;
}
