#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for renameat2.
#include "platform/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/files.h"
#include "platform/temporary_folder.h"

static bool fail(Error *error)
{
    return error_set(error, "cannot write this file: %s", strerror(errno));
}

bool staging_begin(Staging *staging, const char *target, Error *error)
{
    char *real = path_resolve(target);
    *staging = (Staging){.target = real ? real : mem_copy_string(target)};
    for (size_t length = strlen(staging->target); length > 1 && staging->target[--length] == '/';)
        staging->target[length] = '\0';
    const char *slash = strrchr(staging->target, '/');
    int length = slash ? (int)(slash - staging->target) + 1 : 0;
    char *folder = string_format("%.*s.troupe-XXXXXX", length, staging->target);
    if (!directory_create_parents(folder) || !mkdtemp(folder)) {
        fail(error);
        free(folder);
        return false;
    }
    staging->folder = folder;
    staging->path = string_format("%s/new", folder);
    return true;
}

// Some file systems cannot flush a folder.
static bool flush(const char *path, bool with_contents)
{
    StringList names = {0};
    if (with_contents) directory_list(path, &names);
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        char *inner = string_format("%s/%s", path, names.items[i]);
        ok = flush(inner, true);
        free(inner);
    }
    string_list_free(&names);
    int descriptor = ok ? open(path, O_RDONLY) : -1;
    ok = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    if (descriptor >= 0) close(descriptor);
    return ok;
}

// Where the two cannot be exchanged, there is a moment with nothing at the target.
static bool replace_folder(const Staging *staging)
{
    if (renameat2(AT_FDCWD, staging->path, AT_FDCWD, staging->target, RENAME_EXCHANGE) == 0)
        return true;
    char *old = string_format("%s/old", staging->folder);
    bool moved = rename(staging->target, old) == 0;
    bool replaced = moved && rename(staging->path, staging->target) == 0;
    if (moved && !replaced) rename(old, staging->target);
    free(old);
    return replaced;
}

bool staging_commit(Staging *staging, Error *error)
{
    if (!flush(staging->path, true)) return fail(error);
    bool both_folders =
        file_kind(staging->path) == FILE_DIRECTORY && file_kind(staging->target) == FILE_DIRECTORY;
    if (both_folders ? !replace_folder(staging) : rename(staging->path, staging->target) != 0)
        return fail(error);
    char *parent = string_format("%s/..", staging->folder);
    flush(parent, false);
    free(parent);
    return true;
}

void staging_end(Staging *staging)
{
    temporary_folder_destroy(staging->folder);
    free(staging->path);
    free(staging->target);
    *staging = (Staging){0};
}

bool staging_put(const char *path, const char *data, size_t size, bool executable, Error *error)
{
    FILE *file = directory_create_parents(path) ? fopen(path, "wb") : NULL;
    if (!file) return fail(error);
    bool ok = fwrite(data, 1, size, file) == size || fail(error);
    if (fclose(file) != 0 && ok) ok = fail(error);
    // Whatever the umask: these files are for other people. Some file systems have no modes.
    chmod(path, executable ? 0755 : 0644);
    return ok;
}
