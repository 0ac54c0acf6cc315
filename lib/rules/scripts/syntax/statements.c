/* Theories about statements and calls that other languages would allow. */
#include "rules/scripts/syntax/syntax.h"

static void suspect_else(dcl_diagnosis *d)
{
    static const char *const chains[] = {"$ELSEIF", "$ELSIF", "$ELIF", NULL};
    uint32_t at = d->at;
    uint16_t word = dcl_token_word(d, at);
    if ((word == DCL_KEYWORD_IF && dcl_token_word(d, at - 1) == DCL_KEYWORD_ELSE) ||
        dcl_text_among(dcl_script_text(d->script, at), chains, true))
        dcl_theory_conclude(d, (dcl_theory){.place = dcl_token_span(d, at),
                                            .problem = "scripts have no else-if",
                                            .advice = "put the second test inside a block, as in "
                                                      "`$ELSE {$IF (b) {...};};`"});

    /* The compiler stops at the `;` in some of these, and after it in others. */
    uint32_t mark = dcl_token_lex(d, at) == DCL_LEX_SEMICOLON ? at : at - 1;
    word = dcl_token_word(d, mark + 1);
    if (dcl_token_lex(d, mark) == DCL_LEX_SEMICOLON &&
        (word == DCL_KEYWORD_ELSE || word == DCL_KEYWORD_ENDSWITCH ||
         dcl_token_lex(d, mark + 1) == DCL_LEX_OPEN_BLOCK))
        dcl_theory_try(d, (dcl_theory){.place = dcl_token_span(d, mark),
                                       .problem = dcl_phrase(d->check,
                                                             "this `;` ends the statement before "
                                                             "its %s",
                                                             dcl_token_words(d, mark + 1)),
                                       .advice = "delete it",
                                       .cure = {dcl_replace(d, mark, "")}});
}

static void suspect_late_variable(dcl_diagnosis *d)
{
    if (d->end != d->at + 2 || dcl_token_lex(d, d->end) != DCL_LEX_SEMICOLON)
        return;
    dcl_theory theory = dcl_plain_theory(d);
    dcl_text name = dcl_arena_copy(d->check->scratch, dcl_script_text(d->script, d->at + 1));
    theory.cure[0] =
        dcl_add_before(d, d->stop->body, dcl_phrase(d->check, "$VAR %s; ", name.bytes));
    theory.cure[1] = (dcl_script_change){dcl_tokens_span(d, d->at, d->end), ""};
    dcl_theory_try(d, theory);
}

static void suspect_declaration(dcl_diagnosis *d)
{
    dcl_theory theory = {.place = dcl_token_span(d, d->at)};
    if (dcl_token_lex(d, d->at) == DCL_LEX_ASSIGN) {
        theory.problem = "`$VAR` cannot give its variable a value";
        theory.advice = "end it after the name, and set the variable below the last `$VAR`";
        dcl_theory_conclude(d, theory);
    } else if (dcl_token_lex(d, d->at) == DCL_LEX_COMMA &&
               dcl_token_lex(d, d->at + 1) == DCL_LEX_NAME && !dcl_token_word(d, d->at + 1) &&
               !dcl_token_starts_line(d, d->at + 1)) {
        theory.problem = "`$VAR` declares only one variable";
        theory.advice = "give each its own, as in `$VAR a; $VAR b;`";
        theory.cure[0] = (dcl_script_change){
            {theory.place.start, dcl_token_span(d, d->at + 1).start}, "; $VAR "};
        /* With more in the list, the compiler soon stops again. */
        dcl_theory_conclude(d, theory);
    } else if (dcl_token_span(d, d->at - 1).end == theory.place.start &&
               dcl_token_lex(d, d->at + 1) == DCL_LEX_NAME && !dcl_token_word(d, d->at + 1)) {
        theory.problem = dcl_phrase(d->check, "a name cannot hold %s", dcl_token_words(d, d->at));
        theory.advice = "use only plain letters, digits and `_`";
        dcl_theory_assume(d, theory);
    }
}

static void suspect_shorthand(dcl_diagnosis *d)
{
    dcl_span span = dcl_token_span(d, d->at);
    dcl_text rest = dcl_text_from(d->script->mapped.text, span.start);
    char sign = dcl_text_at(rest, 0), next = dcl_text_at(rest, 1);
    if (!dcl_text_has(DCL_TEXT("+-*/"), sign) || (next != '=' && next != sign))
        return;
    const char *name = dcl_show(d->check, dcl_script_text(d->script, d->at - 1));
    dcl_theory_conclude(
        d, (dcl_theory){.place = {span.start, span.start + 2},
                        .problem = dcl_phrase(d->check, "scripts have no `%c%c`", sign, next),
                        .advice = dcl_phrase(d->check, "write `%s = %s %c# %s;`", name, name, sign,
                                             next == '=' ? "..." : "1")});
}

/* The functions that are named `_CHAR_` take a character's number where the others take an actor.
 */
static void suspect_actor_for_number(dcl_diagnosis *d)
{
    const dcl_function *callee = dcl_word_function(dcl_token_word(d, d->stop->callee));
    if (!callee || d->at != d->stop->callee + 2 || !strstr(callee->name, "_CHAR_") ||
        dcl_token_lex(d, d->at + 2) != DCL_LEX_CLOSE)
        return;
    dcl_theory theory = dcl_plain_theory(d);
    theory.cure[0] = dcl_add_before(d, d->at, "$IndexOf(");
    theory.cure[1] = dcl_add_after(d, d->at + 2, ")");
    dcl_theory_try(d, theory);
}

static void suspect_fraction(dcl_diagnosis *d)
{
    dcl_span point = dcl_token_span(d, d->at);
    if (dcl_token_lex(d, d->at - 1) == DCL_LEX_INTEGER &&
        dcl_token_lex(d, d->at + 1) == DCL_LEX_INTEGER &&
        dcl_text_equal(dcl_script_slice(d->script, point), DCL_TEXT(".")))
        dcl_theory_conclude(
            d, (dcl_theory){.place = dcl_tokens_span(d, d->at - 1, d->at + 1),
                            .problem = "a script has only whole numbers",
                            .advice = "multiply and then divide, as in `n *# 3 /# 2`"});
}

/* The compiler reads `1d6` as a number and a name. */
static void suspect_dice(dcl_diagnosis *d)
{
    dcl_text name = dcl_script_text(d->script, d->at);
    if (dcl_token_lex(d, d->at - 1) == DCL_LEX_INTEGER &&
        dcl_token_span(d, d->at - 1).end == dcl_token_span(d, d->at).start &&
        dcl_to_upper(dcl_text_at(name, 0)) == 'D' && dcl_is_digit(dcl_text_at(name, 1)))
        dcl_theory_conclude(
            d, (dcl_theory){.place = dcl_tokens_span(d, d->at - 1, d->at),
                            .problem = "scripts have no dice",
                            .advice =
                                "roll each die with `$RANDOM`, as in `$RANDOM(6) +# 1` for 1d6"});
}

void dcl_suspect_statements(dcl_diagnosis *d)
{
    if (dcl_token_lex(d, d->at) == DCL_LEX_END)
        return;
    suspect_else(d);
    suspect_fraction(d);
    suspect_dice(d);
    if (d->stop->reason == DCL_STOP_LATE_VARIABLE)
        suspect_late_variable(d);
    else if (d->stop->reason == DCL_STOP_ACTOR_UNWANTED)
        suspect_actor_for_number(d);
    else if (dcl_stop_wants(d, DCL_LEX_ASSIGN))
        suspect_shorthand(d);
    else if (dcl_stop_wants(d, DCL_LEX_SEMICOLON) &&
             dcl_token_word(d, d->at - 2) == DCL_KEYWORD_VAR)
        suspect_declaration(d);
}
