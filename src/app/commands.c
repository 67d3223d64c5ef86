#include "app/commands.h"

#include "app/check.h"
#include "app/run.h"

const Command COMMANDS[] = {
    {"", "[GAME] [options]", "play a game", NULL, run_game},
    {"check", "GAME", "report problems without playing", "--strict --trust --limit ", run_check},
    {0},
};
