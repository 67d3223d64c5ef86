// Open addressing with linear probing. Removal shifts entries back, so there are no tombstones.
#include "base/map.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

uint64_t hash_string(const char *text)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3;
    return hash;
}

static size_t home_of(const Map *map, uint64_t hash)
{
    return (size_t)(hash * 0x9e3779b97f4a7c15 >> 32) & (map->capacity - 1);
}

// Not strcmp, whose call costs more than comparing a name of a few letters.
static inline bool same_key(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

// The entry with this key, or the empty one where it belongs. `key` is NULL for integer keys.
static inline MapEntry *probe(const Map *map, uint64_t hash, const char *key)
{
    for (size_t i = home_of(map, hash);; i = (i + 1) & (map->capacity - 1)) {
        MapEntry *entry = &map->entries[i];
        if (!entry->value) return entry;
        if (entry->hash == hash && (!key || same_key(entry->key, key))) return entry;
    }
}

static void grow(Map *map)
{
    Map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->entries = mem_alloc(map->capacity * sizeof *map->entries);
    for (size_t i = 0; i < old.capacity; i++) {
        const MapEntry *entry = &old.entries[i];
        if (entry->value) *probe(map, entry->hash, entry->key) = *entry;
    }
    free(old.entries);
}

static MapEntry *put(Map *map, uint64_t hash, const char *key, void *value)
{
    assert(value);
    if (map->count * 3 >= map->capacity * 2) grow(map);
    MapEntry *entry = probe(map, hash, key);
    if (!entry->value) {
        *entry = (MapEntry){.hash = hash, .key = key ? mem_copy_string(key) : NULL};
        map->count++;
    }
    entry->value = value;
    return entry;
}

static void erase(Map *map, uint64_t hash, const char *key)
{
    if (!map->count) return;
    MapEntry *entry = probe(map, hash, key);
    if (!entry->value) return;
    free(entry->key);
    map->count--;

    size_t mask = map->capacity - 1, hole = (size_t)(entry - map->entries);
    for (size_t i = (hole + 1) & mask; map->entries[i].value; i = (i + 1) & mask) {
        size_t from_home = (i - home_of(map, map->entries[i].hash)) & mask;
        if (from_home < ((i - hole) & mask)) continue;
        map->entries[hole] = map->entries[i];
        hole = i;
    }
    map->entries[hole] = (MapEntry){0};
}

void *map_get(const Map *map, const char *key)
{
    return map->count ? probe(map, hash_string(key), key)->value : NULL;
}

const char *map_put(Map *map, const char *key, void *value)
{
    return put(map, hash_string(key), key, value)->key;
}

void map_remove(Map *map, const char *key)
{
    erase(map, hash_string(key), key);
}

void *map_get_id(const Map *map, uint64_t id)
{
    return map->count ? probe(map, id, NULL)->value : NULL;
}

void map_put_id(Map *map, uint64_t id, void *value)
{
    put(map, id, NULL, value);
}

void map_remove_id(Map *map, uint64_t id)
{
    erase(map, id, NULL);
}

void map_clear(Map *map)
{
    if (map->count) memset(map->entries, 0, map->capacity * sizeof *map->entries);
    map->count = 0;
}

void map_free(Map *map, void (*free_value)(void *))
{
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->entries[i].value && free_value) free_value(map->entries[i].value);
        free(map->entries[i].key);
    }
    free(map->entries);
    *map = (Map){0};
}
