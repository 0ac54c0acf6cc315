/*
 * A character, its combatant and its monster record have three separate lists of special abilities.
 * These rules find scripts that count on the wrong one, or on a value that none holds.
 */
#include "rules/scripts/scripts.h"

static bool may_be_on(const dcl_placements *all, const dcl_placement *ability,
                      dcl_subjects subjects)
{
    return ((ability->on | ability->perhaps_on) & subjects) ||
           (dcl_openings_cover(all, ability->name, 0) & subjects);
}

/* ---- script-wrong-store ---- */

void dcl_judge_lookup(dcl_judging *j, const dcl_note *note)
{
    dcl_check *check = j->check;
    const dcl_placements *all = dcl_placements_for(check, DCL_RULE_SCRIPT_WRONG_STORE);
    const dcl_placement *ability =
        all ? dcl_placement_of(all, dcl_summary_text(j->summary, note->ability)) : NULL;
    dcl_subjects on =
        ability ? ability->on & (DCL_CHARACTER_OR_COMBATANT | DCL_ONLY(DCL_KIND_MONSTER)) : 0;
    if (!on || (ability->on & note->also) || may_be_on(all, ability, DCL_ONLY(note->what)))
        return;

    const dcl_function *function = dcl_word_function(note->word);
    dcl_subject other =
        note->what == DCL_SUBJECT_CHARACTER ? DCL_SUBJECT_COMBATANT : DCL_SUBJECT_CHARACTER;
    bool deletes = function->deed == DCL_DEED_DELETE;
    /* Then `script-never-runs` asks for the same, and another function would undo that. */
    bool belongs_there = j->hook && j->script->record &&
                         (j->hook->owners & DCL_CHARACTER_OR_COMBATANT) == DCL_ONLY(note->what) &&
                         !(j->hook->owners & ability->on) && (on & DCL_ONLY(other)) &&
                         dcl_text_equal(ability->name, j->script->record->name);
    const char *advice =
        belongs_there
            ? dcl_phrase(check, "put it there with `%s`, as this script needs that to run",
                         dcl_function_for(DCL_DEED_PUT, note->what)->name)
        : on & DCL_ONLY(other)
            ? dcl_phrase(check, "use `%s`", dcl_function_for(function->deed, other)->name)
        : deletes
            ? "no script can take one from a monster record: put a marker on the combatant, and "
              "test for that"
            : dcl_phrase(check, "ask the monster record, with `%s($GET_CHAR_NAME(index), \"...\")`",
                         dcl_function_for(DCL_DEED_LOOK, (dcl_subject)DCL_KIND_MONSTER)->name);
    dcl_finding *finding = dcl_judging_report(
        j, DCL_RULE_SCRIPT_WRONG_STORE, note->place,
        "`%s` is only ever on %s, and `%s` looks in the %s's own list, so it %s\n%s",
        dcl_show(check, ability->name), dcl_subjects_any(check->scratch, on), function->name,
        dcl_subject_noun(note->what), deletes ? "deletes nothing" : "always gives `" DCL_ABSENT "`",
        advice);
    dcl_finding_set_cause(finding,
                          dcl_text_of(dcl_phrase(check, "%d %lu%s", note->what, (unsigned long)on,
                                                 belongs_there ? " own" : "")));
    if (on == DCL_ONLY(other) && !belongs_there)
        dcl_judging_offer_functions(j, finding, note, other, j->hook ? j->hook->contexts : 0);
}

/* ---- script-never-runs ---- */

static bool lacks_a_database(dcl_check *check, dcl_subjects owners)
{
    for (dcl_kind kind = DCL_KIND_CLASS; kind < DCL_KIND_SPECIAL_ABILITY; kind++) {
        if ((owners & DCL_ONLY(kind)) && !dcl_design_has(check->design, kind)) {
            dcl_skip(check, DCL_RULE_SCRIPT_NEVER_RUNS, kind);
            return true;
        }
    }
    return false;
}

void dcl_judge_owner(dcl_judging *j)
{
    dcl_check *check = j->check;
    const dcl_hook *hook = j->hook;
    dcl_subjects person = hook->owners & DCL_CHARACTER_OR_COMBATANT;
    if (!person || person == DCL_CHARACTER_OR_COMBATANT || j->script->is_idle)
        return;
    dcl_text name = j->script->record->name;
    const dcl_placements *all = dcl_placements_for(check, DCL_RULE_SCRIPT_NEVER_RUNS);
    const dcl_placement *ability = all ? dcl_placement_of(all, name) : NULL;
    dcl_subject wanted =
        person == DCL_ONLY(DCL_SUBJECT_CHARACTER) ? DCL_SUBJECT_CHARACTER : DCL_SUBJECT_COMBATANT;
    /* An ability that records share often carries spare scripts for characters. */
    dcl_subjects suspect =
        wanted == DCL_SUBJECT_CHARACTER ? DCL_ONLY(DCL_SUBJECT_COMBATANT) : UINT32_MAX;
    if (!ability || !(ability->on & suspect) || may_be_on(all, ability, hook->owners) ||
        (hook->global && dcl_text_equal(name, dcl_text_of(hook->global))) ||
        lacks_a_database(check, hook->owners))
        return;

    const char *where = "";
    if (ability->on & DCL_ONLY(DCL_KIND_MONSTER) && wanted == DCL_SUBJECT_COMBATANT)
        where = dcl_phrase(check,
                           "; for a monster, do that in the `[%s]` of `" DCL_ON_EVERY_COMBATANT "`",
                           dcl_hook_with(DCL_HOOK_MEETS_EVERY_COMBATANT)->name);
    dcl_text key = dcl_field_entry_key(check->database, j->script->source.field);
    dcl_finding *finding = dcl_judging_report(
        j, DCL_RULE_SCRIPT_NEVER_RUNS, dcl_document_place(check->database->document, key).span,
        "the game looks for `[%s]` on %s, but this special ability is only ever on %s, so the "
        "script never runs\nput it on the %s with `%s`%s",
        hook->name, dcl_subjects_any(check->scratch, hook->owners),
        dcl_subjects_any(check->scratch, ability->on), dcl_subject_noun(wanted),
        dcl_function_for(DCL_DEED_PUT, wanted)->name, where);
    dcl_finding_set_cause(finding, dcl_text_of(dcl_phrase(check, "%d%s", wanted, where)));
}

/* ---- script-unknown-name ---- */

static bool has_letters_of(dcl_text a, dcl_text b)
{
    if (a.length != b.length)
        return false;
    int32_t surplus[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < a.length; i++)
        surplus[(uint8_t)dcl_to_upper(a.bytes[i])]++;
    for (size_t i = 0; i < b.length; i++)
        if (surplus[(uint8_t)dcl_to_upper(b.bytes[i])]-- == 0)
            return false;
    return true;
}

/* A value that nobody gives may be meant for other designs, so only a slip is suspect. */
void dcl_judge_value(dcl_judging *j, const dcl_note *note)
{
    enum { COST_OF_A_VALUE = 4 };
    dcl_check *check = j->check;
    const dcl_placements *all = dcl_placements_for(check, DCL_RULE_SCRIPT_UNKNOWN_NAME);
    const dcl_placement *ability =
        all ? dcl_placement_of(all, dcl_summary_text(j->summary, note->ability)) : NULL;
    if (!ability || ability->has_computed_value)
        return;
    dcl_text tested = dcl_summary_text(j->summary, note->text), meant = {0};
    for (const dcl_given_value *value = ability->values; value; value = value->earlier) {
        if (dcl_text_equal(value->text, tested) || !dcl_script_check_spend(check, COST_OF_A_VALUE))
            return;
        if ((dcl_is_one_slip_apart(tested, value->text) || has_letters_of(tested, value->text)) &&
            !dcl_is_used_as(check, value->text, DCL_TEXT_HELD))
            meant = value->text;
    }
    if (meant.length == 0)
        return;
    dcl_finding *finding = dcl_judging_report(
        j, DCL_RULE_SCRIPT_UNKNOWN_NAME, note->place,
        "nothing gives `%s` the value `%s`, so the two are never equal\ndid you mean `%s`?",
        dcl_show(check, ability->name), dcl_show(check, tested), dcl_show(check, meant));
    dcl_judging_offer_text(j, finding, note->place, meant);
}
