// The checks of Lua files. None of a game's code is run: Lua compiles it, and the rest is read from
// its outline.
//
// Lua can do anything at run time, so each check first looks at the game's Habits, and keeps quiet
// where a script may have made the thing right.
#pragma once

#include "names.h"

typedef struct Source {
    Outline outline;
    const char *global; // That it should define, if it is in component_types/; else NULL.
    bool runs_at_start;
    bool broken;        // It does not compile.
    size_t sound_until; // The outline can be trusted up to this offset.
    bool checked_as_type;
    bool is_module; // Some script loads it by name.

    Map globals;            // Those that it assigns: the last Expr of each.
    const Expr *definition; // Of `global`, in whatever letter case; or NULL.
    Map defaults;           // The fields that it gives the type's table: the Expr of each.
    Map own_fields;         // To what `self.name` always holds, if that is one kind of thing.
    Map file_fields;        // To the NameCheck of a function that it passes `self.name` to.
} Source;

#define EACH_EXPR(expr, file)                                                                      \
    for (const Expr *(expr) = (file)->source->outline.first; (expr); (expr) = (expr)->following)

// A fault here raises an error, which breaks the file if that happens as it loads.
static inline Site raising_site(GameFile *file, const Expr *expr)
{
    if (!expr->certain || expr->guarded) return minor_site(file, expr->offset);
    return (Site){.file = file, .offset = expr->offset, .harm = HARM_BREAKS, .tie = TIE_NEEDS};
}

static inline bool is_checked(const GameFile *file, const Expr *expr)
{
    return !expr->guarded && expr->offset < file->source->sound_until;
}

// scripts.c
void scripts_free(Checker *checker);

// habits.c
void habits_learn(Checker *checker, GameFile *file);
// These need the globals of every script to be known.
void habits_learn_calls(Checker *checker, GameFile *file);
void habits_free(Habits *habits);

// The name of the engine's table that an expression stands for, or NULL.
const char *library_of(const Checker *checker, const Expr *expr);
// Whether `call` calls the engine's `table.function`, or its global function if `table` is NULL.
bool calls_library(const Checker *checker, const Expr *call, const char *table,
                   const char *function);
// The name in `self.name`, or NULL for any other expression.
const char *field_of_self(const Expr *expr);

// script_types.c
void source_learn_type(Source *source);
void check_type_file(Checker *checker, GameFile *file);
// For a file that is used as a component type.
void check_type_is_defined(Checker *checker, GameFile *file);
void check_unused_types(Checker *checker);
// Whether the game's own type takes the place of a built-in one of this name.
bool scripts_own_type(const Checker *checker, const char *name);

// script_library.c
void check_library_use(Checker *checker, GameFile *file);

// script_objects.c
void check_object_use(Checker *checker, GameFile *file);

// script_arguments.c
void check_arguments(Checker *checker, GameFile *file);

// script_modules.c
void check_modules(Checker *checker, GameFile *file);
