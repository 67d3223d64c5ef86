#include "replay/saved_files.h"

#include <string.h>

#include "base/map.h"

// With every byte escaped, the recording is still small enough to be read back.
enum { MOST_MEGABYTES = 64, FILES_WARNED_OF = 5 };

typedef struct {
    SavedFiles *files;
    const char *root, *ignored;
    Map visited; // Folders, by their real paths: links can lead in circles.
    size_t room; // Bytes.
    int left_out;
} Gathering;

static void gather_file(Gathering *gathering, const char *full, const char *path)
{
    Bytes bytes = {0};
    Error error;
    if (file_read(full, &bytes, &error) &&
        (bytes.size <= gathering->room ||
         error_set(&error, "it holds at most %d MB of saved files", MOST_MEGABYTES))) {
        gathering->room -= bytes.size;
        ARRAY_PUSH(*gathering->files,
                   (SavedFile){mem_copy_string(path), {bytes.data, bytes.size, bytes.size + 1}});
        return;
    }
    free(bytes.data);
    if (gathering->left_out++ < FILES_WARNED_OF)
        report_warning(full, "left out of the recording: %s", error.message);
}

static void gather_folder(Gathering *gathering, const char *folder)
{
    char *real = path_resolve(folder);
    StringList names = {0};
    if (real && !map_get(&gathering->visited, real)) {
        map_put(&gathering->visited, real, gathering);
        directory_list(folder, &names);
    }
    free(real);
    for (size_t i = 0; i < names.count; i++) {
        char *full = string_format("%s/%s", folder, names.items[i]);
        // A script cannot follow a link out of the folder either.
        bool wanted = path_is_inside(full, gathering->root) &&
                      !(gathering->ignored && path_is_inside(full, gathering->ignored));
        FileKind kind = wanted ? file_kind(full) : FILE_ABSENT;
        if (kind == FILE_DIRECTORY) gather_folder(gathering, full);
        if (kind == FILE_REGULAR) gather_file(gathering, full, full + strlen(gathering->root) + 1);
        free(full);
    }
    string_list_free(&names);
}

void saved_files_gather(SavedFiles *files, const char *folder, const char *ignored)
{
    Gathering gathering = {files, folder, ignored, .room = (size_t)MOST_MEGABYTES << 20};
    gather_folder(&gathering, folder);
    map_free(&gathering.visited, NULL);
}

bool saved_files_write(const SavedFiles *files, const char *folder, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++) {
        const Text *contents = &files->items[i].contents;
        char *full = string_format("%s/%s", folder, files->items[i].path);
        directory_create_parents(full); // If this fails, so does what follows, with the reason.
        FILE *file = file_create(full, error);
        if (file && contents->count) fwrite(contents->items, 1, contents->count, file);
        ok = file && file_finish(file, full, error);
        free(full);
    }
    return ok;
}
