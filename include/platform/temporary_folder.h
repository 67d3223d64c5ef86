// Folders that last for one run.
#pragma once

#include "base/error.h"

// A new, empty folder that only this user can enter, or NULL.
char *temporary_folder_create(Error *error);
// Removes it with all that is in it, following no links, and frees `path`. Accepts NULL.
void temporary_folder_destroy(char *path);
