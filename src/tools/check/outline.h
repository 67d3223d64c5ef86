// What a Lua file says, as far as can be told without running it: its expressions, with each name
// bound to its local variable or known to be global.
#pragma once

#include "base/arena.h"
#include "base/array.h"

typedef enum {
    EXPR_OTHER,
    EXPR_NIL,
    EXPR_BOOLEAN, // `text`
    EXPR_NUMBER,  // `text`, as written.
    EXPR_STRING,  // `text`
    EXPR_FUNCTION,
    EXPR_TABLE,  // `first` is its first named field.
    EXPR_GLOBAL, // `text`. Also _G.name.
    EXPR_LOCAL,  // `text` and `variable`
    EXPR_FIELD,  // `object` and `text`. Also object["text"], and a named field of a constructor.
    EXPR_INDEX,  // `object`, with a key that is computed.
    EXPR_CALL,   // `object` is what is called, and `first` the first argument in the brackets.
    EXPR_CONCAT, // object .. first
    EXPR_AND,    // object and first
    EXPR_OR,     // object or first
} ExprKind;

typedef struct Expr Expr;

typedef struct {
    const char *name;
    Expr *value; // That it is declared with, or NULL.
    bool reassigned;
} Variable;

struct Expr {
    ExprKind kind;
    size_t offset; // In the source. For a field or a call, that of the name.
    const char *text;
    Variable *variable;
    Expr *object, *first;
    Expr *next;      // Argument or field.
    Expr *following; // In the outline.
    Expr *value;     // What is assigned to it, if that is known.

    bool assigned, called, indexed; // What is done with it.
    bool tested;                    // It is a condition or is compared, so it may well be nil.
    bool with_colon;                // A field that is called or defined as a method.
    bool certain;                   // It runs whenever the file does.
    bool guarded;                   // It is in the arguments of pcall or xpcall.
};

typedef struct {
    Expr *first; // Of all its expressions.
    Arena arena;
} Outline;

// Past a syntax error, it makes what sense of the source that it can.
void outline_read(Outline *outline, const char *source);
void outline_free(Outline *outline);

// Follows local variables that keep their first value. Accepts NULL.
const Expr *expr_resolve(const Expr *expr);

// These resolve the expression first, and accept NULL.
bool expr_is(const Expr *expr, ExprKind kind);
bool expr_is_named(const Expr *expr, ExprKind kind, const char *text);

// Counting from 1. NULL if there is no such argument.
const Expr *expr_argument(const Expr *call, int number);
