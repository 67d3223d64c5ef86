#include "base/embedded.h"

#include <string.h>

const EmbeddedFile *embedded_find(const EmbeddedFile *folder, const char *path)
{
    for (const EmbeddedFile *file = folder; file->path; file++)
        if (strcmp(file->path, path) == 0) return file;
    return NULL;
}
