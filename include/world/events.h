// Named events that scripts publish and subscribe to.
//
// Subscriptions change only between passes, so a handler never sees the list move under it.
#pragma once

#include "world/world.h"

// Queues a subscription, or the end of all that match. The subscriber, which is any Lua value but
// usually a component, and the handler are at stack indices.
void events_queue_change(lua_State *L, const char *name, int subscriber, int handler,
                         bool subscribe);

// Applies the queued changes in call order.
void events_apply_changes(lua_State *L);

// Calls `handler(subscriber, value)` for each subscription, in order, then resumes the coroutines
// that wait for the event. `value` is a stack index. Raises an error only when events nest too
// deeply.
void events_publish(lua_State *L, const char *name, int value);

void events_drop_subscriber(lua_State *L, Component *component);
void events_free(Events *events);
