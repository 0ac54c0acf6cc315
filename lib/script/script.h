/* One script as tokens, and what can be told from those alone, even if it does not compile. */
#pragma once

#include "script/lexer.h"
#include "script/mapped.h"
#include "script/source.h"

typedef struct dcl_script {
    dcl_script_source source;
    const dcl_lexicon *lexicon;
    dcl_mapped_text mapped;
    dcl_text wrapper;             /* the engine compiles it as the body of a function so named */
    dcl_script_token_list tokens; /* its own, the end of that function, and DCL_LEX_END */
    uint32_t own_tokens;
    dcl_script_token_list asides; /* comments and pragmas */
    bool is_too_long;             /* then it is not read, and has no tokens of its own */
} dcl_script;

dcl_script dcl_script_read(dcl_arena *arena, const dcl_lexicon *lexicon, dcl_script_source source);

/* A span of the mapped text and what takes its place. Without a text, it is no change. */
typedef struct dcl_script_change {
    dcl_span span;
    const char *text;
} dcl_script_change;

enum { DCL_MOST_SCRIPT_CHANGES = 2 };

/* The changes are in order. The copy can be parsed, but has no place in any file. */
dcl_script dcl_script_change_copy(dcl_arena *arena, const dcl_script *script,
                                  const dcl_script_change changes[DCL_MOST_SCRIPT_CHANGES]);

/* Past either end, this is DCL_LEX_END. */
static inline const dcl_script_token *dcl_script_token_at(const dcl_script *script, uint32_t index)
{
    return &script->tokens.items[index < script->tokens.count ? index : script->tokens.count - 1];
}

static inline dcl_text dcl_script_slice(const dcl_script *script, dcl_span span)
{
    return (dcl_text){script->mapped.text.bytes + span.start, span.end - span.start};
}

static inline dcl_text dcl_script_text(const dcl_script *script, uint32_t token)
{
    return dcl_script_slice(script, dcl_script_token_at(script, token)->span);
}

/* Where the tokens from `first` to `last` were written. */
dcl_location dcl_script_place(const dcl_script *script, uint32_t first, uint32_t last);

/* What a string token stands for, and where that was written between its quotes. */
dcl_text dcl_script_string(dcl_arena *arena, const dcl_script *script, uint32_t token);
dcl_location dcl_script_string_place(const dcl_script *script, uint32_t token);

/* Why a script cannot hold a text between quotes, or NULL if it can. */
const char *dcl_script_string_obstacle(const dcl_script_source *source, dcl_text text);

/* The text as it must be written there. */
dcl_text dcl_script_string_spelling(dcl_arena *arena, const dcl_script_source *source,
                                    dcl_text text);

/* An argument that should name something. */
typedef struct dcl_script_name {
    dcl_holds holds;
    uint32_t token;  /* the argument's first */
    bool is_literal; /* the argument is that token alone, and it is a string */
} dcl_script_name;

typedef DCL_VECTOR(dcl_script_name) dcl_script_name_list;

dcl_script_name_list dcl_script_names(dcl_arena *arena, const dcl_script *script);

/* The tokens that declare the script's variables, parameters and functions. */
typedef struct dcl_script_declaration {
    uint32_t token;
    bool is_function;
} dcl_script_declaration;

typedef DCL_VECTOR(dcl_script_declaration) dcl_script_declaration_list;

dcl_script_declaration_list dcl_script_declarations(dcl_arena *arena, const dcl_script *script);

/* What stands at an offset of the document. */
typedef struct dcl_script_spot {
    uint32_t token; /* the name, number or string, closed or not, that it touches; or DCL_NONE */
    bool is_in_comment;
    const dcl_function *call; /* the innermost whose brackets it is in, or NULL */
    uint32_t argument;        /* of that call, from 0 */
} dcl_script_spot;

dcl_script_spot dcl_script_look(const dcl_script *script, uint32_t offset);
