#include "script/parsing.h"

void dcl_parser_stop(dcl_parser *parser, dcl_stop_reason reason)
{
    parser->parse.stop = parser->context;
    parser->parse.stop.reason = reason;
    parser->parse.stop.token = dcl_parser_position(parser);
    longjmp(*parser->escape, 1);
}

void dcl_parser_note(dcl_parser *parser, dcl_quirk_type type, uint32_t cause)
{
    DCL_PUSH(parser->arena, parser->parse.quirks,
             (dcl_quirk){type, dcl_parser_position(parser), cause});
}

uint32_t dcl_parser_open(dcl_parser *parser, dcl_lex type)
{
    uint32_t outer = parser->context.bracket;
    if (parser->token->type == type && ++parser->depth > DCL_MAX_SCRIPT_NESTING)
        dcl_parser_stop(parser, DCL_STOP_TOO_DEEP);
    dcl_parser_expect(parser, type);
    parser->context.bracket = dcl_parser_position(parser) - 1;
    return outer;
}

void dcl_parser_close(dcl_parser *parser, dcl_lex type, uint32_t outer)
{
    dcl_parser_expect(parser, type);
    parser->context.bracket = outer;
    parser->depth--;
}

static uint32_t find_symbol(const dcl_parser *parser, uint32_t scope, dcl_text name,
                            bool wants_function)
{
    for (; scope != DCL_NONE; scope = parser->blocks.items[scope].outer) {
        uint32_t symbol = dcl_table_get(&parser->blocks.items[scope].symbols, name);
        if (symbol != DCL_NONE &&
            (!wants_function || parser->parse.symbols.items[symbol].type == DCL_SYMBOL_FUNCTION))
            return symbol;
    }
    return DCL_NONE;
}

dcl_meaning dcl_parser_look_up(const dcl_parser *parser)
{
    uint16_t word = parser->token->word;
    if (word != DCL_KEYWORD_NONE && !parser->hides_words)
        return (dcl_meaning){DCL_NONE, dcl_word_function(word)};

    /* `f@x` is `x` as it is seen from inside the function `f`. */
    dcl_text name = dcl_script_slice(parser->script, parser->token->span);
    uint32_t scope = parser->scope;
    while (parser->has_at_sign && dcl_text_has(name, '@')) {
        uint32_t function = find_symbol(parser, scope, dcl_text_take(&name, '@'), true);
        if (function == DCL_NONE)
            return (dcl_meaning){DCL_NONE, NULL};
        scope = parser->parse.symbols.items[function].inner;
        word = dcl_lexicon_word(parser->script->lexicon, name);
    }
    uint32_t symbol = find_symbol(parser, scope, name, false);
    return (dcl_meaning){symbol, symbol == DCL_NONE ? dcl_word_function(word) : NULL};
}

void dcl_parser_use_variable(dcl_parser *parser, uint32_t symbol)
{
    if (parser->parse.symbols.items[symbol].scope != parser->scope)
        dcl_parser_note(parser, DCL_QUIRK_OUTER_VARIABLE, symbol);
    parser->token++;
}

void dcl_parser_add_node(dcl_parser *parser, dcl_node_type type, uint32_t token, uint32_t first,
                         uint32_t symbol)
{
    DCL_PUSH(parser->arena, parser->parse.nodes, (dcl_node){type, token, first, symbol});
}
