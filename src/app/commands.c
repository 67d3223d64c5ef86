#include "app/commands.h"

#include "app/run.h"

const Command COMMANDS[] = {
    {"", "[GAME] [options]", "play a game", NULL, run_game},
    {0},
};
