#include "identity.h"

#include <string.h>

#include "base/hash.h"
#include "net/transport.h"
#include "replay/checksum.h"

enum { BYTES_BESIDE_A_PATH = 10 };

// The watchdog's limit is left out: it goes by the speed of the machine in any case.
static uint64_t hash_limits(const Limits *limits)
{
    const int values[] = {limits->lua_memory_mb, limits->file_size_mb, limits->save_folder_mb,
                          limits->json_depth,    limits->image_side,   limits->actors,
                          limits->particles,     limits->draws,        limits->event_depth};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        hash = hash_word(hash, (uint64_t)values[i]);
    return hash;
}

// A list that no message could hold becomes one entry for the whole game.
static void fit_in_message(Fingerprint *files)
{
    size_t size = 0;
    for (size_t i = 0; i < files->count; i++)
        size += strlen(files->items[i].path) + BYTES_BESIDE_A_PATH;
    if (size < NET_LARGEST_MESSAGE - 3 * LONGEST_NAME) return;
    FileHash all = {mem_copy_string("some file under ./"), fingerprint_hash(files)};
    fingerprint_free(files);
    ARRAY_PUSH(*files, all);
}

void identity_take(Identity *identity, const EngineOptions *options)
{
    *identity = (Identity){
        .engine = string_format("Troupe %s, checksums %d", TROUPE_VERSION, CHECKSUM_METHOD),
        .physics = mem_copy_string(TROUPE_BOX2D_DESCRIPTION),
        .trusted = options->trusted,
        .limits = hash_limits(vfs_limits(options->vfs)),
    };
    fingerprint_take(&identity->files, options->vfs, NULL);
    fit_in_message(&identity->files);
}

void identity_free(Identity *identity)
{
    free(identity->engine);
    free(identity->physics);
    fingerprint_free(&identity->files);
}

// Either side may have a stray file, such as a screenshot, that the other lacks.
static bool files_match(const Fingerprint *host, const Fingerprint *guest, Error *error)
{
    Map guests = {0};
    for (size_t i = 0; i < guest->count; i++)
        map_put(&guests, guest->items[i].path, &guest->items[i]);
    Fingerprint needed = {0}; // Borrows the paths.
    for (size_t i = 0; i < host->count; i++) {
        const char *path = host->items[i].path;
        if (map_get(&guests, path) || fingerprint_matters_when_new(path))
            ARRAY_PUSH(needed, host->items[i]);
    }
    Text differences = {0};
    bool same =
        fingerprint_compare(&needed, guest, &differences) == 0 ||
        error_set(error, "the guest's game is not the host's: %s", text_string(&differences));
    ARRAY_FREE(differences);
    ARRAY_FREE(needed);
    map_free(&guests, NULL);
    return same;
}

static bool versions_match(const char *host, const char *guest, Error *error)
{
    return strcmp(host, guest) == 0 ||
           error_set(error, "the host has '%.100s' but the guest has '%.100s'", host, guest);
}

bool identity_matches(const Identity *host, const Identity *guest, Error *error)
{
    return versions_match(host->engine, guest->engine, error) &&
           versions_match(host->physics, guest->physics, error) &&
           files_match(&host->files, &guest->files, error) &&
           (host->trusted == guest->trusted ||
            error_set(error, "only the %s has --trust", host->trusted ? "host" : "guest")) &&
           (host->limits == guest->limits ||
            error_set(error, "the host and the guest have different --limit options"));
}
