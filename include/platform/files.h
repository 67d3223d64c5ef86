// The machine's own file system. Paths are UTF-8 with '/' between parts; every returned string is
// the caller's to free. Game files are read through assets/vfs.h instead.
#pragma once

#include <stdio.h>

#include "base/limits.h"
#include "base/string_list.h"

typedef enum { FILE_ABSENT, FILE_REGULAR, FILE_DIRECTORY, FILE_SPECIAL } FileKind;

// Follows symbolic links.
FileKind file_kind(const char *path);

// Sets "cannot ACTION this file: ..." from a value of errno, placed at `path`. Returns false.
bool file_fail(const char *path, const char *action, int code, Error *error);

// For a file that is not the game's, which may be as large as file_size_mb is by default.
bool file_read(const char *path, Bytes *bytes, Error *error);
// Reads the rest of an open file and closes it. `path` is for the error. A NULL `file` is a failure
// to open it, as errno describes.
bool file_drain(FILE *file, const char *path, const Limits *limits, Bytes *bytes, Error *error);

// Opens a file for writing from empty, and closes it again. Either reports a failure, including a
// full disk, as an error placed at `path`.
FILE *file_create(const char *path, Error *error);
bool file_finish(FILE *file, const char *path, Error *error);

// Appends the names in a directory, in bytewise order. A missing directory is empty.
void directory_list(const char *path, StringList *names);

// Creates the directories that lead to `file_path`. On failure errno says why.
bool directory_create_parents(const char *file_path);

// Either may be empty.
char *path_join(const char *folder, const char *name);
// The absolute path with no links in it, or NULL if nothing is there.
char *path_resolve(const char *path);

// Whether `path`, once links are followed, is under the directory `root`. Neither has to exist yet.
bool path_is_inside(const char *path, const char *root);

bool path_is_absolute(const char *path);

// Tidies a relative path as a game wrote it: '\' becomes '/', and "." and ".." parts go. Returns
// NULL if it is absolute or climbs out of the directory it starts in.
char *path_normalize(const char *path);

// Where this user's programs keep their data, or NULL if the user has no home.
char *user_data_directory(void);
