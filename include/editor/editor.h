// The editor: an engine of its own, which runs the Lua in src/editor/lua. docs/editor.md has how it
// is used, and under "In C" how it is built.
#pragma once

#include "engine/engine.h"

typedef struct Editor Editor;

// What these point to must outlive the editor.
typedef struct {
    const char *game;
    const char *scene;          // To open first. NULL for the game's initial scene.
    const char *save_directory; // That plays start from a copy of. NULL for the player's.
    Limits limits;
    bool trusted;
    bool has_seed;
    int64_t seed;
    bool headless; // For tests of its logic.
} EditorOptions;

// NULL if there is no such game, or no display. A game with errors in it can be opened.
Editor *editor_open(const EditorOptions *options, Error *error);
void editor_close(Editor *editor); // Accepts NULL.

// Serves the window until the user quits. Returns the exit code.
int editor_run(Editor *editor);

// The engine that runs the editor's own scripts.
Engine *editor_engine(const Editor *editor);
