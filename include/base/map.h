// Hash maps to non-NULL pointers, from strings or from non-zero integers. A zeroed map is empty.
//
// One map takes one kind of key. Walk a map through `entries`, skipping those with no value; the
// order is not meaningful.
#pragma once

#include "base/base.h"

typedef struct {
    uint64_t hash; // An integer key is its own hash.
    char *key;     // The map's copy of a string key. It stays in place until the key is removed.
    void *value;
} MapEntry;

typedef struct {
    MapEntry *entries;
    size_t count, capacity;
} Map;

void *map_get(const Map *map, const char *key);
// Returns the map's copy of the key.
const char *map_put(Map *map, const char *key, void *value);
void map_remove(Map *map, const char *key);

void *map_get_id(const Map *map, uint64_t id);
void map_put_id(Map *map, uint64_t id, void *value);
void map_remove_id(Map *map, uint64_t id);

// Empties a map with integer keys, keeping its room.
void map_clear(Map *map);

// Empties the map, passing each value to `free_value` unless that is NULL.
void map_free(Map *map, void (*free_value)(void *));

// 64-bit FNV-1a. Stored names depend on it, so it cannot change. It is here, and not in hash.h, so
// that looking up a key makes no call.
uint64_t hash_string(const char *text);
