// What a process has one of: the window, the screen and the sound device. Engines borrow them.
#pragma once

#include "assets/config.h"
#include "audio/device.h"
#include "render/screen.h"

typedef struct {
    Window *window; // NULL when headless.
    Screen *screen;
    SoundDevice sound;
} Host;

typedef struct {
    bool headless, vsync;
} HostOptions;

// Call host_close whether or not this succeeds, after destroying the engines.
bool host_open(Host *host, const Config *config, HostOptions options, Error *error);
void host_close(Host *host); // Accepts a zeroed host.
