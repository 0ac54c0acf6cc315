/* The rule `unknown-parameter`. Any parameter is legal, so a word must look meant as a name. */
#include "rules/design/design.h"

#include "design/parameters.h"
#include "rules/dropped.h"
#include "rules/lines/lines.h"
#include "rules/scripts/scripts.h"

static bool has_strong_evidence(const dcl_parameter_tally *tally)
{
    enum { ENOUGH_NAMES = 5, ENOUGH_PERCENT = 80 };
    uint64_t names = tally->names[tally->kind].count;
    return tally->is_stated ||
           (names >= ENOUGH_NAMES && names * 100 >= (uint64_t)tally->words * ENOUGH_PERCENT);
}

static bool is_slip_for(dcl_text word, dcl_text name)
{
    enum { SHORTEST = 4 };
    return word.length >= SHORTEST && dcl_is_one_slip_apart(word, name);
}

/* The first name that a word is a slip for, other than `but`; or an empty text. */
static dcl_text slip_for(dcl_check *check, dcl_kind kind, dcl_text word, dcl_text but)
{
    const dcl_text_list *names = &dcl_design_catalog(check->design, kind)->names.list;
    if (check->suggestion_budget < names->count)
        return DCL_TEXT("");
    check->suggestion_budget -= names->count;
    for (uint32_t i = 0; i < names->count; i++)
        if (is_slip_for(word, names->items[i]) && !dcl_text_equal(names->items[i], but))
            return names->items[i];
    return DCL_TEXT("");
}

/* The index of near names takes a slip that makes another word as meant, and this does not. */
static dcl_hint hint_for(dcl_check *check, dcl_kind kind, dcl_text word)
{
    dcl_hint hint = dcl_design_hint(check->design, kind, word, &check->suggestion_budget);
    if (is_slip_for(word, hint.name) || hint.type == DCL_HINT_DROPPED)
        return hint;
    dcl_text name = slip_for(check, kind, word, DCL_TEXT(""));
    return name.length ? (dcl_hint){.type = DCL_HINT_NEAR, .name = name, .slips = 1} : hint;
}

/* No fix guesses whether `Cuse` is `Cure` or `Cause`. */
static dcl_advice advise(dcl_check *check, const dcl_reference *reference, dcl_text word,
                         dcl_hint hint)
{
    dcl_text rival = hint.type == DCL_HINT_NEAR && hint.slips > 0
                         ? slip_for(check, reference->kind, word, hint.name)
                         : DCL_TEXT("");
    if (rival.length == 0)
        return dcl_advise(check, reference, word, hint);
    return (dcl_advice){.words = dcl_phrase(check, "did you mean `%s` or `%s`?",
                                            dcl_show(check, hint.name), dcl_show(check, rival))};
}

static bool has_other_finding(dcl_check *check, const dcl_field *field)
{
    return field->fault != DCL_FAULT_NONE || dcl_is_mispunctuated(check, field) ||
           dcl_kind_behind_space(check, field) != DCL_KIND_NONE;
}

/* Returns whether the line has its finding. */
static bool check_missing(dcl_check *check, const dcl_reference *reference, dcl_text ability,
                          const dcl_parameter_tally *tally)
{
    enum { LINES_OF_A_LABEL = 3 };
    dcl_text word = dcl_reference_text(check->database, reference);
    if (dcl_parameters_lines_with(check->parameters, word) >= LINES_OF_A_LABEL ||
        dcl_is_held_by_a_script(check, word))
        return false;
    dcl_hint hint = hint_for(check, tally->kind, word);
    if ((!has_strong_evidence(tally) && !is_slip_for(word, hint.name)) ||
        dcl_hint_is_explained(hint))
        return false;
    dcl_kind unread = dcl_parameters_unread(check->parameters);
    if (unread) {
        dcl_skip(check, DCL_RULE_UNKNOWN_PARAMETER, unread);
        return false;
    }
    dcl_advice advice = advise(check, reference, word, hint);
    const char *noun = dcl_kind_noun(tally->kind);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_UNKNOWN_PARAMETER, dcl_reference_location(check->database, reference),
        "there is no %s named `%s`, but `%s` %s, so its scripts find nothing\n%s", noun,
        dcl_show(check, word), dcl_show(check, ability),
        tally->is_stated ? "takes the name of one" : "is given the name of one elsewhere",
        advice.words);
    dcl_offer_advice(check, finding, reference, &advice);
    return true;
}

void dcl_check_parameters(dcl_check *check)
{
    const dcl_database *database = check->database;
    if (!dcl_is_on(check, DCL_RULE_UNKNOWN_PARAMETER) &&
        !dcl_is_on(check, DCL_RULE_DROPPED_BY_IMPORT))
        return;
    const dcl_parameter_words *words = dcl_database_parameters(database);
    if (words->all.count == 0)
        return;
    if (!check->parameters)
        check->parameters = dcl_design_parameters(check->design, check->work);
    const dcl_parameter_tally **tallies =
        DCL_NEW(check->work, const dcl_parameter_tally *, words->abilities.list.count);
    for (uint32_t i = 0; i < words->abilities.list.count; i++)
        tallies[i] = dcl_parameters_of(check->parameters, words->abilities.list.items[i]);
    uint32_t examined = DCL_NONE;
    bool is_told = false;
    for (uint32_t i = 0; i < words->all.count; i++) {
        const dcl_parameter_word *word = &words->all.items[i];
        dcl_text ability = words->abilities.list.items[word->ability];
        const dcl_parameter_tally *tally = tallies[word->ability];
        if (!tally->kind)
            continue;
        dcl_reference reference = dcl_parameter_reference(word, tally->kind);
        dcl_text name = words->spellings.list.items[word->spelling];
        dcl_presence presence = dcl_design_look_up(check->design, tally->kind, name);
        if (presence == DCL_UNKNOWN)
            dcl_skip(check, DCL_RULE_UNKNOWN_PARAMETER, tally->kind);
        if (presence == DCL_FOUND && !dcl_parameter_kind_is_doubtful(tally))
            dcl_check_survives_import(check, tally->kind, name,
                                      dcl_reference_location(database, &reference));
        if (presence != DCL_MISSING)
            continue;
        /* Once for each line, since this reads all of it. */
        if (examined != word->field)
            is_told = has_other_finding(check, dcl_reference_field(database, &reference));
        examined = word->field;
        is_told = is_told || check_missing(check, &reference, ability, tally);
        dcl_arena_reset(check->scratch);
    }
}
