/* What the parsers of statements and of expressions share. */
#pragma once

#include "script/parser.h"

typedef struct dcl_block {
    dcl_table symbols;
    uint32_t outer;
} dcl_block;

typedef struct dcl_parser {
    dcl_arena *arena;
    const dcl_script *script;
    dcl_parse parse;
    const dcl_script_token *token; /* the next */
    dcl_stop context;              /* where a stop would be, kept up to date */
    DCL_VECTOR(dcl_block) blocks;
    uint32_t scope, depth;
    bool hides_words; /* some name of the script's own is also one of the engine's */
    bool has_at_sign; /* anywhere in the script */
    jmp_buf *escape;  /* on the stack, as Windows aligns it further than an arena does */
} dcl_parser;

/* The scope around the engine's wrapper, and the wrapper's own. */
enum { DCL_SCOPE_GLOBAL, DCL_SCOPE_SCRIPT };

/* Only the first error counts, so this jumps out of the parser. */
_Noreturn void dcl_parser_stop(dcl_parser *parser, dcl_stop_reason reason);

static inline uint32_t dcl_parser_position(const dcl_parser *parser)
{
    return (uint32_t)(parser->token - parser->script->tokens.items);
}

static inline bool dcl_parser_accept(dcl_parser *parser, dcl_lex type)
{
    bool is_there = parser->token->type == type;
    parser->token += is_there;
    return is_there;
}

static inline void dcl_parser_expect(dcl_parser *parser, dcl_lex type)
{
    if (dcl_parser_accept(parser, type))
        return;
    parser->context.wanted = type;
    dcl_parser_stop(parser, DCL_STOP_TOKEN);
}

/* Notes a quirk of the next token. */
void dcl_parser_note(dcl_parser *parser, dcl_quirk_type type, uint32_t cause);

static inline void dcl_parser_skip_stray(dcl_parser *parser)
{
    if (dcl_lex_is_stray(parser->token->type)) {
        dcl_parser_note(parser, DCL_QUIRK_STRAY, DCL_NONE);
        parser->token++;
    }
}

/* Opening returns the bracket around this one, which closing takes back. */
uint32_t dcl_parser_open(dcl_parser *parser, dcl_lex type);
void dcl_parser_close(dcl_parser *parser, dcl_lex type, uint32_t outer);

/* What the next token means: a symbol, else one of the engine's functions, else neither. */
typedef struct dcl_meaning {
    uint32_t symbol;
    const dcl_function *function;
} dcl_meaning;

dcl_meaning dcl_parser_look_up(const dcl_parser *parser);

static inline bool dcl_meaning_is_callable(const dcl_parser *parser, dcl_meaning meaning)
{
    return meaning.symbol == DCL_NONE
               ? meaning.function != NULL
               : parser->parse.symbols.items[meaning.symbol].type == DCL_SYMBOL_FUNCTION;
}

/* Passes the next token, which names this variable. */
void dcl_parser_use_variable(dcl_parser *parser, uint32_t symbol);

void dcl_parser_add_node(dcl_parser *parser, dcl_node_type type, uint32_t token, uint32_t first,
                         uint32_t symbol);

void dcl_parse_expression(dcl_parser *parser);
void dcl_parse_call(dcl_parser *parser, dcl_meaning callee);
