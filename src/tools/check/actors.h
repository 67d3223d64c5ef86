// The components that scenes and templates give to an actor.
#pragma once

#include "names.h"
#include "tilemap/tiled.h"

typedef struct ComponentShape {
    const char *key;
    NamedType type;
    const PropertyLayer *properties;       // Kept only for a native type that weighs them together.
    bool faulty;                           // The inert engine does not take one of them.
    const struct ComponentShape *previous; // The list goes on into the template's.
} ComponentShape;

// What an actor passes on to one that is built on it.
typedef struct ActorShape {
    const ComponentShape *components; // Of two with one key, the first counts.
    size_t descendant_count;
    int height;
    bool incomplete; // A template of its is missing or broken, so it may have any component.
    bool unfinished; // A template that is still being read.
} ActorShape;

// The custom properties of an object of the map in `file`, which becomes an actor of `template`.
void check_map_overrides(Checker *checker, GameFile *file, const MapObject *object,
                         const GameFile *template);
