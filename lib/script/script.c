#include "script/script.h"

#define HOOK_WRAPPER "SA"
/* The engine's name for it ends in a reading of the clock, so no script can use it. */
#define SPELL_WRAPPER "$_spell_at_this_moment"
#define EVENT_WRAPPER "$_this_event"

static dcl_text ending_of(const dcl_script *script)
{
    dcl_script_role role = script->source.role;
    return role == DCL_SCRIPT_HOOK        ? DCL_TEXT("\n} " HOOK_WRAPPER " ;")
           : dcl_script_is_a_spells(role) ? DCL_TEXT(" } " SPELL_WRAPPER ";")
                                          : DCL_TEXT("\n} " EVENT_WRAPPER ";");
}

static void lex(dcl_arena *arena, dcl_script *script)
{
    dcl_text text = script->mapped.text;
    dcl_lex_text(arena, script->lexicon,
                 (dcl_text){text.bytes, text.length + ending_of(script).length}, &script->tokens,
                 &script->asides);
    script->own_tokens = script->tokens.count;
    while (script->own_tokens > 0 &&
           script->tokens.items[script->own_tokens - 1].span.start >= text.length)
        script->own_tokens--;
}

dcl_script dcl_script_read(dcl_arena *arena, const dcl_lexicon *lexicon, dcl_script_source source)
{
    bool is_hook = source.role == DCL_SCRIPT_HOOK, is_spell = dcl_script_is_a_spells(source.role);
    dcl_script script = {.source = source,
                         .lexicon = lexicon,
                         .wrapper = is_hook    ? DCL_TEXT(HOOK_WRAPPER)
                                    : is_spell ? DCL_TEXT(SPELL_WRAPPER)
                                               : DCL_TEXT(EVENT_WRAPPER),
                         .is_too_long =
                             dcl_location_text(source.written).length > DCL_MAX_SCRIPT_SIZE};
    unsigned changes = is_hook            ? DCL_MAP_DASHES
                       : !is_spell        ? 0
                       : source.is_inline ? DCL_MAP_ESCAPES
                                          : DCL_MAP_ESCAPES | DCL_MAP_BRACES;
    script.mapped = dcl_mapped_new(
        arena, script.is_too_long ? dcl_location_start(source.written) : source.written, changes,
        ending_of(&script));
    lex(arena, &script);
    return script;
}

dcl_script dcl_script_change_copy(dcl_arena *arena, const dcl_script *script,
                                  const dcl_script_change changes[DCL_MOST_SCRIPT_CHANGES])
{
    enum { USUAL_ADDITION = 64 };
    dcl_text old = script->mapped.text, ending = ending_of(script);
    dcl_buffer text = {0};
    DCL_RESERVE(arena, text, old.length + USUAL_ADDITION);
    size_t copied = 0;
    for (size_t i = 0; i < DCL_MOST_SCRIPT_CHANGES && changes[i].text; i++) {
        dcl_buffer_add(arena, &text, dcl_text_slice(old, copied, changes[i].span.start));
        dcl_buffer_add(arena, &text, dcl_text_of(changes[i].text));
        copied = changes[i].span.end;
    }
    dcl_buffer_add(arena, &text, dcl_text_slice(old, copied, old.length + ending.length + 1));
    dcl_script copy = {.source = script->source,
                       .lexicon = script->lexicon,
                       .mapped.text = {text.items, text.count - ending.length - 1},
                       .wrapper = script->wrapper};
    lex(arena, &copy);
    return copy;
}

dcl_location dcl_script_place(const dcl_script *script, uint32_t first, uint32_t last)
{
    return dcl_mapped_place(&script->mapped,
                            (dcl_span){dcl_script_token_at(script, first)->span.start,
                                       dcl_script_token_at(script, last)->span.end});
}

static dcl_span inside_quotes(const dcl_script *script, uint32_t token)
{
    const dcl_script_token *string = dcl_script_token_at(script, token);
    uint32_t end = string->span.end - (string->type == DCL_LEX_STRING);
    /* An unclosed one may have run on into the wrapper. */
    uint32_t length = (uint32_t)script->mapped.text.length;
    return (dcl_span){string->span.start + 1, end < length ? end : length};
}

dcl_text dcl_script_string(dcl_arena *arena, const dcl_script *script, uint32_t token)
{
    dcl_text text = dcl_script_slice(script, inside_quotes(script, token));
    if (!dcl_text_has(text, '\\'))
        return text;
    char *plain = dcl_arena_raw(arena, text.length, 1);
    size_t length = 0;
    for (size_t at = 0; at < text.length; at++) {
        bool is_escape = text.bytes[at] == '\\' && at + 1 < text.length;
        at += is_escape;
        plain[length++] = (char)(is_escape && text.bytes[at] == 'n' ? '\n' : text.bytes[at]);
    }
    return (dcl_text){plain, length};
}

dcl_location dcl_script_string_place(const dcl_script *script, uint32_t token)
{
    return dcl_mapped_place(&script->mapped, inside_quotes(script, token));
}

const char *dcl_script_string_obstacle(const dcl_script_source *source, dcl_text text)
{
    if (source->is_inline && dcl_text_has(text, ','))
        return "a script in a `spell effect` refers to it, and a comma would end that script";
    if (dcl_script_is_a_spells(source->role) && !source->is_inline &&
        (dcl_text_has(text, '{') || dcl_text_search(text, DCL_TEXT("};")) < text.length))
        return "a spell's script refers to it, and there `{` or `};` breaks a text in two";
    return NULL;
}

dcl_text dcl_script_string_spelling(dcl_arena *arena, const dcl_script_source *source,
                                    dcl_text text)
{
    /* In a spell, each backslash needs another to get past the import. */
    bool is_spell = dcl_script_is_a_spells(source->role);
    dcl_buffer spelling = {0};
    for (size_t at = 0; at < text.length; at++) {
        char c = text.bytes[at];
        if (c == '"' || c == '\\')
            dcl_buffer_add(arena, &spelling, is_spell ? DCL_TEXT("\\\\") : DCL_TEXT("\\"));
        if (c == '\\' && is_spell)
            DCL_PUSH(arena, spelling, '\\');
        DCL_PUSH(arena, spelling, c);
    }
    return dcl_buffer_text(&spelling);
}

dcl_script_name_list dcl_script_names(dcl_arena *arena, const dcl_script *script)
{
    typedef struct {
        const dcl_function *function;
        uint32_t argument;
    } bracket;
    DCL_VECTOR(bracket) open = {0};
    dcl_script_name_list names = {0};
    const dcl_script_token *tokens = script->tokens.items;
    for (uint32_t i = 1; i < script->own_tokens; i++) {
        dcl_lex type = tokens[i].type;
        if (type < DCL_LEX_OPEN || type > DCL_LEX_SEMICOLON)
            continue;
        if (type == DCL_LEX_OPEN) {
            DCL_PUSH(arena, open, (bracket){dcl_word_function(tokens[i - 1].word), 0});
        } else if (type == DCL_LEX_COMMA && open.count > 0) {
            open.items[open.count - 1].argument++;
        } else {
            open.count = type == DCL_LEX_CLOSE && open.count > 0 ? open.count - 1 : 0;
            continue;
        }
        const bracket *inner = &open.items[open.count - 1];
        dcl_holds holds = dcl_function_argument(inner->function, inner->argument);
        if (holds < DCL_HOLDS_FIRST_NAME)
            continue;
        dcl_lex after = dcl_script_token_at(script, i + 2)->type;
        bool is_alone =
            after == DCL_LEX_COMMA || after == DCL_LEX_CLOSE || dcl_lex_ends_statement(after);
        DCL_PUSH(arena, names,
                 (dcl_script_name){holds, i + 1, tokens[i + 1].type == DCL_LEX_STRING && is_alone});
    }
    return names;
}

dcl_script_declaration_list dcl_script_declarations(dcl_arena *arena, const dcl_script *script)
{
    dcl_script_declaration_list found = {0};
    bool is_in_heading = false;
    for (uint32_t i = 1; i < script->own_tokens; i++) {
        const dcl_script_token *token = &script->tokens.items[i];
        bool is_function = token[-1].word == DCL_KEYWORD_FUNC;
        is_in_heading = is_function || (is_in_heading && token->type != DCL_LEX_CLOSE &&
                                        !dcl_lex_ends_statement(token->type));
        if (token->type == DCL_LEX_NAME && (is_in_heading || token[-1].word == DCL_KEYWORD_VAR))
            DCL_PUSH(arena, found, (dcl_script_declaration){i, is_function});
    }
    return found;
}

/* Looks back from a token for the call that it lies in. Plain brackets are seen through. */
static void find_call(const dcl_script *script, uint32_t from, dcl_script_spot *spot)
{
    const dcl_script_token *tokens = script->tokens.items;
    uint32_t depth = 0, commas = 0;
    for (uint32_t i = from; i-- > 1 && !dcl_lex_ends_statement(tokens[i].type);) {
        depth += tokens[i].type == DCL_LEX_CLOSE;
        commas += tokens[i].type == DCL_LEX_COMMA && depth == 0;
        if (tokens[i].type != DCL_LEX_OPEN)
            continue;
        if (depth > 0) {
            depth--;
        } else if (tokens[i - 1].type == DCL_LEX_NAME) {
            spot->call = dcl_word_function(tokens[i - 1].word);
            spot->argument = commas;
            return;
        }
    }
}

dcl_script_spot dcl_script_look(const dcl_script *script, uint32_t offset)
{
    dcl_script_spot spot = {.token = DCL_NONE};
    uint32_t at = dcl_mapped_offset(&script->mapped, offset), before = 0;
    for (uint32_t i = 0; i < script->asides.count; i++) {
        const dcl_script_token *aside = &script->asides.items[i];
        spot.is_in_comment |=
            aside->type == DCL_LEX_COMMENT && aside->span.start < at && at <= aside->span.end;
    }
    for (uint32_t i = 0; i < script->own_tokens && script->tokens.items[i].span.start <= at; i++) {
        const dcl_script_token *token = &script->tokens.items[i];
        before += token->span.start < at;
        if (at <= token->span.end &&
            (token->type <= DCL_LEX_STRING || token->type == DCL_LEX_UNCLOSED))
            spot.token = i;
    }
    find_call(script, before, &spot);
    return spot;
}
