#include "call_search.h"

#include "script/tokens.h"

static bool is_dot_call(Token receiver, Token method)
{
    Token bracket = token_after(method);
    return token_is(bracket, "(") &&
           (token_is(receiver, "self") || !token_is(token_after(bracket), "self"));
}

const char *call_search(const char *source, const char *method)
{
    Token receiver = {.start = source}, joint = receiver;
    bool defining = false;   // Between `function` and its bracket.
    int subscribe_depth = 0; // Of brackets, inside a call of Subscribe.
    for (Token token = token_after(joint); token.length; token = token_after(token)) {
        if (token_is(token, "function")) {
            defining = true;
        } else if (token_is(token, "(")) {
            defining = false;
            if (subscribe_depth || token_is(joint, "Subscribe")) subscribe_depth++;
        } else if (token_is(token, ")")) {
            if (subscribe_depth) subscribe_depth--;
        } else if (token_is(token, method) && !defining) {
            bool subscribed = subscribe_depth == 1 && token_is(token_after(token), ")");
            if (token_is(joint, ":") ||
                (token_is(joint, ".") && (subscribed || is_dot_call(receiver, token))))
                return token.start;
        }
        receiver = joint;
        joint = token;
    }
    return NULL;
}
