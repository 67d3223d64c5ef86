// Notices the files that are saved under some folders, once whatever is writing them has finished.
//
// A save by renaming, by writing in pieces or with backup and swap files counts as one change to
// the file itself, and a burst of changes comes as one list. New subfolders are watched too. Hidden
// files and folders are not.
#pragma once

#include "platform/files.h"
#include "platform/system.h"

typedef struct FolderWatch FolderWatch;

// With `by_polling` it looks at every file a few times a second. It falls back on that by itself
// where the system gives no notice of changes.
FolderWatch *folder_watch_create(bool by_polling);
void folder_watch_destroy(FolderWatch *watch); // Accepts NULL.

// What is there now is not a change. Unless `trusted`, links that lead out of it are not followed.
void folder_watch_add(FolderWatch *watch, const char *folder, bool trusted);

// Leaves out a file, or a folder with all that is in it. It need not exist yet. Accepts NULL.
void folder_watch_ignore(FolderWatch *watch, const char *path);

// Appends the files that have been written, added or removed, relative to their watched folder and
// in bytewise order, and returns whether there were any. `now` is from clock_now. It never waits,
// and while nothing changes it is one system call.
bool folder_watch_poll(FolderWatch *watch, Nanoseconds now, StringList *paths);
