/* Theories about operators and punctuation that are wrong, missing or one too many. */
#include "rules/scripts/syntax/syntax.h"

#define NEEDS_HASH "arithmetic needs a `#` after its sign"
#define HASH_LAST "the `#` comes last in an operator"

/* Of two that start alike, the longer comes first. */
static const struct {
    char wrong[4], right[4];
    const char *problem; /* NULL if it is just not how scripts write that */
} misspellings[] = {
    {"===", "==", NULL},
    {"!==", "!=", NULL},
    {"<==", "<=", NULL},
    {">==", ">=", NULL},
    {"=#=", "==#", HASH_LAST},
    {"<#=", "<=#", HASH_LAST},
    {">#=", ">=#", HASH_LAST},
    {"#==", "==#", HASH_LAST},
    {"#!=", "!=#", HASH_LAST},
    {"#<=", "<=#", HASH_LAST},
    {"#>=", ">=#", HASH_LAST},
    {"#=", "=#", HASH_LAST},
    {"#<", "<#", HASH_LAST},
    {"#>", ">#", HASH_LAST},
    {"#+", "+#", HASH_LAST},
    {"#-", "-#", HASH_LAST},
    {"#*", "*#", HASH_LAST},
    {"#/", "/#", HASH_LAST},
    {"! =", "!=", NULL},
    {"= =", "==", NULL},
    {"< =", "<=", NULL},
    {"> =", ">=", NULL},
    {"- #", "-#", NULL},
    {"+ #", "+#", NULL},
    {"<>", "!=", NULL},
    {"=!", "!=", NULL},
    {"=<", "<=", NULL},
    {"=>", ">=", NULL},
    {":=", "=", NULL},
    {"==", "=", "`==` compares, and does not set a variable"},
    {"=", "==", "a single `=` sets a variable, and cannot compare two values"},
    {"-", "-#", NEEDS_HASH},
    {"*", "*#", NEEDS_HASH},
    {"/", "/#", NEEDS_HASH},
    {"%", "%#", NEEDS_HASH},
    {"\x96", "-#", "this is a long dash, as a word processor makes"},
    {"&", "&&", NULL},
    {"&", "+", "texts are joined with `+`, not `&`"},
    {"|", "||", NULL},
    {"and", "&&", NULL},
    {"AND", "&&", NULL},
    {"or", "||", NULL},
    {"OR", "||", NULL},
    {";", ",", "a `;` cannot stand between the arguments of a call"},
    {";", ":", "a label ends with `:`, not `;`"},
    {",", ";", "a statement ends with `;`, not `,`"},
    {":", ";", "a statement ends with `;`, not `:`"},
    {".", ";", "a statement ends with `;`, not `.`"},
    {".", ",", "arguments need `,` between them, not `.`"},
    {".", "+", "texts are joined with `+`, not `.`"},
    {")", "}", "a block ends with `}`, not `)`"},
    {"]", "}", "a block ends with `}`, not `]`"},
    {"(", "{", "a block starts with `{`, not `(`"},
    {"[", "{", "a block starts with `{`, not `[`"},
    {"}", ")", "a `(` is closed with `)`, not `}`"},
};

/* A sign that compiles may still be an unlikely one in its place. */
static bool may_be_meant(const dcl_diagnosis *d, uint32_t token, const char *sign)
{
    uint16_t keyword = dcl_token_word(d, d->stop->statement);
    dcl_lex next = dcl_token_lex(d, token + 1);
    char written = dcl_script_text(d->script, token).bytes[0];
    if (written == '&' && sign[0] == '&')
        return keyword == DCL_KEYWORD_IF || keyword == DCL_KEYWORD_WHILE;
    if (written == '&')
        return next == DCL_LEX_STRING || dcl_token_lex(d, token - 1) == DCL_LEX_STRING;
    /* In `a = b = 1;` nothing was meant to be compared. */
    if (dcl_token_lex(d, token) == DCL_LEX_ASSIGN && next != DCL_LEX_ASSIGN &&
        strcmp(sign, "==") == 0)
        return dcl_stop_wants(d, DCL_LEX_CLOSE);
    return sign[0] != ',' || next != DCL_LEX_CLOSE;
}

static void suspect_misspelling(dcl_diagnosis *d, uint32_t token)
{
    uint32_t start = dcl_token_span(d, token).start;
    dcl_span stop = dcl_script_token_at(d->script, d->at)->span;
    dcl_text rest = dcl_text_from(d->script->mapped.text, start);
    bool is_name = dcl_token_lex(d, token) == DCL_LEX_NAME;
    for (size_t i = 0; i < DCL_COUNT(misspellings); i++) {
        if (misspellings[i].wrong[0] != rest.bytes[0])
            continue;
        const char *wrong = misspellings[i].wrong, *right = misspellings[i].right;
        dcl_span span = {start, start + (uint32_t)strlen(wrong)};
        if (!dcl_text_starts(rest, dcl_text_of(wrong)) || span.end <= stop.start ||
            (is_name && span.end != stop.end))
            continue;
        /* A `#` that follows is part of the operator, and the advice must not lose it. */
        if (dcl_text_at(rest, strlen(wrong)) == '#' && strchr("<>=!", right[0]) &&
            !strchr(right, '#')) {
            wrong = dcl_phrase(d->check, "%s#", wrong);
            right = dcl_phrase(d->check, "%s#", right);
            span.end++;
        }
        const char *problem = misspellings[i].problem;
        if (may_be_meant(d, token, right))
            dcl_theory_try(
                d, (dcl_theory){.place = span,
                                .problem =
                                    problem ? problem
                                            : dcl_phrase(d->check, "scripts have no `%s`", wrong),
                                .advice = dcl_phrase(d->check, "write `%s`", right),
                                .cure = {{span, right}}});
    }
}

void dcl_suspect_signs(dcl_diagnosis *d)
{
    if (dcl_token_lex(d, d->at) == DCL_LEX_END)
        return;
    if (d->at > 0)
        suspect_misspelling(d, d->at - 1);
    suspect_misspelling(d, d->at);
    /* After a text, the compiler skips a stray. */
    if (dcl_token_lex(d, d->at - 1) == DCL_LEX_STRAY && d->stop->reason == DCL_STOP_TOKEN) {
        dcl_diagnosis earlier = *d;
        earlier.at--;
        suspect_misspelling(&earlier, earlier.at);
        d->best = earlier.best;
        d->to_beat = earlier.to_beat;
    }
}

static void suspect_missing(dcl_diagnosis *d, const char *mark, const char *problem)
{
    dcl_theory_try(d, (dcl_theory){.place = dcl_token_span(d, d->at - 1),
                                   .problem = problem,
                                   .advice = dcl_phrase(d->check, "add `%s` after %s", mark,
                                                        dcl_token_words(d, d->at - 1)),
                                   .cure = {dcl_add_after(d, d->at - 1, mark)}});
}

/* As in `n = n $RANDOM(6);`, which a `;` would make compile, but an operator would mend. */
static bool is_in_mid_sum(const dcl_diagnosis *d)
{
    const dcl_function *next = dcl_word_function(dcl_token_word(d, d->at));
    uint32_t statement = d->stop->statement;
    bool gives_value = next && (next->result > DCL_HOLDS_ACTOR || strstr(next->name, "GET"));
    return gives_value && !dcl_token_starts_line(d, d->at) &&
           (dcl_token_word(d, statement) == DCL_KEYWORD_RETURN ||
            dcl_token_lex(d, statement + 1) == DCL_LEX_ASSIGN);
}

static void suspect_lost_semicolon(dcl_diagnosis *d)
{
    if (is_in_mid_sum(d))
        return;
    suspect_missing(d, ";",
                    dcl_token_lex(d, d->at - 1) == DCL_LEX_CLOSE_BLOCK
                        ? "a `;` is missing after this block"
                        : "a `;` is missing at the end of this statement");
}

static void suspect_surplus(dcl_diagnosis *d)
{
    dcl_lex type = dcl_token_lex(d, d->at);
    dcl_text text = dcl_script_text(d->script, d->at);
    bool is_doubled = dcl_text_equal(text, dcl_script_text(d->script, d->at - 1));
    /* Of `>>#` the first is too many: without the second, texts would be compared. */
    uint32_t surplus = d->at;
    if (dcl_script_token_at(d->script, d->at)->is_numeric &&
        dcl_token_lex(d, d->at - 1) >= DCL_LEX_ASSIGN &&
        !dcl_script_token_at(d->script, d->at - 1)->is_numeric) {
        surplus--;
        is_doubled = dcl_text_starts(text, dcl_script_text(d->script, surplus));
    }
    bool was_meant = type <= DCL_LEX_STRING || type == DCL_LEX_NOT || type == DCL_LEX_OPEN_BLOCK;
    if (type == DCL_LEX_END || (was_meant && !is_doubled))
        return;
    /* Without a `)` or a `,` that it needs, a short call only fails a little later. */
    if ((type == DCL_LEX_CLOSE || type == DCL_LEX_COMMA) &&
        dcl_theory_reach(d, &(dcl_theory){.cure = {dcl_replace(d, d->at, "")}}) <=
            dcl_token_span(d, d->end).start)
        return;
    const char *words = dcl_token_words(d, surplus);
    dcl_theory_try(
        d, (dcl_theory){
               .place = dcl_token_span(d, surplus),
               .problem = dcl_phrase(d->check, "%s %s", words,
                                     is_doubled ? "is written twice" : "does not belong here"),
               .advice = "delete it",
               .cure = {dcl_replace(d, surplus, "")},
               /* Without its operator, or with one of two, a sum means something else. */
               .is_unsure = !is_doubled && (type >= DCL_LEX_ASSIGN || type == DCL_LEX_COMMA ||
                                            type == DCL_LEX_REFUSED)});
}

void dcl_suspect_punctuation(dcl_diagnosis *d)
{
    dcl_lex type = dcl_token_lex(d, d->at);
    bool is_value = type != DCL_LEX_END && type <= DCL_LEX_STRING;
    bool ends_block = type == DCL_LEX_END || type == DCL_LEX_CLOSE_BLOCK;
    bool follows_bare_return = d->stop->statement + 1 == d->at &&
                               dcl_token_word(d, d->stop->statement) == DCL_KEYWORD_RETURN;
    if (dcl_stop_wants(d, DCL_LEX_SEMICOLON)
            ? ends_block || type == DCL_LEX_NAME
            : follows_bare_return && (ends_block || dcl_token_starts_line(d, d->at)))
        suspect_lost_semicolon(d);
    if (dcl_stop_wants(d, DCL_LEX_COLON))
        suspect_missing(d, ":", "a `:` is missing at the end of this label");
    if (dcl_stop_wants(d, DCL_LEX_ASSIGN))
        suspect_missing(d, " =", "an `=` is missing after this variable");
    if (dcl_stop_wants(d, DCL_LEX_CLOSE) && is_value)
        suspect_missing(d, ",", "a `,` is missing between two arguments");
    suspect_surplus(d);
}
