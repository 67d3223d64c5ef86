// What the files of world/tween.h share.
#pragma once

#include "world/tween.h"

// In frames. It absorbs rounding, so that 0.1 seconds at 60 a second is 6 frames and not 7.
#define TWEEN_TOLERANCE 1e-6

// Fields. `target` is an absolute stack index. Reading and writing may run a script.

int tween_compare_keys(TweenKey a, TweenKey b);
int tween_compare_fields(const void *a, const void *b);
bool tween_fields_match(const TweenField *a, const TweenField *b);
// Whether the key at an absolute index names the field, or the vector or colour that it is part of.
bool tween_field_is_named(lua_State *L, const TweenField *field, int target, int key);
// Raises an error unless it is a finite number. `whole` is set if it is an integer.
double tween_read_field(lua_State *L, const TweenField *field, int target, bool *whole);
// Reads the start values. A TWEEN_FROM swaps them with those that it was given.
void tween_measure(lua_State *L, Tween *tween, int target);
// `amount` is 0 at the start and 1 at the goal. Only the first leg starts at `from`.
void tween_write(lua_State *L, Tween *tween, int target, double amount, bool first_leg);

// The start of a message about a field.
Error tween_error_about(const TweenField *field);
// The value that will not do is on top of the stack, and was read from `holder` by `key`.
_Noreturn void tween_refuse_value(lua_State *L, const TweenField *field, int holder, TweenKey key,
                                  const char *wanted);

// Bodies. The first two return false, and do nothing, unless the field is part of a body's pose.

bool tween_body_read(lua_State *L, const TweenField *field, int target, double *value);
bool tween_body_write(lua_State *L, const TweenField *field, int target); // Pops the value.
// Whether the field is a setting that a body reads only when it starts.
bool tween_body_ignores(lua_State *L, const TweenField *field, int target);
// If the tween moves a Transform, takes that actor's body along.
void tween_carry_body(lua_State *L, const Tween *tween);

// Shows the tween at an absolute index as it is `time` frames after its start. With `announce`, the
// end callbacks that this passes are called.
void tween_seek(lua_State *L, int index, double time, bool announce);

// Whether its target is a component that has been removed.
bool tween_target_is_gone(const World *world, const Tween *tween);
