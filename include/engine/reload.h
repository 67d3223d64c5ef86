// Bringing a running game up to date with a file that was saved. docs/hot-reload.md has the rules.
#pragma once

#include "engine/engine.h"
#include "world/reload.h"

// Between two updates of an engine that is `reloadable`. `path` is a file in its Vfs; a config is
// not for this, but takes a new engine. Scripts run here, so the engine may have stopped
// afterwards.
Reload engine_reload(Engine *engine, const char *path, Error *error);

// For sorting an array of paths so that a file comes after those that it may need.
int compare_reload_order(const void *a, const void *b);
