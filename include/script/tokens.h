// Lua source as tokens, for looking at a script without running it. Any text will do: what is not
// Lua comes out as symbols, and an unfinished string ends with its line.
#pragma once

#include "base/text.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL } TokenKind;

typedef struct {
    const char *start;
    size_t length;
    TokenKind kind;
} Token;

// Skips blanks and comments. Begin with `(Token){.start = source}`; the source ends with a NUL.
Token token_after(Token previous);

bool token_is(Token token, const char *text);
// A word that is not a keyword.
bool token_is_name(Token token);

// Appends what a string token stands for.
void token_append_string(Text *out, Token token);
