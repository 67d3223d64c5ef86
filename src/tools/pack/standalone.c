// A folder that plays a game with nothing installed. packaging/standalone/play says how its three
// sets of libraries are used.
#include <string.h>

#include "assets/shipped.h"
#include "base/embedded.h"
#include "parts.h"
#include "platform/program.h"
#include "platform/staging.h"

extern const EmbeddedFile STANDALONE_FILES[], BUILT_IN_LICENSES[];

static const char *const CONTENTS[] = {STANDALONE_PACK, "licenses", "play", "runtime"};

// Those that decide how a game plays.
static const char *const OWN_LIBRARIES[] = {"libSDL2", "libbox2d.", "liblua",   "libcjson.",
                                            "libstb.", "libzip.",   "libenet.", "libxxhash."};
// The parts of glibc, which work only with their own loader.
static const char *const C_LIBRARIES[] = {
    "ld-", "ld64.", "libc.", "libm.", "libmvec.", "libdl.", "librt.", "libresolv.", "libpthread."};

static bool starts_with_any(const char *name, const char *const *starts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (string_starts_with(name, starts[i])) return true;
    return false;
}

static const char *name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *folder_for(const char *name)
{
    if (starts_with_any(name, OWN_LIBRARIES, COUNT_OF(OWN_LIBRARIES))) return "own";
    return starts_with_any(name, C_LIBRARIES, COUNT_OF(C_LIBRARIES)) ? "glibc" : "spare";
}

// Anything else in the folder was put there by hand, and would be lost.
bool standalone_may_replace(const char *path)
{
    StringList names = {0};
    directory_list(path, &names);
    size_t own_count = 0;
    for (size_t i = 0; i < names.count; i++)
        for (size_t k = 0; k < COUNT_OF(CONTENTS); k++)
            own_count += strcmp(names.items[i], CONTENTS[k]) == 0;
    char *engine = string_format("%s/" STANDALONE_ENGINE, path);
    bool may = file_kind(path) == FILE_DIRECTORY && own_count == names.count &&
               (names.count == 0 || file_kind(engine) == FILE_REGULAR);
    free(engine);
    string_list_free(&names);
    return may;
}

static bool put(const char *folder, const char *inner, const char *data, size_t size,
                bool executable, Error *error)
{
    char *path = string_format("%s/%s", folder, inner);
    bool ok = staging_put(path, data, size, executable, error);
    free(path);
    return ok;
}

static bool copy(const char *from, const char *folder, const char *inner, bool executable,
                 Error *error)
{
    Bytes bytes;
    if (!file_read(from, &bytes, error)) return false;
    bool ok = put(folder, inner, bytes.data, bytes.size, executable, error);
    free(bytes.data);
    return ok;
}

static bool copy_program(const char *folder, const ProgramFiles *program, Error *error)
{
    bool ok = copy(program->executable, folder, STANDALONE_ENGINE, true, error);
    for (size_t i = 0; ok && i < program->libraries.count; i++) {
        const char *path = program->libraries.items[i], *name = name_of(path);
        char *inner = string_format("runtime/%s/%s", folder_for(name), name);
        ok = copy(path, folder, inner, strcmp(name, name_of(program->loader)) == 0, error);
        free(inner);
    }
    return ok;
}

// Without these files Xlib cannot set a window's title. They come under its licence.
static bool copy_x11_locales(const char *folder, Error *error)
{
    static const char *const NAMES[] = {"locale.dir", "locale.alias", "C/XLC_LOCALE",
                                        "en_US.UTF-8/XLC_LOCALE"};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(NAMES); i++) {
        char *path = string_format("/usr/share/X11/locale/%s", NAMES[i]);
        char *inner = string_format("runtime/x11-locale/%s", NAMES[i]);
        ok = file_kind(path) != FILE_REGULAR || copy(path, folder, inner, false, error);
        free(inner);
        free(path);
    }
    return ok;
}

// The values go inside single quotes, and none of them can have one.
static bool write_launcher(const char *folder, const char *game_id, const ProgramFiles *program,
                           Error *error)
{
    const char *const marks[][2] = {{"@GAME_ID@", game_id},
                                    {"@LOADER@", program->loader},
                                    {"@TRIPLET@", TROUPE_TRIPLET},
                                    {"@LIBZIP@", TROUPE_LIBZIP}};
    Text text = {0};
    for (const char *c = embedded_find(STANDALONE_FILES, "play")->data; *c;) {
        size_t i = 0;
        while (i < COUNT_OF(marks) && !string_starts_with(c, marks[i][0]))
            i++;
        bool is_mark = i < COUNT_OF(marks);
        text_append(&text, is_mark ? marks[i][1] : c, is_mark ? strlen(marks[i][1]) : 1);
        c += is_mark ? strlen(marks[i][0]) : 1;
    }
    bool ok = put(folder, "play", text.items, text.count, true, error);
    ARRAY_FREE(text);
    return ok;
}

static bool write_licenses(const char *folder, const ProgramFiles *program, Error *error)
{
    char *licenses = string_format("%s/licenses", folder);
    bool ok = true;
    for (const EmbeddedFile *file = BUILT_IN_LICENSES; ok && file->path; file++)
        ok = put(licenses, file->path, file->data, file->size, false, error);

    ARRAY(const char *) arguments = {0};
    ARRAY_PUSH(arguments, licenses);
    for (size_t i = 0; i < program->libraries.count; i++)
        ARRAY_PUSH(arguments, program->libraries.items[i]);
    const char *script = embedded_find(STANDALONE_FILES, "gather-licenses")->data;
    ok = ok && (program_run_script(script, arguments.items, arguments.count) ||
                error_set(error, "the licences of the libraries could not be gathered"));
    ARRAY_FREE(arguments);
    free(licenses);
    return ok;
}

bool standalone_add_runtime(const char *folder, const char *game_id, Error *error)
{
    ProgramFiles program;
    bool ok = program_files_find(&program, error) && copy_program(folder, &program, error) &&
              copy_x11_locales(folder, error) && write_launcher(folder, game_id, &program, error) &&
              write_licenses(folder, &program, error);
    program_files_free(&program);
    return ok;
}
