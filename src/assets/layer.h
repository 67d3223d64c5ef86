// One folder or archive of a game's files: the game itself, or a mod. The two kinds answer alike.
#pragma once

#include "assets/archive.h"

typedef struct {
    char *root;       // As messages show it.
    Archive *archive; // NULL for a folder.
    char *inner;      // The archive's folder that is the root.
    char *fence;      // Links may not lead out of this folder. NULL if they may.
} FileLayer;

// `location` is a folder or a zip file. Call layer_close whether or not this succeeds.
bool layer_open(FileLayer *layer, const char *location, bool trusted, Error *error);
void layer_close(FileLayer *layer);

// Makes a folder of the layer its root. The fence stays where it is.
void layer_enter(FileLayer *layer, const char *folder);
// The name of the root's one entry, litter aside, if that is a folder; else NULL.
char *layer_only_folder(const FileLayer *layer);
// The true spelling of a file's name in `folder`, whatever its letter case, or NULL.
char *layer_find_name(const FileLayer *layer, const char *folder, const char *name);

char *layer_shown_path(const FileLayer *layer, const char *path);
FileKind layer_kind(const FileLayer *layer, const char *path);
bool layer_may_read(const FileLayer *layer, const char *path);
// Appends the names in a folder.
void layer_list(const FileLayer *layer, const char *folder, StringList *names);
// Appends what is the same for every way that links lead to a folder.
void layer_identify(const FileLayer *layer, const char *folder, Text *identity);

bool layer_read(const FileLayer *layer, const char *path, const Limits *limits, Bytes *bytes,
                Error *error);
FILE *layer_open_stream(const FileLayer *layer, const char *path, const Limits *limits);

// Hidden files, editors' backups, and what a Mac adds to an archive.
bool is_litter(const char *name);
