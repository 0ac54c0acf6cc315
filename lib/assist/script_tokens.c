/* The colours of one script. */
#include "assist/tokens.h"

#include "assist/spot.h"

static dcl_token_type type_of_name(const dcl_script *script, uint32_t index)
{
    uint16_t word = dcl_script_token_at(script, index)->word;
    dcl_text name = dcl_script_text(script, index);
    if (dcl_word_function(word))
        return DCL_TOKEN_FUNCTION;
    if (word != DCL_KEYWORD_NONE || dcl_text_among(name, dcl_truth_words, false))
        return DCL_TOKEN_KEYWORD;
    /* A misspelt `$` word stays plain, and so stands out. */
    if (name.bytes[0] == '$')
        return DCL_TOKEN_SCRIPT;
    bool is_called = dcl_script_token_at(script, index + 1)->type == DCL_LEX_OPEN;
    return is_called ? DCL_TOKEN_FUNCTION : DCL_TOKEN_VARIABLE;
}

static dcl_token_type type_of(const dcl_script *script, uint32_t index)
{
    dcl_lex type = dcl_script_token_at(script, index)->type;
    switch (type) {
    case DCL_LEX_NAME:
        return type_of_name(script, index);
    case DCL_LEX_INTEGER:
        return DCL_TOKEN_NUMBER;
    case DCL_LEX_STRING:
        return DCL_TOKEN_TEXT;
    case DCL_LEX_REFUSED:
    case DCL_LEX_STRAY:
    case DCL_LEX_UNCLOSED:
        return DCL_TOKEN_INVALID;
    case DCL_LEX_ASSIGN:
    case DCL_LEX_NOT:
        return DCL_TOKEN_OPERATOR;
    default:
        return type >= DCL_LEX_FIRST_OPERATOR ? DCL_TOKEN_OPERATOR : DCL_TOKEN_SCRIPT;
    }
}

typedef struct {
    dcl_arena *arena;
    const dcl_script *script;
    dcl_token_list tokens;
    uint32_t next_aside;
} painter;

static void paint(painter *p, dcl_token_type type, dcl_span written)
{
    if (type != DCL_TOKEN_SCRIPT)
        DCL_PUSH(p->arena, p->tokens, (dcl_token){type, written});
}

static void paint_comments_before(painter *p, uint32_t offset)
{
    for (; p->next_aside < p->script->asides.count; p->next_aside++) {
        dcl_span span = p->script->asides.items[p->next_aside].span;
        if (span.start >= offset)
            break;
        paint(p, DCL_TOKEN_COMMENT, dcl_mapped_place(&p->script->mapped, span).span);
    }
}

static void paint_reference(painter *p, uint32_t token, dcl_span with_quotes)
{
    dcl_span name = dcl_script_string_place(p->script, token).span;
    paint(p, DCL_TOKEN_TEXT, (dcl_span){with_quotes.start, name.start});
    paint(p, DCL_TOKEN_REFERENCE, name);
    paint(p, DCL_TOKEN_TEXT, (dcl_span){name.end, with_quotes.end});
}

dcl_token_list dcl_script_tokens_of(dcl_arena *arena, const dcl_script *script)
{
    bool *is_reference = DCL_NEW(arena, bool, script->tokens.count);
    dcl_script_name_list names = dcl_script_names(arena, script);
    for (uint32_t i = 0; i < names.count; i++)
        is_reference[names.items[i].token] |= dcl_script_name_is_reference(script, &names.items[i]);

    painter p = {.arena = arena, .script = script};
    for (uint32_t i = 0; i < script->own_tokens; i++) {
        paint_comments_before(&p, script->tokens.items[i].span.start);
        dcl_span written = dcl_script_place(script, i, i).span;
        if (is_reference[i])
            paint_reference(&p, i, written);
        else
            paint(&p, type_of(script, i), written);
    }
    paint_comments_before(&p, (uint32_t)script->mapped.text.length);
    return p.tokens;
}
