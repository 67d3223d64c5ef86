#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for FNM_CASEFOLD.
#include "assets/shipped.h"

#include <fnmatch.h>
#include <string.h>

#include "mod_parts.h"

// Links that lead to each other's folders could make the list endless.
enum { MOST_NAMES_FOR_A_FOLDER = 16 };

static const char RULES_FILE[] = ".packignore";

// As in RULES_FILE, whose rules come after these.
static const char *const USUAL_RULES[] = {
    "/tests/",
    "*.replay",
    "Thumbs.db",
    "desktop.ini",
    "*.bak",
    "*.orig",
    "*.swp",
    "*.tmp",
    "__pycache__/",
    "*.ase",
    "*.aseprite",
    "*.psd",
    "*.xcf",
    "*.kra",
    "*.blend",
    "*.aup3",
    "*.code-workspace",
    "*.sublime-*",
    "*.tiled-project",
    "*.tiled-session",
};

typedef struct {
    char *pattern;
    bool includes;     // It began with '!'.
    bool folders_only; // It ended with '/'.
    bool whole_path;   // It has a '/' elsewhere.
} Rule;

typedef struct {
    size_t count;
    bool open; // The walk is inside it.
} Visits;

typedef struct {
    const Vfs *vfs;
    bool is_pack; // All that is in one was chosen already.
    bool has_mods_folder;
    ARRAY(Rule) rules;
    Map visits;
    StringList *paths;
} Walk;

// Whose files in a folder can ship. RULES_FILE is not in a pack, so it has no say over a mod's.
typedef struct {
    bool game, mods;
} Owners;

static void add_rule(Walk *walk, const char *line, size_t length)
{
    while (length > 0 && strchr(" \t", line[length - 1]))
        length--;
    if (length == 0 || *line == '#') return;
    Rule rule = {.includes = *line == '!', .folders_only = line[length - 1] == '/'};
    const char *start = line + rule.includes, *end = line + length - rule.folders_only;
    rule.whole_path = memchr(start, '/', (size_t)(end - start)) != NULL;
    if (start < end && *start == '/') start++;
    rule.pattern = string_format("%.*s", (int)(end - start), start);
    ARRAY_PUSH(walk->rules, rule);
}

static void read_rules(Walk *walk)
{
    for (size_t i = 0; i < COUNT_OF(USUAL_RULES); i++)
        add_rule(walk, USUAL_RULES[i], strlen(USUAL_RULES[i]));
    Bytes text;
    Error error;
    if (!vfs_is_file(walk->vfs, RULES_FILE) || !vfs_read(walk->vfs, RULES_FILE, &text, &error))
        return;
    bytes_to_utf8(&text);
    for (const char *line = text.data; *line; line += strspn(line, "\r\n")) {
        size_t length = strcspn(line, "\r\n");
        add_rule(walk, line, length);
        line += length;
    }
    free(text.data);
}

// The last that matches, or NULL.
static const Rule *rule_for(const Walk *walk, const char *path, const char *name, bool is_folder,
                            bool of_mod)
{
    for (size_t i = of_mod ? COUNT_OF(USUAL_RULES) : walk->rules.count; i-- > 0;) {
        const Rule *rule = &walk->rules.items[i];
        if (rule->folders_only && !is_folder) continue;
        if (fnmatch(rule->pattern, rule->whole_path ? path : name, FNM_PATHNAME | FNM_CASEFOLD) ==
            0)
            return rule;
    }
    return NULL;
}

// An earlier pack, or declarations for an editor.
static bool is_made_by_tools(const Vfs *vfs, const char *path)
{
    static const char DECLARATIONS[] = "---@meta";
    FILE *stream = vfs_open_stream(vfs, path);
    if (!stream) return false;
    char start[sizeof DECLARATIONS] = "";
    bool declares = string_ends_with_folded(path, ".lua") &&
                    !string_starts_with(path, "component_types/") &&
                    fgets(start, sizeof start, stream) && strcmp(start, DECLARATIONS) == 0;
    bool made = declares || stream_holds_pack(stream);
    fclose(stream);
    return made;
}

static bool is_standalone_game(const Vfs *vfs, const char *folder)
{
    char *engine = path_join(folder, STANDALONE_ENGINE);
    bool is_one = vfs_is_file(vfs, engine);
    free(engine);
    return is_one;
}

static bool has_mods_folder(const Vfs *vfs)
{
    if (vfs->game.archive || layer_kind(&vfs->game, MODS_FOLDER) != FILE_DIRECTORY) return false;
    Vfs game_alone = *vfs; // Reading the config sets the limits.
    game_alone.mods.count = 0;
    Config config;
    config_peek(&config, &game_alone);
    bool has = config.mods_folder;
    config_free(&config);
    return has;
}

static bool is_installed_mod(const Walk *walk, const char *path)
{
    if (!walk->has_mods_folder || !string_starts_with(path, MODS_FOLDER "/") ||
        strchr(path + strlen(MODS_FOLDER "/"), '/'))
        return false;
    char *location = layer_shown_path(&walk->vfs->game, path);
    bool is_one = looks_like_a_mod(location);
    free(location);
    return is_one;
}

static bool ships(const Walk *walk, const char *path, const char *name, FileKind kind, bool of_mod)
{
    if (kind != FILE_REGULAR && kind != FILE_DIRECTORY) return false;
    if (walk->is_pack && !of_mod) return true;
    const Rule *rule = rule_for(walk, path, name, kind == FILE_DIRECTORY, of_mod);
    if (rule) return rule->includes;
    if (is_litter(name) || is_installed_mod(walk, path)) return false;
    return !(kind == FILE_DIRECTORY ? is_standalone_game : is_made_by_tools)(walk->vfs, path);
}

static Visits *visits_to(Walk *walk, const char *folder)
{
    char *identity = vfs_identify(walk->vfs, folder);
    Visits *visits = map_get(&walk->visits, identity);
    if (!visits) map_put(&walk->visits, identity, visits = mem_alloc(sizeof *visits));
    free(identity);
    return visits;
}

static Owners owners_that_ship(const Walk *walk, const char *path, const char *name, FileKind kind,
                               Owners allowed)
{
    bool in_mod = mod_of_file(walk->vfs, path) != NULL;
    bool in_game = !in_mod || kind == FILE_DIRECTORY;
    return (Owners){.game = allowed.game && in_game && ships(walk, path, name, kind, false),
                    .mods = allowed.mods && in_mod && ships(walk, path, name, kind, true)};
}

static void walk_folder(Walk *walk, const char *folder, Owners allowed)
{
    Visits *visits = visits_to(walk, folder);
    if (visits->open || visits->count++ >= MOST_NAMES_FOR_A_FOLDER) return;
    visits->open = true;
    StringList names = vfs_names(walk->vfs, folder);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        FileKind kind = vfs_kind(walk->vfs, path);
        Owners owners = owners_that_ship(walk, path, names.items[i], kind, allowed);
        if (owners.game || owners.mods) {
            if (kind == FILE_DIRECTORY && layer_may_read(&walk->vfs->game, path))
                walk_folder(walk, path, owners);
            else
                string_list_add(walk->paths, path);
        }
        free(path);
    }
    string_list_free(&names);
    visits->open = false;
}

void shipped_list(const Vfs *vfs, StringList *paths)
{
    const Archive *archive = vfs->game.archive;
    Walk walk = {.vfs = vfs, .is_pack = archive && archive_is_pack(archive), .paths = paths};
    walk.has_mods_folder = has_mods_folder(vfs);
    read_rules(&walk);
    walk_folder(&walk, "", (Owners){true, true});
    string_list_sort(paths);
    for (size_t i = 0; i < walk.rules.count; i++)
        free(walk.rules.items[i].pattern);
    ARRAY_FREE(walk.rules);
    map_free(&walk.visits, free);
}

void shipped_hide_others(Vfs *vfs, const StringList *paths)
{
    map_put(&vfs->only_files, "", vfs); // So that the set is in force even with no files.
    for (size_t i = 0; i < paths->count; i++)
        map_put(&vfs->only_files, paths->items[i], vfs);
}
