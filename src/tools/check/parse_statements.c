#include <string.h>

#include "parser.h"

static void parse_block(Parser *parser, bool doubtful)
{
    size_t outer_scope = parser->scope.count;
    parser->doubt += doubtful;
    parse_statements(parser);
    // The condition of `repeat` sees the variables of its block.
    if (parser_accept(parser, "until")) expr_mark_tested(parse_expression(parser));
    parser->doubt -= doubtful;
    parser->scope.count = outer_scope;
}

static void parse_if(Parser *parser)
{
    int outer_doubt = parser->doubt;
    do {
        expr_mark_tested(parse_expression(parser));
        parser_accept(parser, "then");
        parser->doubt = outer_doubt + 1;
        parse_block(parser, false);
    } while (parser_accept(parser, "elseif"));
    if (parser_accept(parser, "else")) parse_block(parser, false);
    parser->doubt = outer_doubt;
    parser_accept(parser, "end");
}

// The names of `local` or `for`, which come into scope after their values.
static void parse_declaration(Parser *parser, bool keep_values)
{
    ARRAY(Variable *) variables = {0};
    do {
        ARRAY_PUSH(variables, parser_new_variable(parser, parser_take_name(parser)));
        if (parser_accept(parser, "<") && *parser_take_name(parser) && !parser_accept(parser, ">"))
            break;
    } while (parser_accept(parser, ","));
    Expr *value =
        parser_accept(parser, "=") || parser_accept(parser, "in") ? parse_list(parser) : NULL;
    for (size_t i = 0; i < variables.count; i++, value = value ? value->next : NULL) {
        if (keep_values) variables.items[i]->value = value;
        ARRAY_PUSH(parser->scope, variables.items[i]);
    }
    ARRAY_FREE(variables);
}

static void parse_loop(Parser *parser, bool is_for)
{
    size_t outer_scope = parser->scope.count;
    if (is_for)
        parse_declaration(parser, false);
    else
        expr_mark_tested(parse_expression(parser));
    parser_accept(parser, "do");
    parse_block(parser, true);
    parser_accept(parser, "end");
    parser->scope.count = outer_scope;
}

static void parse_function_statement(Parser *parser)
{
    Expr *target = parse_name(parser);
    while (parser_at(parser, ".") || parser_at(parser, ":")) {
        bool colon = parser_at(parser, ":");
        parser_advance(parser);
        target = parse_field(parser, target);
        target->with_colon = colon;
    }
    expr_assign(target, parse_function(parser, target->with_colon));
}

static void parse_local(Parser *parser)
{
    if (!parser_accept(parser, "function")) {
        parse_declaration(parser, true);
        return;
    }
    Variable *variable = parser_declare(parser, parser_take_name(parser));
    variable->value = parse_function(parser, false);
}

static void parse_assignment_or_call(Parser *parser)
{
    Expr *first = parse_chain(parser);
    for (Expr *last = first; parser_accept(parser, ",");)
        last = last->next = parse_chain(parser);
    if (!parser_accept(parser, "=")) return;
    Expr *value = parse_list(parser);
    for (Expr *target = first; target; target = target->next, value = value ? value->next : NULL)
        expr_assign(target, value);
}

static bool at_end_of_block(const Parser *parser)
{
    return parser->token.kind == TOKEN_END || parser_at(parser, "end") ||
           parser_at(parser, "else") || parser_at(parser, "elseif") || parser_at(parser, "until");
}

static void parse_jump(Parser *parser, bool is_goto)
{
    if (is_goto)
        parser_take_name(parser);
    else if (!at_end_of_block(parser))
        parse_list(parser);
    parser->may_be_over |= parser->functions == 0;
}

static void parse_statement(Parser *parser)
{
    Token first = parser->token;
    if (token_is_name(first) || parser_at(parser, "(")) {
        parse_assignment_or_call(parser);
        return;
    }
    parser_advance(parser);
    if (token_is(first, "if")) {
        parse_if(parser);
    } else if (token_is(first, "for") || token_is(first, "while")) {
        parse_loop(parser, token_is(first, "for"));
    } else if (token_is(first, "do")) {
        parse_block(parser, false);
        parser_accept(parser, "end");
    } else if (token_is(first, "repeat")) {
        parse_block(parser, true);
    } else if (token_is(first, "function")) {
        parse_function_statement(parser);
    } else if (token_is(first, "local")) {
        parse_local(parser);
    } else if (token_is(first, "return") || token_is(first, "goto")) {
        parse_jump(parser, token_is(first, "goto"));
    } else if (token_is(first, "::")) {
        parser_take_name(parser);
        parser_accept(parser, "::");
    }
}

void parse_statements(Parser *parser)
{
    if (parser->depth >= DEEPEST - 1) return;
    parser->depth++;
    while (!at_end_of_block(parser))
        parse_statement(parser);
    parser->depth--;
}

void outline_read(Outline *outline, const char *source)
{
    // A first line such as "#!/usr/bin/lua" is not Lua.
    Token start = {.start = source + (*source == '#' ? strcspn(source, "\r\n") : 0)};
    Parser parser = {.outline = outline, .end = &outline->first, .source = source, .token = start};
    do {
        parser_advance(&parser); // After the first time, over a stray `end`.
        parse_statements(&parser);
    } while (parser.token.kind != TOKEN_END);
    ARRAY_FREE(parser.scope);
    ARRAY_FREE(parser.scratch);
}
