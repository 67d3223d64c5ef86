// Dependencies between mods.
#include <string.h>

#include "mod_parts.h"

// The mods that are being visited, each needed by the one before.
typedef struct Chain {
    Candidate *candidate;
    const struct Chain *needed_by;
} Chain;

static const char *name_of(const Candidate *candidate)
{
    return candidate->mounted->mod.name;
}

// The last of that name that is still in the running, or else the last that is not.
static Candidate *find(const ModLoader *loader, const char *name)
{
    Candidate *found = NULL;
    for (size_t i = 0; i < loader->candidates.count; i++) {
        Candidate *other = &loader->candidates.items[i];
        bool better = !found || found->stage == STAGE_DROPPED || other->stage != STAGE_DROPPED;
        if (better && string_equal_folded(name_of(other), name)) found = other;
    }
    return found;
}

static bool fail_missing(const ModLoader *loader, const Candidate *candidate, const char *name,
                         Error *error)
{
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < loader->candidates.count; i++)
        if (&loader->candidates.items[i] != candidate)
            suggestion_offer(&suggestion, name_of(&loader->candidates.items[i]));
    error_set(error, "mod '%s' depends on '%s', which is missing", name_of(candidate), name);
    return error_suggest(error, &suggestion);
}

static void append_cycle(const Chain *chain, const Candidate *first, Error *error)
{
    if (chain->candidate != first && chain->needed_by) append_cycle(chain->needed_by, first, error);
    error_append(error, "%s -> ", name_of(chain->candidate));
}

static void visit(ModLoader *loader, const Chain *chain);

static bool satisfy(ModLoader *loader, const Chain *chain, const Dependency *dependency,
                    Error *error)
{
    const char *name = name_of(chain->candidate);
    Candidate *needed = find(loader, dependency->name);
    if (!needed) return fail_missing(loader, chain->candidate, dependency->name, error);
    if (needed->stage == STAGE_VISITING) {
        error_set(error, "these mods depend on each other in a cycle: ");
        append_cycle(chain, needed, error);
        return error_append(error, "%s", name_of(needed));
    }
    visit(loader, &(Chain){needed, chain});
    if (needed->stage == STAGE_DROPPED)
        return error_set(error, "mod '%s' depends on '%s', which cannot be loaded", name,
                         name_of(needed));
    const char *least = dependency->least_version, *version = needed->mounted->mod.version;
    if (!least || (version && version_compare(version, least) >= 0)) return true;
    return error_set(error, "mod '%s' depends on '%s' %.100s or later, but %s has %s%.100s", name,
                     name_of(needed), least, needed->mounted->mod.location,
                     version ? "version " : "no version", version ? version : "");
}

static void visit(ModLoader *loader, const Chain *chain)
{
    Candidate *candidate = chain->candidate;
    if (candidate->stage != STAGE_WAITING) return;
    candidate->stage = STAGE_VISITING;
    for (size_t i = 0; i < candidate->dependencies.count; i++) {
        const Dependency *dependency = &candidate->dependencies.items[i];
        Error error;
        if (satisfy(loader, chain, dependency, &error)) continue;
        memcpy(error.place, dependency->where.place, sizeof error.place);
        loader_drop(loader, candidate, &error);
        return;
    }
    candidate->stage = STAGE_MOUNTED;
    vfs_mount(loader->vfs, candidate->mounted);
}

void mods_mount_in_order(ModLoader *loader)
{
    for (size_t i = 0; i < loader->candidates.count; i++)
        visit(loader, &(Chain){&loader->candidates.items[i], NULL});
}
