/* Parses expressions and calls. */
#include "script/parsing.h"

enum { TIGHTEST = 9 };

/* How tightly each binary operator binds. Other tokens have 0. */
static const uint8_t bindings[DCL_LEX_PRODUCT + 1] = {
    [DCL_LEX_OR] = 1,      [DCL_LEX_AND] = 2,   [DCL_LEX_BIT_OR] = 3,         [DCL_LEX_BIT_XOR] = 4,
    [DCL_LEX_BIT_AND] = 5, [DCL_LEX_EQUAL] = 6, [DCL_LEX_UNEQUAL] = 6,        [DCL_LEX_ORDER] = 7,
    [DCL_LEX_PLUS] = 8,    [DCL_LEX_MINUS] = 8, [DCL_LEX_PRODUCT] = TIGHTEST,
};

static bool gives_actor(dcl_meaning meaning)
{
    return meaning.function && meaning.function->result == DCL_HOLDS_ACTOR;
}

static void parse_argument(dcl_parser *parser, const dcl_function *function, uint32_t index)
{
    dcl_parser_skip_stray(parser);
    if (dcl_function_argument(function, index) != DCL_HOLDS_ACTOR) {
        dcl_parse_expression(parser);
        return;
    }
    dcl_meaning actor = {DCL_NONE, NULL};
    if (parser->token->type == DCL_LEX_NAME)
        actor = dcl_parser_look_up(parser);
    if (!gives_actor(actor))
        dcl_parser_stop(parser, DCL_STOP_ACTOR_WANTED);
    dcl_parse_call(parser, actor);
}

void dcl_parse_call(dcl_parser *parser, dcl_meaning callee)
{
    dcl_stop *context = &parser->context;
    uint32_t outer_callee = context->callee, outer_argument = context->argument,
             outer_arity = context->arity;
    uint32_t name = dcl_parser_position(parser), first = parser->parse.nodes.count;
    context->callee = name;
    context->argument = 0;
    context->arity = callee.function ? dcl_function_arity(callee.function)
                                     : parser->parse.symbols.items[callee.symbol].arity;
    parser->token++;
    uint32_t outer = dcl_parser_open(parser, DCL_LEX_OPEN);
    while (parser->token->type != DCL_LEX_CLOSE) {
        if (context->argument == context->arity)
            dcl_parser_stop(parser, DCL_STOP_TOO_MANY);
        parse_argument(parser, callee.function, context->argument);
        context->argument++;
        if (!dcl_parser_accept(parser, DCL_LEX_COMMA))
            break;
    }
    if (parser->token->type == DCL_LEX_CLOSE && context->argument < context->arity)
        dcl_parser_stop(parser, DCL_STOP_TOO_FEW);
    dcl_parser_close(parser, DCL_LEX_CLOSE, outer);

    /* A function that is reached through `@` has no word of its own, and counts as unknown. */
    bool is_engines = callee.function && parser->script->tokens.items[name].word;
    dcl_parser_add_node(parser, is_engines ? DCL_NODE_CALL : DCL_NODE_OWN_CALL, name, first,
                        callee.symbol);
    context->callee = outer_callee;
    context->argument = outer_argument;
    context->arity = outer_arity;
}

static void parse_name(dcl_parser *parser)
{
    uint32_t token = dcl_parser_position(parser), node = parser->parse.nodes.count;
    dcl_meaning meaning = dcl_parser_look_up(parser);
    if (gives_actor(meaning))
        dcl_parser_stop(parser, DCL_STOP_ACTOR_UNWANTED);
    if (dcl_meaning_is_callable(parser, meaning)) {
        dcl_parse_call(parser, meaning);
    } else if (meaning.symbol != DCL_NONE) {
        dcl_parser_use_variable(parser, meaning.symbol);
        dcl_parser_add_node(parser, DCL_NODE_VARIABLE, token, node, meaning.symbol);
    } else {
        if (!dcl_text_among(dcl_script_text(parser->script, token), dcl_truth_words, false))
            dcl_parser_stop(parser, DCL_STOP_UNKNOWN_NAME);
        parser->token++;
        dcl_parser_add_node(parser, DCL_NODE_BOOLEAN, token, node, DCL_NONE);
    }
}

static void parse_term(dcl_parser *parser)
{
    bool is_negated = dcl_parser_accept(parser, DCL_LEX_MINUS);
    uint32_t token = dcl_parser_position(parser), first = parser->parse.nodes.count;
    if (parser->token->type == DCL_LEX_NAME) {
        parse_name(parser);
    } else if (dcl_parser_accept(parser, DCL_LEX_STRING)) {
        dcl_node_type type = DCL_NODE_STRING;
        while (dcl_parser_accept(parser, DCL_LEX_STRING))
            type = DCL_NODE_JOINED_STRINGS;
        dcl_parser_skip_stray(parser);
        dcl_parser_add_node(parser, type, token, first, DCL_NONE);
    } else if (dcl_parser_accept(parser, DCL_LEX_INTEGER)) {
        dcl_parser_add_node(parser, DCL_NODE_INTEGER, token, first, DCL_NONE);
    } else if (parser->token->type == DCL_LEX_OPEN) {
        uint32_t outer = dcl_parser_open(parser, DCL_LEX_OPEN);
        dcl_parse_expression(parser);
        dcl_parser_close(parser, DCL_LEX_CLOSE, outer);
    } else {
        dcl_parser_stop(parser, DCL_STOP_VALUE);
    }
    if (is_negated)
        dcl_parser_add_node(parser, DCL_NODE_UNARY, token - 1, first, DCL_NONE);
}

/* Operators wait on a stack of their own, so that only brackets use the program's. */
void dcl_parse_expression(dcl_parser *parser)
{
    uint32_t start = dcl_parser_position(parser), first = parser->parse.nodes.count;
    bool has_prefix =
        dcl_parser_accept(parser, DCL_LEX_NOT) || dcl_parser_accept(parser, DCL_LEX_MINUS);
    if (!has_prefix)
        dcl_parser_skip_stray(parser);
    parse_term(parser);
    if (has_prefix)
        dcl_parser_add_node(parser, DCL_NODE_UNARY, start, first, DCL_NONE);

    const dcl_script_token *tokens = parser->script->tokens.items;
    uint32_t waiting[TIGHTEST], count = 0;
    for (;;) {
        unsigned binding = bindings[parser->token->type];
        while (count > 0 && bindings[tokens[waiting[count - 1]].type] >= binding) {
            uint32_t left = dcl_node_left(&parser->parse, parser->parse.nodes.count);
            dcl_parser_add_node(parser, DCL_NODE_BINARY, waiting[--count],
                                parser->parse.nodes.items[left].first, DCL_NONE);
        }
        if (binding == 0)
            return;
        waiting[count++] = dcl_parser_position(parser);
        parser->token++;
        parse_term(parser);
    }
}
