// A private copy of tests/specimen, and a headless engine to play it. The fuzz targets and the
// random calls write their own files into the copy.
#pragma once

#include "engine/engine.h"

// Ends the process, which is how a fuzzer learns of a failure.
#define REQUIRE(condition) ((condition) ? (void)0 : stage_fail(__FILE__, __LINE__, #condition))
_Noreturn void stage_fail(const char *file, int line, const char *what);

typedef struct {
    char *folder; // Holds game/ and saves/.
    char *saves;
    Vfs *vfs;
    Config config;
    KeyNames keys;
    Host host;
    bool host_is_open; // From the first engine on.
} Stage;

void stage_open(Stage *stage);
void stage_close(Stage *stage);

// `path` starts with "game/" or "saves/".
void stage_write(const Stage *stage, const char *path, const char *bytes, size_t size);
void stage_clear_saves(const Stage *stage);

// Fills in the game and its save folder, and starts it.
Engine *stage_start(Stage *stage, EngineOptions options);
// Runs a frame and draws its pixels. Returns false if the run has stopped.
bool stage_play_frame(Engine *engine);
