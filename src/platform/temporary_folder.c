#include "platform/temporary_folder.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "platform/files.h"

char *temporary_folder_create(Error *error)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !path_is_absolute(parent)) parent = "/tmp";
    char *path = string_format("%s/troupe-XXXXXX", parent);
    if (mkdtemp(path)) return path;
    error_set(error, "cannot make a temporary folder in %s: %s", parent, strerror(errno));
    free(path);
    return NULL;
}

void temporary_folder_destroy(char *path)
{
    if (!path) return;
    StringList names = {0};
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) directory_list(path, &names);
    for (size_t i = 0; i < names.count; i++)
        temporary_folder_destroy(string_format("%s/%s", path, names.items[i]));
    string_list_free(&names);
    remove(path);
    free(path);
}
