/* The rule `script-context`: a script counts on something that its hook does not have. */
#include "rules/scripts/scripts.h"

#include "script/hook_words.h"

static bool ends_game(const dcl_function *function)
{
    return function->deed == DCL_DEED_LOOK_IN_CONTEXT && function->subject == DCL_SUBJECT_CHARACTER;
}

static const char *without_context(const dcl_function *function)
{
    if (function->deed == DCL_DEED_CONTEXT)
        return function->subject == DCL_SUBJECT_ROLL ? "always gives 10" : "gives only a blank";
    return ends_game(function) ? "ends the game" : "never finds anything";
}

static void report_context(dcl_judging *j, const dcl_note *note)
{
    dcl_check *check = j->check;
    const dcl_hook *hook = j->hook;
    const dcl_function *function = dcl_word_function(note->word);
    const char *advice = dcl_hook_list_contexts(check->scratch, hook->contexts, "`");
    bool is_too_early =
        hook->trait == DCL_HOOK_PRECEDES_COMBATANT && note->what == DCL_SUBJECT_COMBATANT;
    if (is_too_early)
        advice = dcl_phrase(check,
                            "do this in the `[%s]` of `" DCL_ON_EVERY_COMBATANT
                            "`, when the monster has its place",
                            dcl_hook_with(DCL_HOOK_MEETS_EVERY_COMBATANT)->name);
    else if (advice[0])
        advice = dcl_phrase(check, "use only the contexts that it does set: %s", advice);
    else
        advice = "it sets no context at all, so do this work in another script";
    dcl_finding *finding = dcl_judging_report(
        j, DCL_RULE_SCRIPT_CONTEXT, note->place, "the game sets no %s for `%s`, so `%s` %s\n%s",
        dcl_subjects_list(check->scratch, dcl_function_needs(function), " or "), hook->name,
        function->name, without_context(function), advice);
    if (ends_game(function))
        dcl_finding_raise_impact(finding, DCL_IMPACT_STOPS);
    /* Whichever is missing, the lesson is what this hook has. */
    if (!ends_game(function) && !is_too_early)
        dcl_finding_set_cause(finding, dcl_text_of(hook->name));

    /* One person is both. */
    dcl_subject other =
        note->what == DCL_SUBJECT_CHARACTER ? DCL_SUBJECT_COMBATANT : DCL_SUBJECT_CHARACTER;
    if (function->deed == DCL_DEED_CONTEXT && (DCL_ONLY(note->what) & DCL_CHARACTER_OR_COMBATANT) &&
        !is_too_early)
        dcl_judging_offer_functions(j, finding, note, other, hook->contexts);
}

static void report_not_given(dcl_judging *j, const dcl_note *note)
{
    const char *given = dcl_hook_list_parameters(j->check->scratch, &j->hook->given);
    dcl_judging_report(j, DCL_RULE_SCRIPT_CONTEXT, note->place,
                       "nothing fills in parameter %d for `%s`, so this is always empty\n%s%s",
                       note->what, j->hook->name,
                       given[0]
                           ? "read one that the game gives: "
                           : "the game gives it no parameters, so get the value in another way",
                       given);
}

static void report_not_read(dcl_judging *j, const dcl_note *note)
{
    dcl_check *check = j->check;
    const dcl_hook *hook = j->hook;
    const char *advice = dcl_hook_list_parameters(check->scratch, &hook->read_back);
    if (advice[0])
        advice = dcl_phrase(check, "set one that the game reads: %s", advice);
    else if (hook->result == DCL_RESULT_IGNORED)
        advice = "the game reads nothing back from this script, so delete the call";
    else
        advice = dcl_phrase(check, "delete the call, or give the value with `$RETURN` (%s)",
                            hook->meaning);
    dcl_judging_report(j, DCL_RULE_SCRIPT_CONTEXT, note->place,
                       "nothing reads parameter %d after `%s`, so this value is lost\n%s",
                       note->what, hook->name, advice);
}

void dcl_judge_context(dcl_judging *j, const dcl_note *note)
{
    const dcl_family *family = &j->check->scripts->families[dcl_hook_family(j->hook)];
    if (note->type == DCL_NOTE_CONTEXT)
        report_context(j, note);
    else if (note->type == DCL_NOTE_NOT_GIVEN && !(family->sets & (1U << note->what)))
        report_not_given(j, note);
    else if (note->type == DCL_NOTE_NOT_READ && !(family->reads & (1U << note->what)))
        report_not_read(j, note);
}
