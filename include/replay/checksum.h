// A number for the state of a game after each frame, to find where two runs of it part.
//
// Draws, moving bodies, particles, sound and the random generator are read in every frame. Actors
// and their fields are swept: each frame goes on from where the last one stopped, for a fixed
// amount of work. A small game is therefore read whole in every frame, and a large one pays no more
// for it. Reading changes nothing that a script can see.
#pragma once

#include "engine/engine.h"

// Recordings name this. It goes up with any change that gives an old game other checksums.
enum { CHECKSUM_METHOD = 1 };

typedef enum {
    CHECKSUM_ACTORS, // With their components, and the properties of the native ones.
    CHECKSUM_FIELDS, // Those that scripts keep in components, actors and globals.
    CHECKSUM_BODIES,
    CHECKSUM_PARTICLES,
    CHECKSUM_RANDOM,
    CHECKSUM_AUDIO,
    CHECKSUM_DRAWS, // With the camera.
    CHECKSUM_PART_COUNT,
} ChecksumPart;

// Zeroed, it is ready for an engine's first frame.
typedef struct {
    unsigned ignored; // A bit for each ChecksumPart to leave out, such as one player's view.
    // How many frames before the last one a difference may have arisen and not been seen.
    int64_t lag;

    int64_t sweep_began, last_sweep_began; // Frames.
    bool in_sweep;
    Handle next_actor;
    int64_t next_actor_id;
    struct FieldHasher *fields;
} Checksummer;

// Call it once after each finished frame of a deterministic engine.
uint64_t checksummer_take(Checksummer *checksummer, Engine *engine);
// Leaves it ready for another engine.
void checksummer_free(Checksummer *checksummer);

// Appends the parts in which two checksums differ, as in "fields and draws". Each part has only a
// few bits of its own, so one in 64 goes unnamed.
void checksum_explain(uint64_t a, uint64_t b, Text *out);
