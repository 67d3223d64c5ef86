// Two objects are versions of each other if the two runs put them in the same place.
//
// One object can be in several places, and an edit can change one of them: `local mode = EASY` to
// `HARD`. So each meeting is only a candidate, with a score for how alike the two are, and the best
// are taken first.
#include <ctype.h>
#include <string.h>

#include "base/hash.h"
#include "parts.h"

enum { MOST_CANDIDATES = 8 }; // For one old object.

typedef struct {
    lua_Integer place; // Of the old object in `objects`. The fresh one follows it.
    double score;      // From 0 to 1, or above for a certainty.
} Candidate;

typedef struct {
    lua_State *L;
    int old_own, fresh_own, objects;
    ARRAY(Candidate) candidates;
    Map numbers;      // Of the candidates, from 1, by a hash of their two addresses.
    Map counts;       // Of the candidates of each old object.
    StringList lines; // Of the fresh file.
} Pairing;

static void read_lines(lua_State *L, int record, StringList *lines)
{
    const char *path = lua_tostring(L, push_part(L, record, RECORD_PATH));
    Bytes source;
    Error error;
    if (!vfs_read(game_of(L)->vfs, path, &source, &error)) return;
    bytes_to_utf8(&source);
    for (const char *at = source.data; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        ARRAY_PUSH(*lines, string_format("%.*s", (int)length, at));
        at += length;
    }
    free(source.data);
}

static bool is_name_character(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

// Whether the line on which the function starts gives it this name.
static bool is_defined_as(const Pairing *pairing, int function, const char *name)
{
    lua_Debug info;
    lua_pushvalue(pairing->L, function);
    lua_getinfo(pairing->L, ">S", &info);
    if (!name || !*name || info.linedefined < 1 || (size_t)info.linedefined > pairing->lines.count)
        return false;
    const char *line = pairing->lines.items[info.linedefined - 1];
    const char *end = line + strcspn(line, "(");
    for (const char *at = line; (at = strstr(at, name)) && at < end; at++)
        if ((at == line || !is_name_character(at[-1])) && !is_name_character(at[strlen(name)]))
            return true;
    return false;
}

static double likeness_of_contents(lua_State *L, int old, int fresh)
{
    int old_count = 0, fresh_count = 0, alike = 0;
    EACH_FIELD (L, old, key)
        old_count++;
    EACH_FIELD (L, fresh, key) {
        int value = key + 1, other = push_at(L, old, key);
        fresh_count++;
        alike += lua_type(L, value) > LUA_TSTRING ? lua_type(L, value) == lua_type(L, other)
                                                  : swap_identical(L, value, other);
    }
    return (alike + 1.0) / (MAX(old_count, fresh_count) + 1);
}

static double likeness(const Pairing *pairing, int old, int fresh, const char *name)
{
    lua_State *L = pairing->L;
    if (swap_cell_name(L, fresh)) return 1;
    if (lua_isfunction(L, fresh)) return is_defined_as(pairing, fresh, name);
    int contents = push_at(L, pairing->old_own, old);
    return likeness_of_contents(L, contents, push_at(L, pairing->fresh_own, fresh));
}

static bool can_pair(const Pairing *pairing, int old, int fresh)
{
    lua_State *L = pairing->L;
    return (lua_istable(L, old) || lua_isfunction(L, old)) &&
           lua_type(L, old) == lua_type(L, fresh) && has_key(L, pairing->old_own, old) &&
           has_key(L, pairing->fresh_own, fresh);
}

// They met under `name`, in two objects that have this score.
static void propose(Pairing *pairing, int old, int fresh, const char *name, double inherited)
{
    lua_State *L = pairing->L;
    if (!can_pair(pairing, old, fresh)) return;
    uintptr_t address = (uintptr_t)lua_topointer(L, old);
    uint64_t id = hash_word(hash_word(0, address), (uintptr_t)lua_topointer(L, fresh)) | 1;
    size_t number = (size_t)map_get_id(&pairing->numbers, id);
    if (number && lua_istable(L, old)) return;

    double score = (inherited + likeness(pairing, old, fresh, name)) / 2;
    if (number) {
        Candidate *known = &pairing->candidates.items[number - 1];
        known->score = MAX(known->score, score);
        return;
    }
    size_t count = (size_t)map_get_id(&pairing->counts, address);
    if (count == MOST_CANDIDATES) return;
    lua_Integer place = 2 * (lua_Integer)pairing->candidates.count + 1;
    ARRAY_PUSH(pairing->candidates, (Candidate){place, score});
    append(L, pairing->objects, old);
    append(L, pairing->objects, fresh);
    // NOLINTBEGIN(performance-no-int-to-ptr)
    map_put_id(&pairing->counts, address, (void *)(count + 1));
    map_put_id(&pairing->numbers, id, (void *)pairing->candidates.count);
    // NOLINTEND(performance-no-int-to-ptr)
}

// `name` is that of the cell, if these are a cell's contents.
static void propose_fields(Pairing *pairing, int old, int fresh, const char *name, double score)
{
    lua_State *L = pairing->L;
    if (!lua_istable(L, old)) return;
    EACH_FIELD (L, fresh, key) {
        const char *field = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : name;
        propose(pairing, push_at(L, old, key), key + 1, field, score);
    }
}

static void propose_roots(Pairing *pairing, int old, int fresh)
{
    enum { CERTAIN = 2 };
    lua_State *L = pairing->L;
    int product = record_push_product(L, old, fresh);
    propose(pairing, product, record_push_product(L, fresh, fresh), NULL, 1);
    if (pairing->candidates.count) pairing->candidates.items[0].score = CERTAIN;

    int old_writes = push_part(L, old, RECORD_WRITES), writes = push_part(L, fresh, RECORD_WRITES);
    EACH_FIELD (L, writes, object)
        propose_fields(pairing, push_at(L, old_writes, object), object + 1, NULL, 1);
    int old_locals = push_part(L, old, RECORD_LOCALS);
    propose_fields(pairing, old_locals, push_part(L, fresh, RECORD_LOCALS), NULL, 1);

    // Calls are matched by their order alone, so they count for little.
    int calls = push_part(L, fresh, RECORD_CALLS);
    EACH_FIELD (L, calls, place) {
        calls_push_arguments(L, place + 1);
        propose_fields(pairing, place + 3, place + 2, NULL, 0);
    }
    lua_settop(L, product - 1);
}

// Pushes the old object, and then the fresh one.
static int push_candidate(const Pairing *pairing, const Candidate *candidate)
{
    lua_rawgeti(pairing->L, pairing->objects, candidate->place);
    lua_rawgeti(pairing->L, pairing->objects, candidate->place + 1);
    return lua_gettop(pairing->L) - 1;
}

static int compare_candidates(const void *a, const void *b)
{
    const Candidate *left = a, *right = b;
    int order = COMPARE(right->score, left->score);
    return order ? order : COMPARE(left->place, right->place);
}

int swap_push_pairs(lua_State *L, int old, int fresh)
{
    int pairs = push_new_table(L), taken = push_new_table(L);
    Pairing pairing = {.L = L};
    pairing.old_own = push_part(L, old, RECORD_OWN);
    pairing.fresh_own = push_part(L, fresh, RECORD_OWN);
    pairing.objects = push_new_table(L);
    read_lines(L, fresh, &pairing.lines);
    propose_roots(&pairing, old, fresh);
    for (size_t i = 0; i < pairing.candidates.count; i++) {
        Candidate candidate = pairing.candidates.items[i];
        int object = push_candidate(&pairing, &candidate);
        int contents = push_at(L, pairing.old_own, object);
        propose_fields(&pairing, contents, push_at(L, pairing.fresh_own, object + 1),
                       swap_cell_name(L, object), MIN(candidate.score, 1));
        lua_settop(L, object - 1);
    }

    ARRAY_SORT(pairing.candidates, compare_candidates);
    for (size_t i = 0; i < pairing.candidates.count; i++) {
        int object = push_candidate(&pairing, &pairing.candidates.items[i]);
        if (!has_key(L, taken, object) && !has_key(L, pairs, object + 1)) {
            set_entry(L, taken, object, object);
            set_entry(L, pairs, object + 1, object);
        }
        lua_pop(L, 2);
    }
    ARRAY_FREE(pairing.candidates);
    map_free(&pairing.numbers, NULL);
    map_free(&pairing.counts, NULL);
    string_list_free(&pairing.lines);
    lua_settop(L, pairs);
    return pairs;
}
