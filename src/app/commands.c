#include "app/commands.h"

const Command COMMANDS[] = {
    {"", "[GAME] [options]", "play a game", NULL, run_game},
    {"edit", "GAME", "open the editor", "--scene --seed --save-dir --trust --limit ", run_edit},
    {"check", "GAME", "report problems without playing",
     "--strict --mod --no-mods --trust --limit ", run_check},
    {"test", "GAME", "run a game's own tests",
     "--filter --update --junit --timeout --verbose --seed --threads --trust --limit ", run_tests},
    {"new", "DIR", "start a game", "", run_new},
    {"definitions", "GAME", "add or refresh the files that editors read", "", run_definitions},
    {"pack", "GAME -o FILE", "write a game as one archive",
     "--output --standalone --strict --trust --limit ", run_pack},
    {0},
};
