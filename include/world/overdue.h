// What becomes of a callback that the watchdog has stopped.
#pragma once

#include "world/game.h"

// After a call that failed: whether that is why. Whatever would make the call again, such as a
// repeating timer or a subscription, should then be dropped.
static inline bool overdue_stopped_call(lua_State *L)
{
    return script_of(L)->failure.overdue;
}

// If so, disables the calling component and says that in `context`, of `size` bytes.
void overdue_disable_caller(lua_State *L, char *context, size_t size);

// For when a script has been reloaded, which may have mended them.
void overdue_enable_again(lua_State *L);
