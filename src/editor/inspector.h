// Questions about a running game. The answer is JSON in the session's `answer`, since no value can
// pass from one Lua state to another. Each returns false if the game has stopped.
#pragma once

#include "session.h"

// Every component type: {name, native, error, aliases, properties: [{name, value, kind, min, max,
// choices}]}. It runs the files of those that have not been used yet.
bool inspect_types(Session *session);

// An actor's components: {key, type, serial, fields}. It runs no script.
bool inspect_actor(Session *session, const Actor *actor);

// Runs a line as a prompt would, and prints its results or its error. It has `actor` as a local,
// which may be NULL. Returns whether it ran to its end.
bool inspect_evaluate(Session *session, const char *code, const Actor *actor);

// Appends the value at a stack index as JSON, with no script run. What JSON cannot hold, or is too
// large to show, becomes {"$": "a description"}.
void describe_value(lua_State *L, int index, Text *out);
