/* The tokens of a script, as the engine's compiler splits them. */
#pragma once

#include "base/table.h"
#include "script/function.h"

typedef enum {
    DCL_LEX_END,
    DCL_LEX_NAME,
    DCL_LEX_INTEGER,
    DCL_LEX_STRING,
    DCL_LEX_COMMENT,
    DCL_LEX_PRAGMA,   /* `#name`, which is skipped like a comment */
    DCL_LEX_REFUSED,  /* `* / % [ ] - #`, which are errors anywhere */
    DCL_LEX_STRAY,    /* any other byte, which the compiler skips in some places */
    DCL_LEX_UNCLOSED, /* a string up to its line's end, which counts as one stray */

    DCL_LEX_OPEN,
    DCL_LEX_CLOSE,
    DCL_LEX_OPEN_BLOCK,
    DCL_LEX_CLOSE_BLOCK,
    DCL_LEX_COMMA,
    DCL_LEX_SEMICOLON,
    DCL_LEX_COLON,
    DCL_LEX_ASSIGN, /* `=` and `=#` */
    DCL_LEX_NOT,    /* `!`, and a lone `|` */

    /* The binary operators, loosest first. Those that end in `#` work on numbers. */
    DCL_LEX_OR,
    DCL_LEX_AND,
    DCL_LEX_BIT_OR,
    DCL_LEX_BIT_XOR,
    DCL_LEX_BIT_AND,
    DCL_LEX_EQUAL,
    DCL_LEX_UNEQUAL,
    DCL_LEX_ORDER, /* `< <= > >=` */
    DCL_LEX_PLUS,
    DCL_LEX_MINUS,
    DCL_LEX_PRODUCT, /* times, divided by, and remainder */

    DCL_LEX_FIRST_OPERATOR = DCL_LEX_OR
} dcl_lex;

/* Those up to DCL_KEYWORD_PUBLIC open a statement. */
typedef enum {
    DCL_KEYWORD_NONE,
    DCL_KEYWORD_VAR,
    DCL_KEYWORD_IF,
    DCL_KEYWORD_WHILE,
    DCL_KEYWORD_SWITCH,
    DCL_KEYWORD_RESPOND,
    DCL_KEYWORD_RETURN,
    DCL_KEYWORD_BREAK,
    DCL_KEYWORD_CONTINUE,
    DCL_KEYWORD_FUNC,
    DCL_KEYWORD_PUBLIC,
    DCL_KEYWORD_ELSE,
    DCL_KEYWORD_CASE,
    DCL_KEYWORD_GCASE,
    DCL_KEYWORD_DEFAULT,
    DCL_KEYWORD_ENDSWITCH,
    DCL_KEYWORD_COUNT
} dcl_keyword;

const char *dcl_keyword_name(dcl_keyword keyword);

/* `true` and `false`, ended by NULL. */
extern const char *const dcl_truth_words[];

typedef struct dcl_script_token {
    dcl_span span;   /* of the script's mapped text */
    uint8_t type;    /* a dcl_lex */
    bool is_numeric; /* an operator that works on numbers */
    uint16_t word;   /* a dcl_keyword, or DCL_KEYWORD_COUNT plus a function's index */
} dcl_script_token;

typedef DCL_VECTOR(dcl_script_token) dcl_script_token_list;

/* The keywords and functions by name. Make one, and use it for many scripts. */
typedef struct dcl_lexicon dcl_lexicon;

const dcl_lexicon *dcl_lexicon_new(dcl_arena *arena);

/* A token's `word` for a name. */
uint16_t dcl_lexicon_word(const dcl_lexicon *lexicon, dcl_text name);

/* A NUL must follow the text. The last token is DCL_LEX_END; comments and pragmas go aside. */
void dcl_lex_text(dcl_arena *arena, const dcl_lexicon *lexicon, dcl_text text,
                  dcl_script_token_list *tokens, dcl_script_token_list *asides);

/* NULL for a word that is no function's. */
static inline const dcl_function *dcl_word_function(uint16_t word)
{
    return word >= DCL_KEYWORD_COUNT ? dcl_function_at(word - (size_t)DCL_KEYWORD_COUNT) : NULL;
}

static inline bool dcl_lex_is_stray(dcl_lex type)
{
    return type == DCL_LEX_STRAY || type == DCL_LEX_UNCLOSED;
}

static inline bool dcl_lex_ends_statement(dcl_lex type)
{
    return type == DCL_LEX_SEMICOLON || type == DCL_LEX_OPEN_BLOCK || type == DCL_LEX_CLOSE_BLOCK;
}

bool dcl_lex_starts_name(char c);
bool dcl_lex_continues_name(char c);
