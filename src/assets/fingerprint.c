#include "assets/fingerprint.h"

#include "assets/mods.h"
#include "assets/shipped.h"
#include "base/hash.h"
#include "base/map.h"

enum { DIFFERENCES_NAMED = 5 };

static bool is_ignored(const Vfs *vfs, const char *path, const char *ignored)
{
    char *full = vfs_shown_path(vfs, path);
    bool same = ignored && path_is_inside(full, ignored);
    free(full);
    return same;
}

// What a mod keeps out of the game's tree, with its place in the order, makes one entry.
static FileHash hash_mod(const Vfs *vfs, size_t index)
{
    const Mod *mod = mods_get(vfs, index);
    uint64_t hash = hash_word(0, index);
    char *top = mod_path(index, "");
    StringList paths = {0};
    vfs_list(vfs, top, true, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *inner = paths.items[i];
        if (!mod_keeps_to_itself(inner) || string_starts_with(inner, "tests/")) continue;
        char *path = mod_path(index, inner);
        Bytes bytes = {0};
        Error error;
        if (vfs_read(vfs, path, &bytes, &error))
            hash = hash_word(hash_text(hash, inner), hash_bytes(bytes.data, bytes.size));
        free(bytes.data);
        free(path);
    }
    string_list_free(&paths);
    free(top);
    return (FileHash){string_format(MODS_FOLDER "/%s", mod->name),
                      hash_text(hash, mod->version ? mod->version : "")};
}

static void add_mods(Fingerprint *fingerprint, const Vfs *vfs)
{
    for (size_t i = 0; i < mods_count(vfs); i++) {
        FileHash mod = hash_mod(vfs, i);
        // Mods with no mod.config can share a name.
        for (size_t k = 0; k < i; k++) {
            if (strcmp(fingerprint->items[k].path, mod.path) != 0) continue;
            free(mod.path);
            mod.path = string_format(MODS_FOLDER "/%s (%zu)", mods_get(vfs, i)->name, i + 1);
            break;
        }
        ARRAY_PUSH(*fingerprint, mod);
    }
}

void fingerprint_take(Fingerprint *fingerprint, const Vfs *vfs, const char *ignored)
{
    *fingerprint = (Fingerprint){0};
    add_mods(fingerprint, vfs);
    StringList paths = {0};
    shipped_list(vfs, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        Bytes bytes;
        Error error;
        if (is_ignored(vfs, path, ignored) || !vfs_read(vfs, path, &bytes, &error)) continue;
        ARRAY_PUSH(*fingerprint,
                   (FileHash){mem_copy_string(path), hash_bytes(bytes.data, bytes.size)});
        free(bytes.data);
    }
    string_list_free(&paths);
}

void fingerprint_free(Fingerprint *fingerprint)
{
    for (size_t i = 0; i < fingerprint->count; i++)
        free(fingerprint->items[i].path);
    ARRAY_FREE(*fingerprint);
}

uint64_t fingerprint_hash(const Fingerprint *fingerprint)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < fingerprint->count; i++)
        sum += hash_finish(hash_text(fingerprint->items[i].hash, fingerprint->items[i].path));
    return sum;
}

bool fingerprint_matters_when_new(const char *path)
{
    return strchr(path, '/') || string_ends_with_folded(path, ".lua") ||
           string_ends_with_folded(path, ".config");
}

static void add_difference(Text *differences, size_t *count, const char *path, const char *what)
{
    if (string_starts_with(path, "tests/")) return; // No part of a play.
    if (++*count <= DIFFERENCES_NAMED)
        text_format(differences, "%s%s %s", *count > 1 ? ", " : "", path, what);
}

size_t fingerprint_compare(const Fingerprint *before, const Fingerprint *now, Text *differences)
{
    Map unmatched = {0};
    for (size_t i = 0; i < now->count; i++)
        map_put(&unmatched, now->items[i].path, &now->items[i]);

    size_t count = 0;
    for (size_t i = 0; i < before->count; i++) {
        const FileHash *old = &before->items[i], *current = map_get(&unmatched, old->path);
        if (!current || current->hash != old->hash)
            add_difference(differences, &count, old->path, current ? "has changed" : "is missing");
        if (current) map_remove(&unmatched, old->path);
    }
    for (size_t i = 0; i < now->count; i++) {
        const char *path = now->items[i].path;
        if (map_get(&unmatched, path) && fingerprint_matters_when_new(path))
            add_difference(differences, &count, path, "is new");
    }
    if (count > DIFFERENCES_NAMED)
        text_format(differences, ", and %zu more", count - DIFFERENCES_NAMED);
    map_free(&unmatched, NULL);
    return count;
}
