// The files of one game. Everything that the engine or a script reads of a game comes through here.
//
// The game is a folder or an archive, with any mods laid over it (see mods.h). Paths are relative
// to the game's folder and already tidy (see path_normalize). Returned strings are the caller's to
// free. Once it is set up, any thread may read it.
#pragma once

#include "platform/files.h"

typedef struct Vfs Vfs;

// `location` is a game folder, a folder that holds one named resources, or a zip archive of either.
// Unless `trusted`, a symbolic link that leads out of the game cannot be read.
Vfs *vfs_open(const char *location, bool trusted, Error *error);
void vfs_close(Vfs *vfs); // Accepts NULL.

// Refuses an archive that is damaged anywhere, or that unpacks past the limits.
bool vfs_verify(const Vfs *vfs, Error *error);

bool vfs_is_trusted(const Vfs *vfs);
bool vfs_is_archive(const Vfs *vfs); // The game itself, whatever its mods are.

// The game's limits, which start as the defaults. Set them before anything else uses the Vfs: first
// from the command line, and then config_load lays the game's own over them.
const Limits *vfs_limits(const Vfs *vfs);
void vfs_set_limits(Vfs *vfs, const Limits *limits);

// The game's folder or archive, spelled as the user gave it, and the folder that holds that.
const char *vfs_root(const Vfs *vfs);
const char *vfs_parent(const Vfs *vfs);

// A path as messages show it: in the mod that has the file, and as "game.zip/path" in an archive.
char *vfs_shown_path(const Vfs *vfs, const char *path);

bool vfs_is_file(const Vfs *vfs, const char *path);

// The true spelling of the one file that matches `path` in all but letter case, or NULL. An exact
// match always wins.
char *vfs_find(const Vfs *vfs, const char *path);

// Appends the files under a folder, relative to it and in bytewise order within each folder. Hidden
// files and editors' backups are left out.
void vfs_list(const Vfs *vfs, const char *folder, bool recursive, StringList *paths);

bool vfs_read(const Vfs *vfs, const char *path, Bytes *bytes, Error *error);

// From now on vfs_read gives a copy of these bytes for `path`, which counts as a file. Streams and
// listings still show the disk. Not while another thread uses the Vfs.
void vfs_override(Vfs *vfs, const char *path, const char *data, size_t size);

// Opens a file for reading. On failure errno says why.
FILE *vfs_open_stream(const Vfs *vfs, const char *path);
