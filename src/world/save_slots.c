#include "world/save_slots.h"

#include <string.h>

#include "assets/save_file.h"
#include "platform/atomic_file.h"
#include "script/codec.h"
#include "script/key_order.h"
#include "world/game.h"

enum { LONGEST_SLOT_NAME = 100, DEEPEST_VALUE = 200, READ_ATTEMPTS = 4 };

static const char FOLDER[] = "slots";

// A slot's files, in the order in which they are deleted: a crash must not uncover the backup.
typedef enum { UNFINISHED, DAMAGED, BACKUP, NEWEST, SLOT_FILE_COUNT } SlotFile;
static const char *const EXTENSIONS[SLOT_FILE_COUNT] = {".new", ".damaged", ".backup", ".save"};

typedef enum { FOUND_NOTHING, FOUND_GOOD, FOUND_DAMAGED, FOUND_NEWER } Finding;

// The same names work on every file system.
static const char *slot_name_fault(const char *name, size_t length)
{
    if (length == 0 || length > LONGEST_SLOT_NAME) return "must have 1 to 100 bytes";
    if (strchr(". ", name[0]) || strchr(". ", name[length - 1]))
        return "cannot start or end with a dot, a space or a control character";
    for (const char *at = name, *end = name + length; at < end;) {
        const char *start = at;
        uint32_t character = utf8_next(&at, end);
        if (character >= 0x80 && at == start + 1) return "must be UTF-8";
        if (character < 0x20 || (character >= 0x7f && character < 0xa0) ||
            strchr("/\\:*?\"<>|", *start))
            return "cannot contain a control character or any of / \\ : * ? \" < > |";
    }
    return NULL;
}

const char *arg_slot(lua_State *L, int index)
{
    luaL_argexpected(L, lua_type(L, index) == LUA_TSTRING || lua_type(L, index) == LUA_TNUMBER,
                     index, "a slot's name or number");
    if (lua_type(L, index) == LUA_TNUMBER) { // So that 2.0 is slot 2.
        lua_pushinteger(L, luaL_checkinteger(L, index));
        lua_replace(L, index);
    }
    size_t length;
    const char *name = lua_tolstring(L, index, &length);
    const char *fault = slot_name_fault(name, length);
    if (fault) luaL_argerror(L, index, lua_pushfstring(L, "a slot's name %s", fault));
    return name;
}

static const char *save_directory(lua_State *L)
{
    return game_of(L)->files->save_directory;
}

static CodecRules rules_of(lua_State *L)
{
    // What is written must not be too large to read.
    size_t largest = megabytes(game_of(L)->limits->file_size_mb) - SAVE_FILE_MOST_OVERHEAD;
    return (CodecRules){.max_depth = DEEPEST_VALUE, .max_bytes = largest, .shares_tables = true};
}

static const char *push_path(lua_State *L, const char *slot, SlotFile file)
{
    return lua_pushfstring(L, "%s/%s/%s%s", save_directory(L), FOLDER, slot, EXTENSIONS[file]);
}

static bool locate(Error *error, const char *slot, SlotFile file, TextPosition position)
{
    char name[sizeof FOLDER + LONGEST_SLOT_NAME + 16];
    snprintf(name, sizeof name, "%s/%s%s", FOLDER, slot, EXTENSIONS[file]);
    error->place[0] = '\0';
    return error_locate(error, name, position);
}

// Prints a warning that is placed within the save folder, unless it has been printed before.
static void slots_warn(lua_State *L, const Error *error)
{
    const char *directory = save_directory(L);
    const char *place = lua_pushfstring(L, "%s%s%s", directory ? directory : "",
                                        directory ? "/" : "", error->place);
    script_warn_once(L, error->place[0] ? place : NULL, error->message);
    lua_pop(L, 1);
}

bool slot_fail(lua_State *L, const char *slot, Error *error)
{
    locate(error, slot, NEWEST, (TextPosition){0});
    slots_warn(L, error);
    return false;
}

static bool check_folder(lua_State *L, Error *error)
{
    if (!save_directory(L))
        return error_set(error, "there is no save folder: set HOME, or use --save-dir");
    const char *folder = lua_pushfstring(L, "%s/%s", save_directory(L), FOLDER);
    bool ok = file_kind(folder) == FILE_ABSENT || path_is_inside(folder, save_directory(L));
    lua_pop(L, 1);
    return ok || error_set(error, "a link leads out of the save folder");
}

static bool push_file_text(lua_State *L, const char *path, Error *error)
{
    if (file_kind(path) != FILE_REGULAR || !path_is_inside(path, save_directory(L)))
        return error_set(error, "this is not an ordinary file inside the save folder");
    Bytes bytes;
    if (!file_drain(fopen(path, "rb"), path, game_of(L)->limits, &bytes, error)) return false;
    bytes_to_utf8(&bytes);
    // Pushing can raise, so the state holds on to the text meanwhile.
    Map *held = &script_of(L)->held_texts;
    map_put_id(held, (uintptr_t)bytes.data, bytes.data);
    lua_pushlstring(L, bytes.data, bytes.size);
    map_remove_id(held, (uintptr_t)bytes.data);
    free(bytes.data);
    return true;
}

// Of the text on top of the stack. Pushes the value of a good one if it is `wanted`.
static Finding judge_text(lua_State *L, bool wanted, TextPosition *fault, Error *error)
{
    size_t size, body_size = 0, offset;
    const char *text = lua_tolstring(L, -1, &size), *body = text;
    SaveFileState state = save_file_unwrap(text, size, &body, &body_size, error);
    if (state == SAVE_FILE_DAMAGED || state == SAVE_FILE_NEWER) {
        error_set(error, "this file %s", error->message);
        return state == SAVE_FILE_NEWER ? FOUND_NEWER : FOUND_DAMAGED;
    }
    if (state == SAVE_FILE_SOUND && !wanted) return FOUND_GOOD;
    CodecRules rules = rules_of(L);
    rules.max_bytes = size;
    if (codec_decode(L, body, body_size, &rules, &offset, error)) return FOUND_GOOD;
    *fault = text_position(text, (size_t)(body - text) + offset);
    error_set(error, "this file is damaged: %s", error->message);
    return FOUND_DAMAGED;
}

// Pushes the value of a good file if it is `wanted`, and otherwise nothing.
static Finding examine(lua_State *L, const char *slot, SlotFile file, bool wanted, Error *error)
{
    int top = lua_gettop(L);
    const char *path = push_path(L, slot, file);
    TextPosition fault = {0};
    Finding finding = FOUND_DAMAGED;
    // Another process may be renaming the file just now.
    for (int attempt = 0; attempt < READ_ATTEMPTS && finding == FOUND_DAMAGED; attempt++) {
        if (file_kind(path) == FILE_ABSENT) {
            finding = FOUND_NOTHING;
        } else if (push_file_text(L, path, error)) {
            finding = judge_text(L, wanted, &fault, error);
            break;
        }
    }
    if (finding == FOUND_DAMAGED || finding == FOUND_NEWER) locate(error, slot, file, fault);
    lua_copy(L, -1, top + 1);
    lua_settop(L, top + (wanted && finding == FOUND_GOOD));
    return finding;
}

// The text is on top of the stack.
static bool write_text(lua_State *L, const char *slot, Error *error)
{
    if (!check_folder(L, error)) return slot_fail(L, slot, error);
    Finding newest = examine(L, slot, NEWEST, false, error);
    if (newest == FOUND_NEWER || examine(L, slot, BACKUP, false, error) == FOUND_NEWER) {
        error_append(error, "; it is not overwritten unless the slot is deleted first");
        slots_warn(L, error);
        return false;
    }
    size_t size;
    const char *body = lua_tolstring(L, -1, &size);
    if (!file_access_reserve(game_of(L)->files, size + SAVE_FILE_MOST_OVERHEAD, error))
        return locate(error, slot, NEWEST, (TextPosition){0}); // It has given its own warning.
    const Replacement paths = {.path = push_path(L, slot, NEWEST),
                               .unfinished = push_path(L, slot, UNFINISHED),
                               .kept =
                                   push_path(L, slot, newest == FOUND_DAMAGED ? DAMAGED : BACKUP)};
    Bytes file = save_file_wrap(body, size);
    bool written = file_replace_keeping_old(&paths, file.data, file.size, error);
    free(file.data);
    lua_pop(L, 3);
    return written || slot_fail(L, slot, error);
}

bool slot_write(lua_State *L, const char *slot, int value, Error *error)
{
    CodecRules rules = rules_of(L);
    if (!codec_encode(L, value, &rules, error))
        luaL_error(L, "cannot save slot '%s': %s", slot, error->message);
    bool written = write_text(L, slot, error);
    lua_pop(L, 1);
    return written;
}

static SlotResult read_newest_good(lua_State *L, const char *slot, Error *error)
{
    if (!save_directory(L)) return SLOT_EMPTY;
    Finding newest = examine(L, slot, NEWEST, true, error);
    if (newest == FOUND_GOOD) return SLOT_READ;
    if (newest == FOUND_NEWER) return SLOT_UNREADABLE; // The backup would lose progress unseen.

    // Between the two renames of a write, the backup is the save.
    Error ignored;
    Finding backup = examine(L, slot, BACKUP, true, newest == FOUND_NOTHING ? error : &ignored);
    if (backup != FOUND_GOOD)
        return newest == FOUND_NOTHING && backup == FOUND_NOTHING ? SLOT_EMPTY : SLOT_UNREADABLE;
    if (newest == FOUND_NOTHING) return SLOT_READ;
    error_append(error, "; the save before it is used");
    return SLOT_READ_BACKUP;
}

SlotResult slot_read(lua_State *L, const char *slot, Error *error)
{
    SlotResult result = read_newest_good(L, slot, error);
    if (result == SLOT_EMPTY || result == SLOT_UNREADABLE) lua_pushnil(L);
    if (result == SLOT_READ_BACKUP || result == SLOT_UNREADABLE) slots_warn(L, error);
    return result;
}

bool slot_delete(lua_State *L, const char *slot, Error *error)
{
    if (!save_directory(L)) return true;
    bool ok = check_folder(L, error);
    for (SlotFile file = 0; ok && file < SLOT_FILE_COUNT; file++) {
        ok = file_remove_for_good(push_path(L, slot, file), error);
        lua_pop(L, 1);
    }
    return ok || slot_fail(L, slot, error);
}

// The length of the slot's name that a file's starts with, or 0 if it holds no save.
static size_t slot_name_length(const char *file_name)
{
    const char *dot = strrchr(file_name, '.');
    if (!dot || (strcmp(dot, EXTENSIONS[NEWEST]) != 0 && strcmp(dot, EXTENSIONS[BACKUP]) != 0))
        return 0;
    size_t length = (size_t)(dot - file_name);
    return slot_name_fault(file_name, length) ? 0 : length;
}

static int push_name_set(lua_State *L)
{
    const StringList *files = lua_touserdata(L, 1);
    lua_newtable(L);
    for (size_t i = 0; i < files->count; i++) {
        size_t length = slot_name_length(files->items[i]);
        if (length == 0) continue;
        lua_pushlstring(L, files->items[i], length);
        lua_pushboolean(L, true);
        lua_rawset(L, -3);
    }
    return 1;
}

void slots_push_names(lua_State *L)
{
    Error ignored;
    StringList files = {0};
    if (check_folder(L, &ignored))
        directory_list(lua_pushfstring(L, "%s/%s", save_directory(L), FOLDER), &files);
    else
        lua_pushnil(L);
    lua_pushcfunction(L, push_name_set);
    lua_pushlightuserdata(L, &files);
    int status = lua_pcall(L, 1, 1, 0);
    string_list_free(&files);
    if (status != LUA_OK) lua_error(L);
    push_sorted_keys(L, -1, 0);
    lua_replace(L, -3);
    lua_pop(L, 1);
}
