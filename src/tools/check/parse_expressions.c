#include <string.h>

#include "parser.h"

Expr *parse_list(Parser *parser)
{
    Expr *first = parse_expression(parser);
    for (Expr *last = first; parser_accept(parser, ",");)
        last = last->next = parse_expression(parser);
    return first;
}

Expr *parse_function(Parser *parser, bool is_method)
{
    size_t offset = parser_offset(parser), outer_scope = parser->scope.count;
    if (is_method) parser_declare(parser, "self");
    parser_accept(parser, "(");
    do {
        if (!parser_accept(parser, "...")) parser_declare(parser, parser_take_name(parser));
    } while (parser_accept(parser, ","));
    parser_accept(parser, ")");
    parser->doubt++;
    parser->functions++;
    parse_statements(parser);
    parser->functions--;
    parser->doubt--;
    parser->scope.count = outer_scope;
    parser_accept(parser, "end");
    return parser_add(parser, (Expr){.kind = EXPR_FUNCTION, .offset = offset});
}

// NULL for a field that has no name.
static Expr *parse_table_field(Parser *parser, Expr *table)
{
    size_t offset = parser_offset(parser);
    const char *name = NULL;
    if (parser_accept(parser, "[")) {
        const Expr *key = parse_expression(parser);
        if (key->kind == EXPR_STRING) name = key->text;
        parser_accept(parser, "]");
    } else if (token_is_name(parser->token) && token_is(token_after(parser->token), "=")) {
        name = parser_take_text(parser);
    }
    parser_accept(parser, "=");
    Expr *value = parse_expression(parser);
    Expr *field = name ? parser_add_field(parser, table, name, offset) : NULL;
    if (field) expr_assign(field, value);
    return field;
}

static Expr *parse_table(Parser *parser)
{
    Expr *table = parser_add(parser, (Expr){.kind = EXPR_TABLE, .offset = parser_offset(parser)});
    parser_advance(parser);
    for (Expr **link = &table->first; !parser_at(parser, "}");) {
        if ((*link = parse_table_field(parser, table))) link = &(*link)->next;
        if (!parser_accept(parser, ",") && !parser_accept(parser, ";")) break;
    }
    parser_accept(parser, "}");
    return table;
}

static Expr *parse_literal(Parser *parser, ExprKind kind)
{
    size_t offset = parser_offset(parser);
    return parser_add(parser,
                      (Expr){.kind = kind, .offset = offset, .text = parser_take_text(parser)});
}

static Expr *parse_call(Parser *parser, Expr *callee)
{
    bool guards =
        expr_is_named(callee, EXPR_GLOBAL, "pcall") || expr_is_named(callee, EXPR_GLOBAL, "xpcall");
    Expr *first = NULL;
    parser->guards += guards;
    if (parser_accept(parser, "(")) {
        if (!parser_at(parser, ")")) first = parse_list(parser);
        parser_accept(parser, ")");
    } else {
        first = parser_at(parser, "{") ? parse_table(parser) : parse_literal(parser, EXPR_STRING);
    }
    parser->guards -= guards;
    if (first && expr_is_named(callee, EXPR_GLOBAL, "type")) expr_mark_tested(first);
    callee->called = true;
    return parser_add(
        parser,
        (Expr){.kind = EXPR_CALL, .offset = callee->offset, .object = callee, .first = first});
}

static Expr *parse_index(Parser *parser, Expr *object)
{
    const Expr *key = parse_expression(parser);
    parser_accept(parser, "]");
    if (key->kind == EXPR_STRING) return parser_add_field(parser, object, key->text, key->offset);
    object->indexed = true;
    return parser_add(parser, (Expr){.kind = EXPR_INDEX, .offset = key->offset, .object = object});
}

Expr *parse_chain(Parser *parser)
{
    Expr *expr;
    if (token_is_name(parser->token)) {
        expr = parse_name(parser);
    } else if (parser_accept(parser, "(")) {
        expr = parse_expression(parser);
        parser_accept(parser, ")");
    } else {
        return parser_add(parser, (Expr){.offset = parser_offset(parser)});
    }
    for (;;) {
        bool colon = parser_at(parser, ":");
        if (parser_accept(parser, ".") || parser_accept(parser, ":")) {
            expr = parse_field(parser, expr);
            expr->with_colon = colon;
        } else if (parser_accept(parser, "[")) {
            expr = parse_index(parser, expr);
        } else if (parser_at(parser, "(") || parser_at(parser, "{") ||
                   parser->token.kind == TOKEN_STRING) {
            expr = parse_call(parser, expr);
        } else {
            return expr;
        }
    }
}

static Expr *parse_simple(Parser *parser)
{
    if (parser->token.kind == TOKEN_STRING) return parse_literal(parser, EXPR_STRING);
    if (parser->token.kind == TOKEN_NUMBER) return parse_literal(parser, EXPR_NUMBER);
    if (parser_at(parser, "true") || parser_at(parser, "false"))
        return parse_literal(parser, EXPR_BOOLEAN);
    if (parser_at(parser, "nil")) return parse_literal(parser, EXPR_NIL);
    if (parser_at(parser, "...")) return parse_literal(parser, EXPR_OTHER);
    if (parser_at(parser, "{")) return parse_table(parser);
    return parser_accept(parser, "function") ? parse_function(parser, false) : parse_chain(parser);
}

// How tightly an operator binds. Those above `..` need not be told apart.
typedef enum { NO_RANK, RANK_OR, RANK_AND, RANK_COMPARE, RANK_CONCAT, RANK_ARITHMETIC } Rank;

static Rank rank_of(Token token)
{
    if (token.kind == TOKEN_WORD)
        return token_is(token, "or") ? RANK_OR : token_is(token, "and") ? RANK_AND : NO_RANK;
    if (token.kind != TOKEN_SYMBOL || token_is(token, "=")) return NO_RANK;
    if (token_is(token, "..")) return RANK_CONCAT;
    if (strchr("<>=~|&", *token.start)) return RANK_COMPARE;
    return strchr("+-*/%^", *token.start) ? RANK_ARITHMETIC : NO_RANK;
}

static Expr *parse_operand(Parser *parser)
{
    size_t offset = parser_offset(parser);
    bool negated = false, any = false;
    for (; parser_at(parser, "not") || parser_at(parser, "-") || parser_at(parser, "#") ||
           parser_at(parser, "~");
         any = true) {
        negated = parser_at(parser, "not");
        parser_advance(parser);
    }
    Expr *operand = parse_simple(parser);
    if (negated) expr_mark_tested(operand);
    return any ? parser_add(parser, (Expr){.offset = offset}) : operand;
}

static Expr *parse_above(Parser *parser, Rank lowest)
{
    static const ExprKind KINDS[RANK_ARITHMETIC + 1] = {
        [RANK_OR] = EXPR_OR, [RANK_AND] = EXPR_AND, [RANK_CONCAT] = EXPR_CONCAT};
    if (parser->depth >= DEEPEST)
        return parser_add(parser, (Expr){.offset = parser_offset(parser)});
    parser->depth++;
    Expr *left = parse_operand(parser);
    for (Rank rank; (rank = rank_of(parser->token)) > lowest;) {
        bool logical = rank <= RANK_AND,
             equality = parser_at(parser, "==") || parser_at(parser, "~=");
        parser_advance(parser);
        parser->doubt += logical;
        Expr *right = parse_above(parser, rank == RANK_CONCAT ? RANK_COMPARE : rank);
        parser->doubt -= logical;
        if (logical || equality) expr_mark_tested(left);
        if (equality) expr_mark_tested(right);
        left =
            parser_add(parser, (Expr){KINDS[rank], left->offset, .object = left, .first = right});
    }
    parser->depth--;
    return left;
}

Expr *parse_expression(Parser *parser)
{
    return parse_above(parser, NO_RANK);
}
