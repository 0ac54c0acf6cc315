/* Theories about `(` and `)`. */
#include "rules/scripts/syntax/syntax.h"

/* In a longer statement, only the places around the stop are tried. */
enum { MOST_PLACES = 96 };

static int bracket_step(const dcl_diagnosis *d, uint32_t token)
{
    return (dcl_token_lex(d, token) == DCL_LEX_OPEN) - (dcl_token_lex(d, token) == DCL_LEX_CLOSE);
}

/* The innermost `(` that is open after a token, or DCL_NONE. */
static uint32_t open_after(const dcl_diagnosis *d, uint32_t last)
{
    uint32_t closed = 0;
    for (uint32_t token = last + 1; token-- > d->start;) {
        closed += dcl_token_lex(d, token) == DCL_LEX_CLOSE;
        if (dcl_token_lex(d, token) == DCL_LEX_OPEN && closed-- == 0)
            return token;
    }
    return DCL_NONE;
}

static const char *bracket_words(const dcl_diagnosis *d, uint32_t bracket)
{
    return bracket > 0 && dcl_token_word(d, bracket - 1)
               ? dcl_phrase(d->check, "the `(` of %s", dcl_token_words(d, bracket - 1))
               : "this `(`";
}

static bool may_close_after(const dcl_diagnosis *d, uint32_t token)
{
    dcl_lex type = dcl_token_lex(d, token), next = dcl_token_lex(d, token + 1);
    bool follows_name = dcl_token_lex(d, token - 1) == DCL_LEX_NAME;
    if (type == DCL_LEX_OPEN)
        return follows_name;
    /* Nobody brackets a lone value in the middle of a sum. */
    bool is_lone = dcl_token_lex(d, token - 1) == DCL_LEX_OPEN && next >= DCL_LEX_FIRST_OPERATOR &&
                   type != DCL_LEX_CLOSE && dcl_token_word(d, token - 2) < DCL_KEYWORD_COUNT;
    return (type <= DCL_LEX_STRING || type == DCL_LEX_CLOSE) && !is_lone && next != DCL_LEX_OPEN;
}

/*
 * The token after which to add a `)`, or the `)` to delete, that gets the compiler furthest. Of a
 * run of `)`, the last stands for all.
 */
static uint32_t find_place(dcl_diagnosis *d, bool adds, bool *has_rival)
{
    uint32_t best = DCL_NONE, furthest = d->to_beat;
    uint32_t last = d->at < d->end ? d->at : d->end - 1;
    while (dcl_token_lex(d, last + 1) == DCL_LEX_CLOSE)
        last++;
    for (uint32_t token = last + 1; token-- > d->start && last - token < MOST_PLACES;) {
        if (dcl_token_lex(d, token + 1) == DCL_LEX_CLOSE ||
            !(adds ? may_close_after(d, token) : dcl_token_lex(d, token) == DCL_LEX_CLOSE))
            continue;
        dcl_theory theory = {
            .cure = {adds ? dcl_add_after(d, token, ")") : dcl_replace(d, token, "")}};
        uint32_t reach = dcl_theory_reach(d, &theory);
        *has_rival = reach == furthest || (*has_rival && reach < furthest);
        if (reach > furthest) {
            best = token;
            furthest = reach;
        }
    }
    return best;
}

static void suspect_unclosed(dcl_diagnosis *d)
{
    bool has_rival = false;
    uint32_t after = find_place(d, true, &has_rival);
    uint32_t bracket = open_after(d, after == DCL_NONE ? d->end - 1 : after);
    if (bracket == DCL_NONE)
        return;
    dcl_theory theory = {.place = dcl_token_span(d, bracket),
                         .problem =
                             dcl_phrase(d->check, "%s%s is never closed", bracket_words(d, bracket),
                                        has_rival ? ", or one inside it," : ""),
                         .advice = "add the missing `)`",
                         .is_unsure = has_rival};
    if (after == DCL_NONE) {
        if (dcl_stop_wants(d, DCL_LEX_CLOSE) && d->at >= d->end)
            dcl_theory_assume(d, theory);
        return;
    }
    if (!has_rival)
        theory.advice = dcl_phrase(d->check, "add a `)` before %s", dcl_token_words(d, after + 1));
    theory.cure[0] = dcl_add_after(d, after, ")");
    if (bracket + 1 == after && dcl_token_lex(d, bracket - 1) == DCL_LEX_OPEN) {
        theory.problem = "`(` is written twice";
        theory.advice = "delete it";
        theory.cure[0] = dcl_replace(d, bracket, "");
    }
    dcl_theory_try(d, theory);
}

static void suspect_surplus(dcl_diagnosis *d)
{
    bool has_rival = false;
    uint32_t token = find_place(d, false, &has_rival);
    /* In `a -# b) *# 2` it is more likely the `(` that is lost. */
    has_rival |= dcl_token_lex(d, token + 1) >= DCL_LEX_FIRST_OPERATOR;
    if (token != DCL_NONE)
        dcl_theory_try(d, (dcl_theory){.place = dcl_token_span(d, token),
                                       .problem = "there is one `)` too many here",
                                       .advice = "delete it, or add the `(` that it should close",
                                       .cure = {dcl_replace(d, token, "")},
                                       .is_unsure = has_rival});
}

static void suspect_lost_opening(dcl_diagnosis *d, uint32_t after)
{
    dcl_theory_try(d, (dcl_theory){.place = dcl_token_span(d, after),
                                   .problem = dcl_phrase(d->check, "a `(` is missing after %s",
                                                         dcl_token_words(d, after)),
                                   .advice = "add it",
                                   .cure = {dcl_add_before(d, after + 1, "(")}});
}

static void suspect_bare_condition(dcl_diagnosis *d, uint32_t keyword)
{
    dcl_theory_try(
        d, (dcl_theory){
               .place = dcl_tokens_span(d, keyword + 1, d->end - 1),
               .problem = dcl_phrase(d->check,
                                     "%s needs one pair of brackets around the whole of "
                                     "its condition",
                                     dcl_token_words(d, keyword)),
               .advice = "add them, as in `$IF ((a) && (b))`",
               .cure = {dcl_add_before(d, keyword + 1, "("), dcl_add_after(d, d->end - 1, ")")}});
}

/* As in `$IF (a) && (b))`. */
static void suspect_short_condition(dcl_diagnosis *d, uint32_t keyword)
{
    if (dcl_token_lex(d, d->at) != DCL_LEX_AND && dcl_token_lex(d, d->at) != DCL_LEX_OR)
        return;
    dcl_theory_try(d, (dcl_theory){.place = dcl_tokens_span(d, keyword + 1, d->at - 1),
                                   .problem = dcl_phrase(d->check,
                                                         "the brackets of %s close before %s, and "
                                                         "not around its whole condition",
                                                         dcl_token_words(d, keyword),
                                                         dcl_token_words(d, d->at)),
                                   .advice = "add a `(` at the start, as in `$IF ((a) && (b))`",
                                   .cure = {dcl_add_before(d, keyword + 1, "(")}});
}

static void suspect_bare_call(dcl_diagnosis *d)
{
    dcl_theory_try(d, (dcl_theory){.place = dcl_token_span(d, d->at - 1),
                                   .problem = dcl_phrase(d->check,
                                                         "%s needs `()` after it, even with "
                                                         "nothing inside",
                                                         dcl_token_words(d, d->at - 1)),
                                   .advice = "add `()`",
                                   .cure = {dcl_add_after(d, d->at - 1, "()")}});
}

/* As in `a && !b`. */
static void suspect_bare_negation(dcl_diagnosis *d)
{
    uint32_t last = d->at + 1;
    last += dcl_token_lex(d, last) == DCL_LEX_NAME && dcl_token_lex(d, last + 1) == DCL_LEX_OPEN;
    for (int64_t depth = bracket_step(d, last); depth > 0 && last + 1 < d->end;)
        depth += bracket_step(d, ++last);
    dcl_theory theory = dcl_plain_theory(d);
    theory.cure[0] = dcl_add_before(d, d->at, "(");
    theory.cure[1] = dcl_add_after(d, last, ")");
    dcl_theory_try(d, theory);
}

void dcl_suspect_brackets(dcl_diagnosis *d)
{
    int64_t unclosed = 0;
    for (uint32_t token = d->start; token < d->end; token++)
        unclosed += bracket_step(d, token);
    uint32_t keyword = d->stop->statement;
    uint16_t word = dcl_token_word(d, keyword);
    bool is_in_condition = word >= DCL_KEYWORD_IF && word <= DCL_KEYWORD_SWITCH &&
                           keyword >= d->start && keyword + 1 < d->end &&
                           (dcl_stop_wants(d, DCL_LEX_OPEN_BLOCK) || keyword + 1 == d->at);
    if (unclosed > 0) {
        suspect_unclosed(d);
    } else if (unclosed < 0) {
        if (dcl_stop_wants(d, DCL_LEX_OPEN))
            suspect_lost_opening(d, d->at - 1);
        if (is_in_condition)
            suspect_short_condition(d, keyword);
        suspect_surplus(d);
        if (is_in_condition)
            suspect_lost_opening(d, keyword);
    } else if (is_in_condition) {
        suspect_bare_condition(d, keyword);
    } else if (dcl_stop_wants(d, DCL_LEX_OPEN)) {
        suspect_bare_call(d);
    } else if (d->stop->reason == DCL_STOP_VALUE && d->at + 1 < d->end &&
               dcl_text_equal(dcl_script_text(d->script, d->at), DCL_TEXT("!"))) {
        suspect_bare_negation(d);
    }
}
