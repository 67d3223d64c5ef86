// One game played on several machines, each of which runs all of it.
//
// Guests connect to a host, which checks that they have the same game, and gives them its seed,
// clock and save folder. From then on only input and checksums travel. No frame runs until every
// player's input for it has come; input is sent some frames early, so that it usually has.
#pragma once

#include "net/net.h"
#include "replay/playthrough.h"

typedef struct Lockstep Lockstep;

typedef enum {
    LOCKSTEP_GATHERING,
    LOCKSTEP_AGREED, // The game can be started, or is being played.
    LOCKSTEP_ENDED,  // The host left in good order.
    LOCKSTEP_FAILED,
} LockstepState;

typedef struct {
    LockstepState state;
    int joined, players; // 0 until a guest has been let in.
    int port;
    char notice[256]; // For the player to see, or empty. Once it is over, the reason.
} LockstepStatus;

// `local` is how this machine would play alone; what it points to must outlive the result.
Lockstep *lockstep_open(const LockstepPlan *plan, const EngineOptions *local, Error *error);
// After playthrough_finish. Waits a little for the others to get our last input. Accepts NULL.
void lockstep_close(Lockstep *lockstep);

const LockstepStatus *lockstep_status(const Lockstep *lockstep);

// Sends and receives, after sleeping until something arrives or for up to `wait`.
void lockstep_serve(Lockstep *lockstep, Nanoseconds wait);

// Once agreed: changes the options of a playthrough into those of the shared game.
void lockstep_configure(Lockstep *lockstep, PlaythroughOptions *options);

// Where this machine's devices send their events, in place of the game's Input.
Input *lockstep_local_input(Lockstep *lockstep);

// Returns whether the next frame has all its input, and then playthrough_update must follow.
// Otherwise call it again later, unless the status says that the game is over.
bool lockstep_begin_frame(Lockstep *lockstep, Playthrough *play);
