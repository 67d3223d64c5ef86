// Finds what is wrong with a game without running any of its code. docs/checking.md has the rules.
#pragma once

#include "assets/mods.h"

typedef struct {
    char *file; // As messages show it.
    TextPosition position;
    bool is_error; // The game would not start, or could not enter one of its scenes.
    char *message; // One line.
} Finding;

typedef struct {
    ARRAY(Finding) list; // By file, then by position.
    size_t error_count;
} Findings;

// Prints nothing. As in a run, the game's limits go to `vfs`. It opens and closes a headless Host,
// so no other may be open.
Findings check_game(Vfs *vfs);

// Appends what was noted as the mods were loaded. A mod that cannot be used is an error.
void findings_add_mod_notes(Findings *findings, const ModNotes *notes);

// Prints one line for each.
void findings_report(const Findings *findings);
void findings_free(Findings *findings);
