/* The file's own `#define`s, and calls of macros. */
#include "nethack.h"

const nethack_constant *nethack_find_constant(const nethack_file *file, dcl_text name)
{
    uint32_t place = dcl_table_get(&file->constant_places, name);
    return place == DCL_NONE ? NULL : &file->constants.items[place];
}

bool nethack_look_up(const void *file, c_token operand, int64_t *value)
{
    const nethack_constant *constant = nethack_find_constant(file, operand.text);
    if (!constant)
        return c_read_literal(operand, value);
    *value = constant->value;
    return constant->has_value;
}

bool nethack_evaluate(const nethack_file *file, c_tokens expression, int64_t *value)
{
    return c_evaluate(expression, nethack_look_up, file, value);
}

nethack_family nethack_family_in(const nethack_file *file, c_token token)
{
    if (token.type != C_NAME)
        return FAMILY_NONE;
    nethack_family family = nethack_family_of(token.text);
    const nethack_constant *constant = family ? NULL : nethack_find_constant(file, token.text);
    return constant ? constant->family : family;
}

nethack_call nethack_split_call(const nethack_file *file, c_tokens tokens)
{
    nethack_call call = {.tokens = tokens};
    if (tokens.count < 3 || tokens.items[0].type != C_NAME || !c_is(tokens.items[1], "("))
        return call;
    for (size_t at = 2, start = 2, depth = 1; at < tokens.count && depth > 0; at++) {
        depth += c_is(tokens.items[at], "(");
        depth -= c_is(tokens.items[at], ")");
        if (depth == 0 || (depth == 1 && c_is(tokens.items[at], ","))) {
            DCL_PUSH(file->reading->scratch, call.arguments, c_slice(tokens, start, at));
            start = at + 1;
        }
        call.is_whole = depth == 0 && at + 1 == tokens.count;
    }
    call.macro = call.is_whole ? nethack_macro_named(tokens.items[0].text) : NULL;
    return call;
}

const c_token *nethack_call_gap(const nethack_call *call)
{
    for (size_t i = 0; i < call->arguments.count; i++)
        if (call->arguments.items[i].count == 0)
            return call->arguments.items[i].items;
    return NULL;
}

size_t nethack_declared_count(const nethack_file *file, const nethack_call *call)
{
    const nethack_constant *macro = nethack_find_constant(file, call->tokens.items[0].text);
    return macro ? macro->parameter_count : 0;
}

bool nethack_call_has_slots(const nethack_file *file, const nethack_call *call)
{
    if (!call->macro || file->is_own[call->macro->family] || nethack_call_gap(call))
        return false;
    size_t declared = nethack_declared_count(file, call), count = call->arguments.count;
    return (!declared || count == declared) && nethack_macro_takes(call->macro, count);
}

static nethack_constant *constant_named(nethack_file *file, dcl_text name)
{
    dcl_arena *arena = file->reading->arena;
    uint32_t *place = dcl_table_place(arena, &file->constant_places, name);
    if (*place == DCL_NONE) {
        *place = file->constants.count;
        DCL_PUSH(arena, file->constants, (nethack_constant){0});
    }
    return &file->constants.items[*place];
}

/* The family of all the names that have one; none if they differ. */
static nethack_family shared_family(const nethack_file *file, c_tokens body)
{
    nethack_family shared = FAMILY_NONE;
    for (size_t i = 0; i < body.count; i++) {
        nethack_family family = nethack_family_in(file, body.items[i]);
        if (family && shared && family != shared)
            return FAMILY_NONE;
        shared = family ? family : shared;
    }
    return shared;
}

/* Defined twice, in the arms of a conditional, a name is known only as far as they agree. */
static void define(nethack_file *file, dcl_text name, nethack_constant meaning)
{
    nethack_constant *known = constant_named(file, name);
    if (known->is_defined) {
        meaning.has_value &= known->has_value && known->value == meaning.value;
        meaning.family = known->family == meaning.family ? meaning.family : FAMILY_NONE;
        if (known->parameter_count != meaning.parameter_count)
            meaning.parameter_count = 0;
        meaning.has_separator |= known->has_separator;
    }
    *known = meaning;
    known->is_defined = true;
}

static void define_constant(nethack_file *file, dcl_text name, c_tokens body)
{
    nethack_constant meaning = {0};
    meaning.has_value = nethack_evaluate(file, body, &meaning.value);
    nethack_call call = nethack_split_call(file, body);
    if (call.macro)
        nethack_check_call(file, &call);
    else if (body.count < 2 || !c_is(body.items[1], "("))
        meaning.family = shared_family(file, body);
    define(file, name, meaning);
}

static void define_macro(nethack_file *file, c_tokens tokens)
{
    size_t end = 1;
    while (end < tokens.count && !c_is(tokens.items[end - 1], ")"))
        end++;
    nethack_call head = nethack_split_call(file, c_slice(tokens, 0, end));
    if (!head.is_whole)
        return;
    bool is_fixed = !nethack_call_gap(&head) && !c_is(tokens.items[end - 2], ".");
    c_token last = tokens.items[tokens.count - 1];
    define(file, tokens.items[0].text,
           (nethack_constant){.parameter_count = is_fixed ? head.arguments.count : 0,
                              .has_separator = c_is(last, ",") || c_is(last, ";")});
    if (head.macro)
        nethack_note_definition(file, &head);
}

void nethack_read_definition(nethack_file *file, dcl_text directive)
{
    c_token word = c_take_token(&directive), name = c_take_token(&directive);
    if (name.type == C_NAME && c_is(word, "undef"))
        *constant_named(file, name.text) = (nethack_constant){0};
    if (name.type != C_NAME || !c_is(word, "define"))
        return;
    bool has_parameters = dcl_text_at(directive, 0) == '(';
    c_token_list tokens = {0};
    c_token token = name;
    for (; token.type != C_END && tokens.count < NETHACK_MOST_TOKENS;
         token = c_take_token(&directive))
        DCL_PUSH(file->reading->scratch, tokens, token);
    file->subject = file->name = name.text;
    if (has_parameters)
        define_macro(file, c_tokens_of(&tokens));
    else if (token.type == C_END)
        define_constant(file, name.text, c_slice(c_tokens_of(&tokens), 1, tokens.count));
}
