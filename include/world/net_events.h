// The network's phase of a frame, and the text form of a message.
#pragma once

#include "script/codec.h"

// Pushes the text of the value at `index`, or raises an error.
void net_encode_message(lua_State *L, int index);

// Publishes this update's network events. The sender of a message that spells no value is dropped.
void net_events_publish(lua_State *L);
