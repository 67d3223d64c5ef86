// --watch: takes saved files to the running game, and keeps track of those that are broken.
#pragma once

#include "app/options.h"
#include "banner.h"
#include "engine/engine.h"
#include "platform/folder_watch.h"

// A saved file that the game does not have yet. It is tried again after every save, since the
// fault may lie in another.
typedef struct {
    char *path;
    Error error;
} BrokenFile;

// Zeroed, it watches nothing.
typedef struct {
    FolderWatch *folders;
    const Vfs *vfs;
    ARRAY(BrokenFile) broken;
    bool restart_due; // It waits until nothing is broken.
    bool has_refusal;
    Error refusal; // Why the game could not be started again.

    Banner banner;
    size_t errors_seen; // Of the running scripts, when the banner was last set.
    bool stop_seen;
} Watching;

void watching_open(Watching *watching, const Vfs *vfs, const Options *options);
void watching_close(Watching *watching);

// Reloads what has been saved, and returns whether the game should be started again instead. That
// is so for any change if `engine` is NULL, has stopped or is not reloadable.
bool watching_poll(Watching *watching, Engine *engine);

// One of these follows each attempt to start the game. The error has not been reported.
void watching_note_start(Watching *watching);
void watching_note_refusal(Watching *watching, const Error *error);

// Brings the banner up to date with the errors of `engine`, which may be NULL.
void watching_review(Watching *watching, const Engine *engine);
