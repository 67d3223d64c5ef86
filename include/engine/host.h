// What a process has one of: the window, the screen, the sound device and worker threads. Engines
// borrow them.
#pragma once

#include "assets/config.h"
#include "audio/device.h"
#include "platform/browser.h"
#include "platform/quota.h"
#include "platform/workers.h"
#include "render/screen.h"

typedef struct {
    Window *window; // NULL when headless.
    Screen *screen;
    SoundDevice sound;
    Workers *workers;
    // Here so that restarting a game does not renew what it is allowed.
    Browser browser;
    QuotaTally saved;
} Host;

typedef struct {
    bool headless, vsync;
    int thread_count; // As for workers_create.
} HostOptions;

// Call host_close whether or not this succeeds, after destroying the engines.
bool host_open(Host *host, const Config *config, HostOptions options, Error *error);
void host_close(Host *host); // Accepts a zeroed host.
