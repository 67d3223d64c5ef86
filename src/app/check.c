// `engine check GAME`: prints what is wrong with a game.
#include "tools/check.h"
#include "app/commands.h"
#include "app/game_files.h"

int run_check(const Options *options)
{
    Error error;
    ModNotes notes;
    Vfs *vfs = game_files_open_noting(options, &notes, &error);
    if (!vfs) {
        report(&error);
        return EXIT_FAILURE;
    }
    Findings findings = check_game(vfs);
    findings_add_mod_notes(&findings, &notes);
    ARRAY_FREE(notes);
    findings_report(&findings);
    bool failed = findings.error_count > 0 || (options->strict && findings.list.count > 0);
    findings_free(&findings);
    vfs_close(vfs);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
