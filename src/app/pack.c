// `engine pack GAME`.
#include "tools/pack.h"
#include "app/commands.h"
#include "app/game_files.h"
#include "platform/system.h"

int run_pack(const Options *options)
{
    if (!options->output) {
        report_error(NULL, "say where to write the game, as in engine pack %s -o %s", options->game,
                     options->standalone ? "FOLDER --standalone" : "game.zip");
        return EXIT_USAGE;
    }
    system_catch_interrupts();
    Error error;
    Vfs *vfs = game_files_open_alone(options, options->game, &error);
    PackOptions pack = {options->output, options->standalone, options->strict};
    bool packed = vfs && pack_game(vfs, &pack, &error);
    if (!packed) report(&error);
    vfs_close(vfs);
    return packed ? EXIT_SUCCESS : EXIT_FAILURE;
}
