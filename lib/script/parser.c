/* Parses statements and functions. */
#include "script/parsing.h"

/* Where in its function a statement stands. */
typedef struct {
    bool may_declare; /* only `$VAR`s have come so far */
    bool is_in_loop, is_in_switch;
    uint32_t jump; /* the `$RETURN`, `$BREAK` or `$CONTINUE` directly before, or DCL_NONE */
} flow;

static void parse_statement(dcl_parser *parser, flow *place);

static bool accept_keyword(dcl_parser *parser, dcl_keyword keyword)
{
    bool is_there = parser->token->word == keyword;
    parser->token += is_there;
    return is_there;
}

static dcl_text next_text(const dcl_parser *parser)
{
    return dcl_script_slice(parser->script, parser->token->span);
}

/* A name that is declared again in its scope keeps its first meaning. */
static uint32_t add_symbol(dcl_parser *parser, dcl_text name, dcl_symbol symbol)
{
    uint32_t index = parser->parse.symbols.count;
    symbol.scope = parser->scope;
    DCL_PUSH(parser->arena, parser->parse.symbols, symbol);
    dcl_table_add(parser->arena, &parser->blocks.items[parser->scope].symbols, name, index);
    return index;
}

static uint32_t declare(dcl_parser *parser, dcl_symbol symbol)
{
    if (parser->token->type != DCL_LEX_NAME)
        dcl_parser_stop(parser, DCL_STOP_NEW_NAME);
    parser->hides_words |= parser->token->word != DCL_KEYWORD_NONE;
    uint32_t index = add_symbol(parser, next_text(parser), symbol);
    parser->token++;
    return index;
}

static void enter_scope(dcl_parser *parser)
{
    DCL_PUSH(parser->arena, parser->blocks, (dcl_block){.outer = parser->scope});
    parser->scope = parser->blocks.count - 1;
}

static void parse_statements(dcl_parser *parser, flow place)
{
    place.jump = DCL_NONE;
    while (parser->token->type != DCL_LEX_CLOSE_BLOCK)
        parse_statement(parser, &place);
}

static void parse_block(dcl_parser *parser, flow place)
{
    uint32_t statement = parser->context.statement;
    uint32_t outer = dcl_parser_open(parser, DCL_LEX_OPEN_BLOCK);
    parse_statements(parser, place);
    dcl_parser_close(parser, DCL_LEX_CLOSE_BLOCK, outer);
    parser->context.statement = statement;
}

/* Returns whether there was one. */
static bool parse_optional_value(dcl_parser *parser)
{
    if (parser->token->type == DCL_LEX_SEMICOLON)
        return false;
    dcl_parser_skip_stray(parser);
    dcl_parse_expression(parser);
    return true;
}

/* After its `}`, a function repeats its name. */
static void finish_function(dcl_parser *parser, dcl_text name)
{
    if (!dcl_text_equal(next_text(parser), name))
        dcl_parser_stop(parser, DCL_STOP_CLOSING_NAME);
    parser->token++;
    parse_optional_value(parser);
    parser->scope = parser->blocks.items[parser->scope].outer;
}

static uint32_t parse_parameters(dcl_parser *parser)
{
    uint32_t outer = dcl_parser_open(parser, DCL_LEX_OPEN), count = 0;
    while (parser->token->type != DCL_LEX_CLOSE) {
        if (parser->token->type != DCL_LEX_NAME)
            dcl_parser_stop(parser, DCL_STOP_PARAMETER);
        declare(parser, (dcl_symbol){.type = DCL_SYMBOL_PARAMETER});
        count++;
        bool has_default = parser->token->type == DCL_LEX_ASSIGN && !parser->token->is_numeric;
        parser->token += has_default;
        if ((has_default && !dcl_parser_accept(parser, DCL_LEX_STRING)) ||
            (!dcl_parser_accept(parser, DCL_LEX_COMMA) && parser->token->type != DCL_LEX_CLOSE))
            dcl_parser_stop(parser, DCL_STOP_PARAMETER);
    }
    dcl_parser_close(parser, DCL_LEX_CLOSE, outer);
    return count;
}

static void parse_function(dcl_parser *parser)
{
    accept_keyword(parser, DCL_KEYWORD_PUBLIC);
    if (!accept_keyword(parser, DCL_KEYWORD_FUNC))
        dcl_parser_stop(parser, DCL_STOP_FUNC);
    if (parser->token->type == DCL_LEX_NAME) {
        dcl_meaning taken = dcl_parser_look_up(parser);
        if (taken.symbol != DCL_NONE || taken.function)
            dcl_parser_stop(parser, DCL_STOP_NAME_TAKEN);
    }
    dcl_stop *context = &parser->context;
    uint32_t outer_function = context->function, outer_body = context->body;
    context->function = dcl_parser_position(parser);
    uint32_t symbol =
        declare(parser, (dcl_symbol){.type = DCL_SYMBOL_FUNCTION, .inner = parser->blocks.count});
    enter_scope(parser);
    uint32_t arity = parse_parameters(parser);
    parser->parse.symbols.items[symbol].arity = arity;
    context->body = dcl_parser_position(parser) + 1;
    parse_block(parser, (flow){.may_declare = true});
    finish_function(parser, dcl_script_text(parser->script, context->function));
    context->function = outer_function;
    context->body = outer_body;
}

static void parse_condition(dcl_parser *parser)
{
    uint32_t outer = dcl_parser_open(parser, DCL_LEX_OPEN);
    dcl_parse_expression(parser);
    dcl_parser_close(parser, DCL_LEX_CLOSE, outer);
}

static void parse_if(dcl_parser *parser, flow place)
{
    parse_condition(parser);
    parse_block(parser, place);
    if (accept_keyword(parser, DCL_KEYWORD_ELSE))
        parse_block(parser, place);
    else
        dcl_parser_skip_stray(parser);
}

static void note_repeated_case(dcl_parser *parser, dcl_table *cases)
{
    const dcl_script_token *value = parser->token;
    if ((value->type != DCL_LEX_STRING && value->type != DCL_LEX_INTEGER) ||
        value[1].type != DCL_LEX_COLON)
        return;
    uint32_t at = dcl_parser_position(parser);
    dcl_text text = value->type == DCL_LEX_STRING
                        ? dcl_script_string(parser->arena, parser->script, at)
                        : next_text(parser);
    uint32_t earlier = dcl_table_add(parser->arena, cases, text, at);
    if (earlier != DCL_NONE)
        dcl_parser_note(parser, DCL_QUIRK_REPEATED_CASE, earlier);
}

static void parse_switch(dcl_parser *parser, flow place)
{
    uint32_t statement = parser->context.statement;
    parse_condition(parser);
    uint32_t outer = dcl_parser_open(parser, DCL_LEX_OPEN_BLOCK);
    bool has_case = false, has_default = false;
    dcl_table cases = {0};
    place.is_in_switch = true;
    while (parser->token->type != DCL_LEX_CLOSE_BLOCK) {
        uint16_t word = parser->token->word;
        if (word < DCL_KEYWORD_CASE || word > DCL_KEYWORD_DEFAULT) {
            if (!has_case)
                dcl_parser_stop(parser, DCL_STOP_BEFORE_CASE);
            parse_statement(parser, &place);
            continue;
        }
        if (has_default)
            dcl_parser_stop(parser, DCL_STOP_AFTER_DEFAULT);
        parser->context.statement = dcl_parser_position(parser);
        parser->token++;
        place.jump = DCL_NONE;
        has_default = word == DCL_KEYWORD_DEFAULT;
        has_case |= !has_default;
        if (word == DCL_KEYWORD_CASE)
            note_repeated_case(parser, &cases);
        if (!has_default)
            dcl_parse_expression(parser);
        dcl_parser_expect(parser, DCL_LEX_COLON);
    }
    dcl_parser_close(parser, DCL_LEX_CLOSE_BLOCK, outer);
    parser->context.statement = statement;
    if (!accept_keyword(parser, DCL_KEYWORD_ENDSWITCH))
        dcl_parser_stop(parser, DCL_STOP_ENDSWITCH);
}

static void parse_respond(dcl_parser *parser)
{
    uint32_t outer = dcl_parser_open(parser, DCL_LEX_OPEN);
    dcl_parse_expression(parser);
    dcl_parser_expect(parser, DCL_LEX_COMMA);
    dcl_parse_expression(parser);
    dcl_parser_close(parser, DCL_LEX_CLOSE, outer);
}

static void parse_call_or_assignment(dcl_parser *parser)
{
    if (parser->token->type != DCL_LEX_NAME)
        dcl_parser_stop(parser, DCL_STOP_STATEMENT);
    dcl_meaning meaning = dcl_parser_look_up(parser);
    if (dcl_meaning_is_callable(parser, meaning)) {
        dcl_parse_call(parser, meaning);
        return;
    }
    if (meaning.symbol == DCL_NONE)
        dcl_parser_stop(parser, DCL_STOP_UNKNOWN_NAME);
    if (parser->parse.symbols.items[meaning.symbol].scope == DCL_SCOPE_GLOBAL)
        dcl_parser_stop(parser, DCL_STOP_GLOBAL_SET);
    uint32_t name = dcl_parser_position(parser), first = parser->parse.nodes.count;
    dcl_parser_use_variable(parser, meaning.symbol);
    dcl_parser_expect(parser, DCL_LEX_ASSIGN);
    dcl_parse_expression(parser);
    dcl_parser_add_node(parser, DCL_NODE_ASSIGNMENT, name, first, meaning.symbol);
}

static void follow_flow(dcl_parser *parser, flow *place)
{
    uint16_t word = parser->token->word;
    if (word == DCL_KEYWORD_VAR && !place->may_declare)
        dcl_parser_stop(parser, DCL_STOP_LATE_VARIABLE);
    place->may_declare = word == DCL_KEYWORD_VAR;

    /* To end every case with `$BREAK` is a habit, and no mistake. */
    if (place->jump != DCL_NONE && word != DCL_KEYWORD_BREAK)
        dcl_parser_note(parser, DCL_QUIRK_UNREACHED, place->jump);
    bool jumps = word >= DCL_KEYWORD_RETURN && word <= DCL_KEYWORD_CONTINUE;
    place->jump = jumps ? dcl_parser_position(parser) : DCL_NONE;

    bool needs_loop = word == DCL_KEYWORD_CONTINUE || word == DCL_KEYWORD_RESPOND ||
                      (word == DCL_KEYWORD_BREAK && !place->is_in_switch);
    if (needs_loop && !place->is_in_loop)
        dcl_parser_note(parser, DCL_QUIRK_NO_LOOP, DCL_NONE);
}

static void parse_statement(dcl_parser *parser, flow *place)
{
    parser->context.statement = dcl_parser_position(parser);
    dcl_parser_skip_stray(parser);
    follow_flow(parser, place);
    uint32_t start = dcl_parser_position(parser), first = parser->parse.nodes.count;
    uint16_t word = parser->token->word;
    parser->token += word >= DCL_KEYWORD_VAR && word < DCL_KEYWORD_FUNC;
    switch (word) {
    case DCL_KEYWORD_VAR:
        declare(parser, (dcl_symbol){.type = DCL_SYMBOL_VARIABLE});
        break;
    case DCL_KEYWORD_IF:
        parse_if(parser, *place);
        break;
    case DCL_KEYWORD_WHILE:
        parse_condition(parser);
        parse_block(parser, (flow){.is_in_loop = true});
        break;
    case DCL_KEYWORD_SWITCH:
        parse_switch(parser, *place);
        break;
    case DCL_KEYWORD_RESPOND:
        parse_respond(parser);
        break;
    case DCL_KEYWORD_RETURN:
        if (parse_optional_value(parser) && parser->scope == DCL_SCOPE_SCRIPT)
            dcl_parser_add_node(parser, DCL_NODE_RETURN, start, first, DCL_NONE);
        break;
    case DCL_KEYWORD_BREAK:
    case DCL_KEYWORD_CONTINUE:
        break;
    case DCL_KEYWORD_FUNC:
    case DCL_KEYWORD_PUBLIC:
        parse_function(parser);
        break;
    default:
        parse_call_or_assignment(parser);
    }
    dcl_parser_expect(parser, DCL_LEX_SEMICOLON);
}

/* The compiler reads on after its wrapper, up to the end or to a stray. */
static void parse_program(dcl_parser *parser)
{
    const dcl_script *script = parser->script;
    if (script->is_too_long)
        dcl_parser_stop(parser, DCL_STOP_TOO_LONG);
    enter_scope(parser);
    add_symbol(parser, script->wrapper,
               (dcl_symbol){.type = DCL_SYMBOL_FUNCTION, .inner = DCL_SCOPE_SCRIPT});
    enter_scope(parser);
    for (const char *name = script->source.role == DCL_SCRIPT_INPUT ? "ABCDEF" : ""; *name; name++)
        add_symbol(parser, (dcl_text){name, 1}, (dcl_symbol){.type = DCL_SYMBOL_PARAMETER});
    parse_statements(parser, (flow){.may_declare = true});
    parser->context.script_end = parser->context.statement = dcl_parser_position(parser);
    if (parser->context.script_end < script->own_tokens)
        dcl_parser_note(parser, DCL_QUIRK_EARLY_END, DCL_NONE);
    parser->token++;
    finish_function(parser, script->wrapper);
    dcl_parser_expect(parser, DCL_LEX_SEMICOLON);

    while (parser->token->type != DCL_LEX_END && !dcl_lex_is_stray(parser->token->type)) {
        uint16_t word = parser->token->word;
        if (accept_keyword(parser, DCL_KEYWORD_VAR))
            declare(parser, (dcl_symbol){.type = DCL_SYMBOL_VARIABLE});
        else if (word == DCL_KEYWORD_FUNC || word == DCL_KEYWORD_PUBLIC)
            parse_function(parser);
        else
            dcl_parser_stop(parser, DCL_STOP_AFTER_END);
        dcl_parser_expect(parser, DCL_LEX_SEMICOLON);
    }
}

/* The parser is not a local of this function, so the jump cannot lose what it holds. */
static void run(dcl_parser *parser)
{
    jmp_buf escape;
    parser->escape = &escape;
    if (!setjmp(escape))
        parse_program(parser);
    parser->escape = NULL;
}

const dcl_parse *dcl_script_parse(dcl_arena *arena, const dcl_script *script)
{
    dcl_parser *parser = DCL_NEW(arena, dcl_parser, 1);
    parser->arena = arena;
    parser->script = script;
    parser->token = script->tokens.items;
    parser->scope = DCL_NONE;
    parser->has_at_sign = dcl_text_has(script->mapped.text, '@');
    parser->context = (dcl_stop){
        .bracket = DCL_NONE, .callee = DCL_NONE, .function = DCL_NONE, .script_end = DCL_NONE};
    DCL_RESERVE(arena, parser->parse.nodes, script->tokens.count / 2);
    run(parser);
    return &parser->parse;
}
