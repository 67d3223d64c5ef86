// One run of one game. Several engines can exist at once.
//
// The caller drives it: push input events, call engine_update, and draw when it suits.
#pragma once

#include "api/determinism.h"
#include "assets/file_access.h"
#include "engine/host.h"
#include "net/net.h"
#include "platform/system.h"
#include "world/game.h"

enum { ENGINE_MAX_PHASES = 24 };

// What these point to must outlive the engine.
typedef struct {
    const Vfs *vfs;
    const Config *config;
    const char *scene;          // NULL for the game's initial scene.
    const char *save_directory; // May be NULL.
    bool has_seed;
    int64_t seed;
    bool strict, trusted, repeatable;
    bool debug_physics;
    bool reloadable; // For engine_reload. It has no effect on a deterministic run.
    bool inert; // Has the whole API, but runs no script and loads no scene. It is only to look at.
    // The same seed, clock, saved files and input give the same run. Implies `repeatable`.
    bool deterministic;
    GameClock clock;         // For such a run.
    NetMode network;         // Off unless this asks, and the game's config too.
    NetJournal *net_journal; // May be NULL.
} EngineOptions;

typedef struct {
    Game game;
    EngineOptions options;
    FileAccess files;
    Nanoseconds phase_times[ENGINE_MAX_PHASES]; // Of the last update.
    Nanoseconds update_start, update_end;       // Likewise.
} Engine;

// Runs the game's scripts and builds its first scene. If that fails, or a script quits, the engine
// has stopped already and any error has been reported.
Engine *engine_start(Host *host, const EngineOptions *options);
void engine_destroy(Engine *engine); // Accepts NULL.

// Runs one frame, and leaves its draw requests queued. Returns false if the run has stopped, in
// which case the frame is unfinished and must not be drawn.
bool engine_update(Engine *engine);

bool engine_stopped(const Engine *engine);
int engine_exit_code(const Engine *engine);

// The name of each phase of a frame in order, then NULL.
const char *engine_phase_name(size_t phase);
