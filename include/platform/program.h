// The files that the running program is made of, and running a shell script of our own.
#pragma once

#include "platform/files.h"

typedef struct {
    const char *executable; // A path that reads as it.
    const char *loader;     // The path at which the system is expected to have one.
    StringList libraries;   // All that are loaded now, the loader too, by the names asked for.
} ProgramFiles;

// Call program_files_free whether or not this succeeds.
bool program_files_find(ProgramFiles *files, Error *error);
void program_files_free(ProgramFiles *files);

// Runs the text with /bin/sh, waits, and returns whether it succeeded.
bool program_run_script(const char *script, const char *const *arguments, size_t count);
