// The strip along the bottom of a window under --watch: an error until it is mended, or for a
// moment what was reloaded.
#pragma once

#include "panel.h"
#include "platform/system.h"

// Starts zeroed.
typedef struct {
    Text place, message, code, footer; // Of the error. The message is empty if there is none.
    Text news;
    Nanoseconds news_end;
    bool changed; // The window needs drawing again.
    Panel panel;
} Banner;

typedef struct {
    const Error *error;  // NULL for none.
    const char *context; // May be NULL.
    const char *advice;
    size_t others; // How many more there are.
} Problem;

void banner_free(Banner *banner);

void banner_set_problem(Banner *banner, const Vfs *vfs, Problem problem);
void banner_set_news(Banner *banner, const char *news);

// The first comes before the game's picture is drawn, and the second after it.
void banner_repaint(Banner *banner, Screen *screen, const Vfs *vfs);
void banner_show(Banner *banner);
