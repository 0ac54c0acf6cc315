/*
 * Finding out why a script does not compile. The compiler stops where a mistake shows, which is
 * often not where it was made. So each theory of the cause comes with a cure, the cure is tried on
 * a copy of the script, and the theory that gets the compiler furthest wins.
 */
#include "rules/scripts/syntax/syntax.h"

#include "base/utf8.h"

dcl_diagnosis dcl_diagnosis_begin(const dcl_script_reading *reading)
{
    const dcl_script *script = reading->script;
    const dcl_stop *stop = &reading->parse->stop;
    uint32_t at = stop->token, own = script->own_tokens;
    dcl_diagnosis d = {.check = reading->check, .script = script, .stop = stop, .at = at};
    d.start = d.end = at < own ? at : own;
    while (d.start > 0 && !dcl_lex_ends_statement(dcl_token_lex(&d, d.start - 1)))
        d.start--;
    while (d.end < own && !dcl_lex_ends_statement(dcl_token_lex(&d, d.end)))
        d.end++;
    /* Almost any change gets the compiler one token further. */
    d.to_beat = dcl_script_token_at(script, at < own ? at + 1 : at)->span.start;
    return d;
}

static bool can_be_written(const dcl_script *script, dcl_script_change change)
{
    return !change.text || (change.span.end <= script->mapped.text.length &&
                            !(script->source.is_inline && strchr(change.text, ',')));
}

uint32_t dcl_theory_reach(dcl_diagnosis *d, const dcl_theory *theory)
{
    enum { COST_OF_STARTING = 64 };
    const dcl_script_change *cure = theory->cure;
    if (!can_be_written(d->script, cure[0]) || !can_be_written(d->script, cure[1]) ||
        !dcl_script_check_spend(d->check, d->script->mapped.text.length + COST_OF_STARTING))
        return 0;
    dcl_arena *trials = d->check->scripts->trials;
    dcl_arena_reset(trials);
    dcl_script cured = dcl_script_change_copy(trials, d->script, cure);
    const dcl_stop *stop = &dcl_script_parse(trials, &cured)->stop;
    if (stop->reason == DCL_STOP_NONE)
        return DCL_COMPILES;

    uint32_t offset = cured.tokens.items[stop->token].span.start;
    for (size_t i = 0; i < DCL_MOST_SCRIPT_CHANGES && cure[i].text && offset > cure[i].span.start;
         i++) {
        uint32_t end = cure[i].span.start + (uint32_t)strlen(cure[i].text);
        offset = offset < end ? cure[i].span.start : offset - end + cure[i].span.end;
    }
    return offset;
}

bool dcl_theory_try(dcl_diagnosis *d, dcl_theory theory)
{
    uint32_t reach = d->to_beat == DCL_COMPILES ? 0 : dcl_theory_reach(d, &theory);
    if (reach <= d->to_beat)
        return false;
    d->best = theory;
    d->to_beat = reach;
    return true;
}

void dcl_theory_assume(dcl_diagnosis *d, dcl_theory theory)
{
    theory.is_unsure = true;
    if (!d->best.problem)
        d->best = theory;
}

void dcl_theory_conclude(dcl_diagnosis *d, dcl_theory theory)
{
    if (d->to_beat != DCL_COMPILES)
        d->best = theory;
    d->to_beat = DCL_COMPILES;
}

dcl_span dcl_token_span(const dcl_diagnosis *d, uint32_t token)
{
    dcl_span span = dcl_script_token_at(d->script, token)->span;
    if (dcl_token_lex(d, token) == DCL_LEX_STRAY) {
        dcl_text letter = dcl_utf8_first(dcl_text_from(d->script->mapped.text, span.start));
        span.end = span.start + (uint32_t)letter.length;
    }
    return span;
}

const char *dcl_token_words(const dcl_diagnosis *d, uint32_t token)
{
    if (dcl_token_lex(d, token) == DCL_LEX_END)
        return "the end of the script";
    dcl_span span = dcl_token_span(d, token);
    if (span.end > d->script->mapped.text.length)
        span.end = (uint32_t)d->script->mapped.text.length;
    return dcl_phrase(d->check, "`%s`", dcl_show(d->check, dcl_script_slice(d->script, span)));
}

bool dcl_token_starts_line(const dcl_diagnosis *d, uint32_t token)
{
    if (token == 0 || dcl_script_is_a_spells(d->script->source.role))
        return token == 0;
    const dcl_script_token *after = dcl_script_token_at(d->script, token);
    return dcl_text_has(
        dcl_script_slice(d->script, (dcl_span){after[-1].span.end, after->span.start}), '\n');
}
