#include "outline.h"

#include <string.h>

void outline_free(Outline *outline)
{
    arena_free(&outline->arena);
}

const Expr *expr_resolve(const Expr *expr)
{
    while (expr && expr->variable && expr->variable->value && !expr->variable->reassigned)
        expr = expr->variable->value;
    return expr;
}

bool expr_is(const Expr *expr, ExprKind kind)
{
    return expr && expr_resolve(expr)->kind == kind;
}

bool expr_is_named(const Expr *expr, ExprKind kind, const char *text)
{
    return expr_is(expr, kind) && strcmp(expr_resolve(expr)->text, text) == 0;
}

const Expr *expr_argument(const Expr *call, int number)
{
    const Expr *argument = call->first;
    while (argument && --number > 0)
        argument = argument->next;
    return argument;
}
