// A run of the game that is being edited: a preview of a scene, or a play with its timeline.
//
// It is deterministic, and keeps the input that it was given, so going back to a frame is starting
// again and stepping up to it. It never has the window, and it saves into a temporary folder.
#pragma once

#include "editor/editor.h"
#include "platform/output_capture.h"
#include "replay/playthrough.h"

// What all sessions share.
typedef struct {
    EditorOptions options;
    Host host;
    OutputCapture capture;
} Workshop;

typedef struct {
    Workshop *workshop;
    bool is_preview;
    Vfs *vfs; // Its own, with the unsaved documents laid over the game.
    Config config;
    Host host;
    char *saves;
    Playthrough play;  // It has no engine if the game's configs are wrong.
    Recorder recorder; // Only its replay is used: the seed, clock and saves, and input by frame.
    Text output;       // What the game has printed, until it is taken.

    Text answer;      // To the last question in inspector.h.
    StringList names; // Scratch for those.
} Session;

// It has no engine until session_start.
Session *session_create(Workshop *workshop, bool is_preview, Error *error);
void session_destroy(Session *session); // Accepts NULL.

// Starts at frame 0, reading the game's files afresh. Later calls keep the first one's scene. What
// goes wrong is in `output`.
void session_start(Session *session, const char *scene);

// NULL if there is none.
Game *session_game(const Session *session);
bool session_is_running(const Session *session);

// Runs a frame with the input that is on record for it. Returns whether it finished.
bool session_step(Session *session);
// Forgets the input from the next frame on.
void session_branch(Session *session);
// Puts an event on record for the next frame, which must be the last on record.
void session_push_input(Session *session, InputEvent event);

// A session is silent until this is called, and again after each start.
void session_set_heard(Session *session, bool heard);

// As script_enter, with what is printed going to `output`.
bool session_enter(Session *session, void (*work)(lua_State *L, void *context), void *context);

// The game's clock, which also counts its sleeps.
double session_seconds(const Session *session);

// Appends the first `frames` frames as the text of a replay file.
void session_write_replay(const Session *session, int64_t frames, Text *out);
