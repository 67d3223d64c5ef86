#include "parser.h"

#include <string.h>

enum { LONGEST_SEARCH = 2000 }; // Of the variables in scope.

void parser_advance(Parser *parser)
{
    parser->token = token_after(parser->token);
}

bool parser_at(const Parser *parser, const char *text)
{
    return token_is(parser->token, text);
}

bool parser_accept(Parser *parser, const char *text)
{
    bool found = parser_at(parser, text);
    if (found) parser_advance(parser);
    return found;
}

size_t parser_offset(const Parser *parser)
{
    return (size_t)(parser->token.start - parser->source);
}

const char *parser_take_text(Parser *parser)
{
    parser->scratch.count = 0;
    if (parser->token.kind == TOKEN_STRING)
        token_append_string(&parser->scratch, parser->token);
    else
        text_append(&parser->scratch, parser->token.start, parser->token.length);
    parser_advance(parser);
    return arena_copy_string(&parser->outline->arena, text_string(&parser->scratch));
}

const char *parser_take_name(Parser *parser)
{
    return token_is_name(parser->token) ? parser_take_text(parser) : "";
}

Expr *parser_add(Parser *parser, Expr model)
{
    Expr *expr = arena_alloc(&parser->outline->arena, sizeof *expr);
    *expr = model;
    expr->certain = !parser->doubt && !parser->may_be_over;
    expr->guarded = parser->guards > 0;
    *parser->end = expr;
    parser->end = &expr->following;
    return expr;
}

Variable *parser_new_variable(Parser *parser, const char *name)
{
    Variable *variable = arena_alloc(&parser->outline->arena, sizeof *variable);
    variable->name = name;
    return variable;
}

Variable *parser_declare(Parser *parser, const char *name)
{
    Variable *variable = parser_new_variable(parser, name);
    ARRAY_PUSH(parser->scope, variable);
    return variable;
}

Expr *parse_name(Parser *parser)
{
    Expr name = {.kind = EXPR_GLOBAL, .offset = parser_offset(parser)};
    name.text = parser_take_name(parser);
    size_t count = parser->scope.count;
    for (size_t i = count; i-- > count - MIN(count, LONGEST_SEARCH) && !name.variable;) {
        Variable *variable = parser->scope.items[i];
        if (strcmp(variable->name, "_ENV") == 0) name.kind = EXPR_OTHER; // It could be anything.
        if (strcmp(variable->name, name.text) == 0) name.variable = variable;
    }
    if (name.variable) name.kind = EXPR_LOCAL;
    return parser_add(parser, name);
}

Expr *parser_add_field(Parser *parser, Expr *object, const char *name, size_t offset)
{
    object->indexed = true;
    if (object->kind == EXPR_GLOBAL && strcmp(object->text, "_G") == 0)
        return parser_add(parser, (Expr){.kind = EXPR_GLOBAL, .offset = offset, .text = name});
    return parser_add(parser,
                      (Expr){.kind = EXPR_FIELD, .offset = offset, .text = name, .object = object});
}

Expr *parse_field(Parser *parser, Expr *object)
{
    size_t offset = parser_offset(parser);
    return parser_add_field(parser, object, parser_take_name(parser), offset);
}

void expr_assign(Expr *target, Expr *value)
{
    target->assigned = true;
    target->value = value;
    if (target->variable) target->variable->reassigned = true;
}

Expr *expr_mark_tested(Expr *expr)
{
    expr->tested = true;
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR) expr->first->tested = true;
    if (expr->variable && expr->variable->value) expr->variable->value->tested = true;
    return expr;
}
