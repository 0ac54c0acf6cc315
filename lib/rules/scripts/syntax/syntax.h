/* The rules `script-syntax` and `script-limit`. */
#pragma once

#include "rules/scripts/scripts.h"

/* ---- syntax.c ---- */

/* Reports why the compiler stops. */
void dcl_report_stop(const dcl_script_reading *reading);

/*
 * Reports a spell's script that fails over the name of its spell, or over the attribute of its
 * effect. Returns whether it does.
 */
bool dcl_check_wrapper_name(const dcl_script_reading *reading);

/* ---- diagnosis.c ---- */

/* Spans are of the script's mapped text. */
typedef struct dcl_theory {
    dcl_span place;
    const char *problem, *advice;
    dcl_script_change cure[DCL_MOST_SCRIPT_CHANGES];
    bool is_unsure; /* the cure proves the theory, but may not be what was meant */
} dcl_theory;

typedef struct dcl_diagnosis {
    dcl_check *check;
    const dcl_script *script;
    const dcl_stop *stop;
    uint32_t at;         /* the token where the compiler stops */
    uint32_t start, end; /* the tokens around it, up to a `;` or a brace on either side */
    dcl_theory best;     /* its problem is NULL until there is one */
    uint32_t to_beat;    /* the offset that a cure must get the compiler past */
} dcl_diagnosis;

/* How far a script gets that compiles. */
#define DCL_COMPILES UINT32_MAX

dcl_diagnosis dcl_diagnosis_begin(const dcl_script_reading *reading);

/* The offset where the compiler would stop after a cure. */
uint32_t dcl_theory_reach(dcl_diagnosis *d, const dcl_theory *theory);

/* Keeps a theory whose cure gets further than any before it, and says whether it did. */
bool dcl_theory_try(dcl_diagnosis *d, dcl_theory theory);

/* Keeps a theory, without its cure, if there is none yet. One that is tried may still beat it. */
void dcl_theory_assume(dcl_diagnosis *d, dcl_theory theory);

/* Keeps a theory that needs no trial, and ends the search. */
void dcl_theory_conclude(dcl_diagnosis *d, dcl_theory theory);

/* Each family of theories, in the order in which they are preferred. */
void dcl_suspect_quotes(dcl_diagnosis *d);
void dcl_suspect_lines(dcl_diagnosis *d);
void dcl_suspect_blocks(dcl_diagnosis *d);
void dcl_suspect_brackets(dcl_diagnosis *d);
void dcl_suspect_statements(dcl_diagnosis *d);
void dcl_suspect_signs(dcl_diagnosis *d);
void dcl_suspect_names(dcl_diagnosis *d);
void dcl_suspect_punctuation(dcl_diagnosis *d);

/* What can be said from the compiler's reason alone. */
dcl_theory dcl_plain_theory(dcl_diagnosis *d);

/* A token for a message, in backticks; or "the end of the script". */
const char *dcl_token_words(const dcl_diagnosis *d, uint32_t token);

/* A token's span. That of a stray byte takes in the rest of its character. */
dcl_span dcl_token_span(const dcl_diagnosis *d, uint32_t token);

/* Whether only blanks stand before a token on its line. In a spell, only the first does. */
bool dcl_token_starts_line(const dcl_diagnosis *d, uint32_t token);

/* The type of a token. The engine's wrapper has none of the script's, and counts as its end. */
static inline dcl_lex dcl_token_lex(const dcl_diagnosis *d, uint32_t token)
{
    return token < d->script->own_tokens ? d->script->tokens.items[token].type : DCL_LEX_END;
}

static inline uint16_t dcl_token_word(const dcl_diagnosis *d, uint32_t token)
{
    return dcl_script_token_at(d->script, token)->word;
}

static inline dcl_span dcl_tokens_span(const dcl_diagnosis *d, uint32_t first, uint32_t last)
{
    return (dcl_span){dcl_token_span(d, first).start, dcl_token_span(d, last).end};
}

static inline bool dcl_stop_wants(const dcl_diagnosis *d, dcl_lex type)
{
    return d->stop->reason == DCL_STOP_TOKEN && d->stop->wanted == type;
}

static inline dcl_script_change dcl_add_at(uint32_t offset, const char *text)
{
    return (dcl_script_change){{offset, offset}, text};
}

static inline dcl_script_change dcl_add_after(const dcl_diagnosis *d, uint32_t token,
                                              const char *text)
{
    return dcl_add_at(dcl_token_span(d, token).end, text);
}

static inline dcl_script_change dcl_add_before(const dcl_diagnosis *d, uint32_t token,
                                               const char *text)
{
    return dcl_add_at(dcl_token_span(d, token).start, text);
}

static inline dcl_script_change dcl_replace(const dcl_diagnosis *d, uint32_t token,
                                            const char *text)
{
    return (dcl_script_change){dcl_token_span(d, token), text};
}
