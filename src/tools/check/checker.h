// The state of one check, and what its parts share.
//
// The game's files form a graph. Each fault is noted with the harm that it does to its own file,
// and whether that stops the game is settled at the end, from what leads to the file.
#pragma once

#include "base/json_audit.h"
#include "engine/engine.h"
#include "outline.h"
#include "tools/check.h"

typedef enum {
    HARM_MINOR,  // Something is ignored, or one call fails.
    HARM_BREAKS, // The file cannot be loaded.
    HARM_BLOCKS, // The file asks for a scene that is not there.
    HARM_COUNT,
} Harm;

typedef enum {
    TIE_USES,   // May load the other file at some point.
    TIE_NEEDS,  // Cannot be loaded without it.
    TIE_ENTERS, // Changes to that scene.
    TIE_COUNT,
} Tie;

typedef struct GameFile {
    char *path;          // In the Vfs.
    char *name;          // Of a scene, template or component type; else NULL.
    Bytes text;          // UTF-8. Offsets are into this.
    Map ties[TIE_COUNT]; // To other files, by their address.
    bool used;           // Something leads to it from the first scene.
    bool vital;          // The game cannot start, or cannot enter a scene that it uses, without it.
    size_t note_counts[HARM_COUNT];
    Map miscased; // Names whose letter case has been noted: once in a file is enough.

    JsonFile json; // Its root is NULL if it could not be read.
    JsonAudit audit;
    struct ActorShape *shape; // Of a template.
    struct Source *source;    // Of a Lua file.
} GameFile;

// Where something is said, and what follows if it is wrong.
typedef struct {
    GameFile *file;
    size_t offset;
    Harm harm;
    Tie tie;               // To the file that it names.
    bool only_near_misses; // It may be right in a way that cannot be seen, so note only a likely
                           // slip.
} Site;

typedef struct {
    GameFile *file;
    TextPosition position;
    Harm harm;
    char *message;
} Note;

// What the scripts do, taken all together. The maps are sets of names.
typedef struct {
    Map globals_assigned; // To the last file that does.
    Map globals_read, globals_tested;
    Map fields_assigned; // Anywhere, constructors included.
    Map fields_changed;  // By a statement.
    Map fields_read, fields_tested;
    Map strings, compared_strings;
    Map library_assigned; // As "Image.Draw", or "Image" if any member may be.
    Map library_tested;
    Map canvases;         // Which can be drawn as images.
    bool hidden_canvases; // Some have names that are computed.
    bool hidden_globals;  // Some are made under names that are computed.
    bool hidden_modules;  // `require` is told where else to look.
    bool hidden_kinds;    // Assets.RegisterType is given values that are computed.
    bool writes_files;
} Habits;

typedef struct {
    Vfs *vfs;
    Config config;                            // Borrows the trees of these two:
    GameFile *game_config, *rendering_config; // NULL unless they could be parsed.
    Game *game; // Of an inert engine, which is asked about the API and loads the media.
    SoundDevice *sound;
    lua_State *L;

    ARRAY(GameFile *) files;
    Map by_path;
    Map by_name[ASSET_SCRIPT + 1]; // Scenes, templates and component types.
    ARRAY(GameFile *) scripts;     // Every Lua file.
    Map lookups;                   // What each name was found to mean.
    Map natives_in_use;            // NativeType by name.
    Habits habits;
    bool computes_scene_names;
    bool actions_known; // input.config was read whole.
    int template_depth;
    ARRAY(Note) notes;
    Arena arena;
} Checker;

static inline bool set_has(const Map *set, const char *name)
{
    return map_get(set, name) != NULL;
}

static inline void set_add(Map *set, const char *name)
{
    map_put(set, name, set);
}

// files.c

GameFile *checker_file(Checker *checker, const char *path);
// Makes the files of scenes, templates and component types known by name.
void files_list(Checker *checker);
void files_tie(GameFile *from, GameFile *to, Tie tie);
// A string or global of this name occurs in `from`, so that the game may be loading such a file.
void files_mention(Checker *checker, GameFile *from, const char *name);
// Works out `used` and `vital`, from the files that are vital already.
void files_trace(Checker *checker);
void files_free(Checker *checker);

// findings.c

PRINTF_LIKE(3) void note(Checker *checker, Site site, const char *format, ...);
// Ends the message with the suggested name, or with `advice` if there is none.
PRINTF_LIKE(5)
void note_suggesting(Checker *checker, Site site, const Suggestion *suggestion, const char *advice,
                     const char *format, ...);
// For a message of the engine's: ends it with `advice`, unless it has some.
void note_advising(Checker *checker, Site site, const char *message, const char *advice);
// An error of the engine's. If it is placed in another file, the message says so.
void note_error(Checker *checker, GameFile *file, Harm harm, const Error *error);
// Whether a file has so many notes of this harm that no more are taken.
bool notes_are_full(const GameFile *file, Harm harm);
Findings notes_settle(Checker *checker);

static inline Site minor_site(GameFile *file, size_t offset)
{
    return (Site){.file = file, .offset = offset, .harm = HARM_MINOR, .tie = TIE_USES};
}

// json_files.c

// Parses the file, noting syntax errors and repeated keys. Returns whether there is a tree.
bool json_file_read(Checker *checker, GameFile *file, Harm harm);

// Runs one of the engine's readers until it succeeds. Each value that it refuses is noted and taken
// out of the tree. Returns whether none was.
typedef bool (*JsonReader)(Checker *checker, const JsonFile *json, Error *error);
bool json_file_try(Checker *checker, GameFile *file, Harm harm, JsonReader reader);

// After json_audit_watch: warns of the members that no reader has asked for. `homes` maps keys to
// the name of the file that takes them.
void json_file_note_unread(Checker *checker, GameFile *file, const Map *homes);

// Keys such as "_comment", "//" and "$schema" are for people and editors.
bool json_is_remark(const char *key);

Site json_site(GameFile *file, const cJSON *node, Harm harm);
Site json_name_site(GameFile *file, const cJSON *member);

// The checks of each kind of file, in the order in which they run.

void check_configs(Checker *checker); // Before there is an engine.
void check_declared_canvases(Checker *checker);
void check_input_config(Checker *checker);
void check_scripts(Checker *checker);
void check_first_scene(Checker *checker);
void check_actors(Checker *checker);
void check_scene(Checker *checker, GameFile *file); // One of them, or a mod's addition to one.
void check_mods(Checker *checker);
void check_icon(Checker *checker);
void check_media(Checker *checker);
void check_maps(Checker *checker);
void check_config_keys(Checker *checker);
