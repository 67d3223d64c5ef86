// Fuzz targets. Each gives any bytes to one of the engine's parsers, and REQUIREs what must hold of
// the result. It returns whether the parser accepted them.
#pragma once

#include "../support/stage.h"

// A NUL follows `input`, which stays the caller's.
typedef bool FuzzFunction(Stage *stage, Bytes input);

typedef struct {
    const char *name; // Also that of its folder in corpus/.
    FuzzFunction *run;
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGETS[]; // Ends with {0}.

// One input can stand for several files, with a form feed between them. This copies out the next,
// which is empty once there are no more. The caller frees it.
Bytes fuzz_next_part(Bytes *rest);
// Writes a part to each of `paths`, which ends with NULL.
void fuzz_write_parts(const Stage *stage, Bytes input, const char *const *paths);

// A failure must say something, and fit its buffers.
void fuzz_require_message(const Error *error);

// Runs `work` in a Lua state with no libraries. An error that escapes it is a failure.
void fuzz_in_lua(void (*work)(lua_State *L, void *context), void *context);

// data_targets.c
FuzzFunction fuzz_json, fuzz_config, fuzz_bindings, fuzz_sheet, fuzz_replay, fuzz_image_header;
// text_targets.c
FuzzFunction fuzz_text, fuzz_path, fuzz_command_line;
// lua_targets.c
FuzzFunction fuzz_codec, fuzz_lua_source, fuzz_pattern;
// editor_targets.c
FuzzFunction fuzz_json_edit, fuzz_encoding;
// mod_targets.c
FuzzFunction fuzz_archive, fuzz_mod;
// net_targets.c
FuzzFunction fuzz_datagram, fuzz_lockstep;
// game_targets.c
FuzzFunction fuzz_scene, fuzz_tiled, fuzz_slot, fuzz_level, fuzz_layout, fuzz_check;
