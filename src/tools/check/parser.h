// A recursive-descent parser of Lua 5.4 that never fails. Lua's compiler is the judge of syntax.
#pragma once

#include "outline.h"
#include "script/tokens.h"

enum { DEEPEST = 400 }; // Beyond Lua's own limit on nesting.

typedef struct {
    Outline *outline;
    Expr **end; // Of the outline's list.
    const char *source;
    Token token;
    ARRAY(Variable *) scope; // Innermost last.
    Text scratch;
    int depth;
    int doubt;        // How many enclosing constructs may not run.
    int functions;    // How many enclose this place.
    int guards;       // Calls of pcall likewise.
    bool may_be_over; // The file may have returned or jumped by now.
} Parser;

// parser.c

void parser_advance(Parser *parser);
bool parser_at(const Parser *parser, const char *text);
bool parser_accept(Parser *parser, const char *text); // Steps over the token if it is this one.
size_t parser_offset(const Parser *parser);

// Both step over the token, and return what it spells. The second gives "" for what is no name, and
// stays.
const char *parser_take_text(Parser *parser);
const char *parser_take_name(Parser *parser);

Expr *parser_add(Parser *parser, Expr model);
Expr *parser_add_field(Parser *parser, Expr *object, const char *name, size_t offset);
Variable *parser_new_variable(Parser *parser, const char *name);
Variable *parser_declare(Parser *parser, const char *name); // A new one that is in scope at once.

Expr *parse_name(Parser *parser);
Expr *parse_field(Parser *parser, Expr *object); // From just past the point or colon.

void expr_assign(Expr *target, Expr *value);
Expr *expr_mark_tested(Expr *expr);

// parse_expressions.c

Expr *parse_expression(Parser *parser);
Expr *parse_list(Parser *parser);
Expr *parse_function(Parser *parser, bool is_method); // From its parameters on.
// A name or an expression in brackets, with the fields and calls that follow it.
Expr *parse_chain(Parser *parser);

// parse_statements.c

void parse_statements(Parser *parser); // Up to the word that ends their block.
