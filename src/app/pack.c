#include "app/pack.h"

#include "assets/config.h"
#include "platform/system.h"
#include "tools/pack.h"

int run_pack(const Options *options)
{
    if (!options->output) {
        report_error(NULL, "say where to write the game, as in engine pack %s -o %s", options->game,
                     options->standalone ? "FOLDER --standalone" : "game.zip");
        return EXIT_USAGE;
    }
    system_catch_interrupts();
    Error error;
    Vfs *vfs = vfs_open(options->game, options->trusted, &error);
    if (vfs) vfs_set_limits(vfs, &options->limits);
    PackOptions pack = {options->output, options->standalone, options->strict};
    bool packed = vfs && pack_game(vfs, &pack, &error);
    if (!packed) report(&error);
    vfs_close(vfs);
    return packed ? EXIT_SUCCESS : EXIT_FAILURE;
}
