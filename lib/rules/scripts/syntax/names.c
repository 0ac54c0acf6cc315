/* Theories about a name that the compiler does not know, or does not expect. */
#include "base/words.h"
#include "rules/scripts/syntax/syntax.h"

static const char *name_at(const dcl_diagnosis *d, uint32_t token)
{
    return dcl_arena_copy(d->check->scratch, dcl_script_text(d->script, token)).bytes;
}

static dcl_theory respelling(const dcl_diagnosis *d, uint32_t token, const char *problem,
                             const char *right)
{
    dcl_text text = dcl_text_of(right);
    return (dcl_theory){
        .place = dcl_token_span(d, token),
        .problem = problem,
        .advice = dcl_phrase(d->check,
                             dcl_text_equal_any_case(dcl_script_text(d->script, token), text)
                                 ? "write `%s`, with exactly those capitals"
                                 : "did you mean `%s`?",
                             dcl_show(d->check, text)),
        .cure = {dcl_replace(d, token, right)}};
}

static void suspect_word(dcl_diagnosis *d, const char *noun, const char *right)
{
    dcl_theory theory = respelling(
        d, d->at, dcl_phrase(d->check, "there is no %s %s", noun, dcl_token_words(d, d->at)),
        right);
    if (!dcl_theory_try(d, theory) && dcl_text_at(dcl_script_text(d->script, d->at), 0) == '$')
        dcl_theory_assume(d, theory);
}

static void suspect_keyword(dcl_diagnosis *d, dcl_text name)
{
    for (dcl_keyword word = DCL_KEYWORD_VAR; word < DCL_KEYWORD_COUNT; word++) {
        dcl_text keyword = dcl_text_of(dcl_keyword_name(word));
        if (dcl_near_distance(name, keyword) != DCL_FAR || dcl_is_one_slip_apart(name, keyword))
            suspect_word(d, "keyword", keyword.bytes);
    }
}

static bool has_words_of(const dcl_function *function, const dcl_words *wanted)
{
    dcl_words words = dcl_words_of(dcl_text_of(function->name));
    unsigned found = 0;
    for (unsigned i = 0; i < words.count && found < wanted->count; i++)
        found += dcl_text_equal_any_case(words.items[i], wanted->items[found]);
    return found == wanted->count && words.count == found + 1;
}

/* A word is left out, as in `$GET_CHAR_STR`. */
static void suspect_shortened(dcl_diagnosis *d, dcl_text name)
{
    enum { MOST_LISTED = 3 };
    const char *names[MOST_LISTED + 1] = {0};
    dcl_words wanted = dcl_words_of(name);
    size_t count = 0;
    const dcl_function *function = NULL;
    for (size_t i = 0; wanted.count > 1 && count < MOST_LISTED && (function = dcl_function_at(i));
         i++)
        if (has_words_of(function, &wanted))
            names[count++] = function->name;
    if (count > 0)
        dcl_theory_assume(d, (dcl_theory){.place = dcl_token_span(d, d->at),
                                          .problem = dcl_phrase(d->check, "there is no function %s",
                                                                dcl_token_words(d, d->at)),
                                          .advice = dcl_phrase(d->check, "did you mean %s%s?",
                                                               count > 1 ? "one of " : "",
                                                               dcl_list_words(d->check, names))});
}

/* The same words in another order are another function, which takes other arguments. */
static void suspect_shuffled(dcl_diagnosis *d, dcl_text name)
{
    dcl_words wanted = dcl_words_of(name);
    const dcl_function *function = NULL;
    for (size_t i = 0; (function = dcl_function_at(i)); i++) {
        dcl_words words = dcl_words_of(dcl_text_of(function->name));
        if (dcl_words_are_shuffled(&wanted, &words))
            dcl_theory_assume(
                d, (dcl_theory){
                       .place = dcl_token_span(d, d->at),
                       .problem = dcl_phrase(d->check, "there is no function %s",
                                             dcl_token_words(d, d->at)),
                       .advice = dcl_phrase(d->check, "did you mean `%s`?",
                                            dcl_function_signature(d->check->scratch, function))});
    }
}

static bool has_word(dcl_text name, const char *word)
{
    dcl_words words = dcl_words_of(name);
    for (unsigned i = 0; i < words.count; i++)
        if (dcl_text_equal_any_case(words.items[i], dcl_text_of(word)))
            return true;
    return false;
}

static void suspect_function(dcl_diagnosis *d, dcl_text name)
{
    enum { COST_OF_SEARCH = 8000 };
    if (!dcl_script_check_spend(d->check, COST_OF_SEARCH))
        return;
    /* One letter lies between reading and changing, but neither is a slip for the other. */
    const char *opposite = has_word(name, "SET") ? "GET" : has_word(name, "GET") ? "SET" : NULL;
    dcl_nearest nearest = DCL_NEAREST(name);
    const dcl_function *function = NULL;
    size_t one_slip = 0, slip_count = 0;
    for (size_t i = 0; (function = dcl_function_at(i)); i++) {
        dcl_text other = dcl_text_of(function->name);
        if (opposite && has_word(other, opposite))
            continue;
        dcl_nearest_offer_name(&nearest, other, i);
        if (dcl_is_one_slip_apart(name, other)) {
            one_slip = i;
            slip_count++;
        }
    }
    if (slip_count == 1 || nearest.index != DCL_NONE) {
        suspect_word(d, "function",
                     dcl_function_at(slip_count == 1 ? one_slip : nearest.index)->name);
    } else {
        suspect_shuffled(d, name);
        suspect_shortened(d, name);
    }
}

/* As in `$VARa`, `$RANDOM6)` and `$ RANDOM`. */
static void suspect_split(dcl_diagnosis *d, dcl_text name)
{
    enum { LONGEST_WORD = sizeof((dcl_function){0}.name) };
    dcl_span span = dcl_token_span(d, d->at);
    if (name.length == 1 && dcl_token_lex(d, d->at + 1) == DCL_LEX_NAME)
        dcl_theory_try(
            d, (dcl_theory){.place = span,
                            .problem = "this `$` stands apart from its name",
                            .advice = "delete the space after it",
                            .cure = {{{span.end, dcl_token_span(d, d->at + 1).start}, ""}}});
    for (uint32_t end = 2; end < name.length && end < LONGEST_WORD; end++) {
        dcl_text start = dcl_text_slice(name, 0, end);
        uint16_t word = dcl_lexicon_word(d->script->lexicon, start);
        bool is_keyword = word < DCL_KEYWORD_COUNT;
        if (word != DCL_KEYWORD_NONE)
            dcl_theory_try(
                d, (dcl_theory){.place = span,
                                .problem = dcl_phrase(d->check, "%s is missing after `%s`",
                                                      is_keyword ? "a space" : "a `(`",
                                                      dcl_show(d->check, start)),
                                .advice = "add it",
                                .cure = {dcl_add_at(span.start + end, is_keyword ? " " : "(")}});
    }
}

typedef struct {
    uint32_t count;
    bool is_set;
} usage;

static usage usage_of(const dcl_diagnosis *d, dcl_text name)
{
    usage found = {0};
    for (uint32_t token = 0; token < d->script->own_tokens; token++) {
        if (dcl_text_equal(dcl_script_text(d->script, token), name)) {
            found.count++;
            found.is_set |= dcl_token_lex(d, token + 1) == DCL_LEX_ASSIGN;
        }
    }
    return found;
}

/* The declaration of the one name that is nearly this one, or DCL_NONE. */
static uint32_t near_declaration(const dcl_diagnosis *d, dcl_text name, bool *has_rival)
{
    dcl_script_declaration_list declared = dcl_script_declarations(d->check->scratch, d->script);
    uint32_t best = DCL_NONE, least = DCL_FAR;
    for (uint32_t i = 0; i < declared.count && declared.items[i].token < d->at; i++) {
        dcl_text other = dcl_script_text(d->script, declared.items[i].token);
        unsigned slips = dcl_near_distance(name, other);
        if (slips > 1 && name.length + other.length > 2 && dcl_is_one_slip_apart(name, other))
            slips = 1;
        if (dcl_text_equal(name, other) || slips > least || slips == DCL_FAR)
            continue;
        *has_rival = slips == least;
        best = *has_rival ? best : declared.items[i].token;
        least = slips;
    }
    return best;
}

static void suspect_variable(dcl_diagnosis *d, dcl_text name)
{
    const char *problem = dcl_phrase(d->check, "%s is not declared", dcl_token_words(d, d->at));
    const char *boolean = dcl_text_among(name, dcl_truth_words, true);
    if (boolean)
        dcl_theory_try(d, respelling(d, d->at, problem, boolean));

    bool has_rival = false;
    uint32_t near = near_declaration(d, name, &has_rival);
    usage use = usage_of(d, name);
    bool has_a_life = use.is_set && use.count > 1;
    if (near != DCL_NONE) {
        dcl_text other = dcl_script_text(d->script, near);
        dcl_theory theory = respelling(d, d->at, problem, name_at(d, near));
        theory.is_unsure = has_rival;
        if (has_a_life && usage_of(d, other).count == 1) {
            theory = respelling(d, near,
                                dcl_phrase(d->check, "this declares %s, but the script uses %s",
                                           dcl_token_words(d, near), dcl_token_words(d, d->at)),
                                name_at(d, d->at));
            dcl_theory_try(d, theory);
        } else if (!has_a_life || dcl_text_equal_any_case(name, other)) {
            /* The name may come again at once, so that the compiler gets hardly any further. */
            if (!dcl_theory_try(d, theory))
                dcl_theory_assume(d, theory);
            return;
        }
    }
    if (use.is_set) {
        const char *declaration = dcl_phrase(d->check, "$VAR %s; ", name_at(d, d->at));
        dcl_theory theory = {.place = dcl_token_span(d, d->at),
                             .problem = problem,
                             .advice =
                                 dcl_phrase(d->check, "add `$VAR %s;` at the start of the %s",
                                            dcl_show(d->check, name),
                                            d->stop->function == DCL_NONE ? "script" : "function"),
                             .cure = {dcl_add_before(d, d->stop->body, declaration)},
                             .is_unsure = !has_a_life};
        if (!dcl_theory_try(d, theory))
            dcl_theory_assume(d, theory);
    }
}

void dcl_suspect_names(dcl_diagnosis *d)
{
    dcl_text name = dcl_script_text(d->script, d->at);
    if (dcl_token_lex(d, d->at) != DCL_LEX_NAME || dcl_token_word(d, d->at))
        return;
    bool is_unknown = d->stop->reason == DCL_STOP_UNKNOWN_NAME;
    bool is_engines = name.bytes[0] == '$', is_called = dcl_token_lex(d, d->at + 1) == DCL_LEX_OPEN;
    if (is_unknown && !is_engines && !is_called)
        suspect_variable(d, name);
    if (is_engines)
        suspect_split(d, name);
    if (is_engines || is_unknown || dcl_token_lex(d, d->at + 1) == DCL_LEX_OPEN_BLOCK)
        suspect_keyword(d, name);
    if (d->to_beat != DCL_COMPILES && (is_engines || is_called) &&
        (is_unknown || d->stop->reason == DCL_STOP_ACTOR_WANTED))
        suspect_function(d, name);
    if (is_unknown && !is_engines && is_called)
        suspect_variable(d, name);
}
