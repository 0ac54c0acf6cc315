/* The rule `script-result`: the game does not take a script's result as it was meant. */
#include "rules/scripts/scripts.h"

#include "script/role.h"

/* A spell may repeat a script key any number of times, and is read again for each. */
enum { COST_OF_A_LINE = 4 };

/* Whether the spell stores this word for a key. */
static bool spell_has(const dcl_judging *j, dcl_key_use use, const char *word)
{
    dcl_check *check = j->check;
    if (!check->scripts->spells)
        check->scripts->spells = dcl_importer_new(check->work, check->database);
    dcl_stored_record spell =
        dcl_import_record(check->scratch, check->scripts->spells, j->script->record);
    return dcl_text_equal(dcl_stored_word(&spell, use), dcl_text_of(word));
}

/* ---- A begin or activate script that never says yes ---- */

/* Whether a special ability has a script that waits for the begin script. */
static bool follows_begin(dcl_check *check, dcl_text ability)
{
    const dcl_script_summary *summary = check->scripts->summaries[DCL_KIND_SPECIAL_ABILITY];
    if (!summary || !dcl_script_check_spend(check, summary->scripts.count))
        return false;
    for (uint32_t i = 0; i < summary->scripts.count; i++) {
        const dcl_script_outline *script = &summary->scripts.items[i];
        if (script->works && script->hook && script->hook->trait == DCL_HOOK_FOLLOWS_BEGIN &&
            dcl_text_equal(script->record->name, ability))
            return true;
    }
    return false;
}

/* What a begin script decides about, or NULL. */
static const char *stake_of(const dcl_judging *j)
{
    dcl_check *check = j->check;
    const dcl_database *database = check->database;
    const dcl_file_record *record = j->script->record;
    bool has_effect = false, has_hook = false, has_end = false, has_termination = false;
    if (!dcl_script_check_spend(check, record->field_count * (size_t)COST_OF_A_LINE))
        return NULL;
    DCL_EACH_FIELD (field, database, record) {
        dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
        has_effect |= dcl_field_is_effect(database, field);
        if (dcl_field_scripts(database, field, sources) > 0) {
            has_end |= sources[0].role == DCL_SCRIPT_END;
            has_termination |=
                dcl_script_hook(database, record, &sources[0])->trait == DCL_HOOK_RUNS_AT_EXPIRY;
        }
        if (field->use == DCL_USE_SPECIAL_ABILITY)
            DCL_EACH_REFERENCE (reference, database, field)
                has_hook |= follows_begin(check, dcl_reference_text(database, reference));
    }
    if (has_hook)
        return dcl_phrase(check, "the game skips the spell's %s`[%s]` script",
                          has_effect ? "effects and its " : "",
                          dcl_hook_with(DCL_HOOK_FOLLOWS_BEGIN)->name);
    if (has_effect)
        return "the game skips the spell's effects";
    if (has_termination && !spell_has(j, DCL_USE_DURATION_UNITS, "instantaneous"))
        return "the spell never becomes active, and so never expires to run its termination script";
    return has_end ? "the spell never becomes active" : NULL;
}

void dcl_judge_never_one(dcl_judging *j, const dcl_note *note)
{
    dcl_check *check = j->check;
    const dcl_script_source *source = &j->script->source;
    if (source->role == DCL_SCRIPT_TRIGGER) {
        /* One that returns nothing at all may be there only for what it does. */
        if (note->what)
            dcl_report(check, DCL_RULE_SCRIPT_RESULT, dcl_judging_place(j, note->place),
                       "this script never returns 1, so the event never happens\nwrite `$RETURN "
                       "1;` where it should");
        return;
    }
    const char *stake = NULL;
    if (source->role == DCL_SCRIPT_BEGIN)
        stake = stake_of(j);
    else if (note->what && dcl_script_effect(check->database, j->script->record, source))
        stake = "the game never applies its effect";
    if (stake)
        dcl_report(check, DCL_RULE_SCRIPT_RESULT,
                   note->what ? dcl_judging_place(j, note->place)
                              : dcl_field_key_location(check->database, source->field),
                   "this " DCL_DETAIL("%s") " never returns 1, so " DCL_DETAIL(
                       "%s") "\nwrite `$RETURN 1;` where the spell should go ahead",
                   j->hook->name, stake);
}

/* ---- Results that the hook does not take ---- */

/* Once one return sets the parameter the finding goes, so the fix mends them all. */
static void offer_parameter(const dcl_judging *j, dcl_finding *finding, const char *opening)
{
    dcl_check *check = j->check;
    DCL_VECTOR(dcl_edit) edits = {0};
    DCL_EACH_NOTE (note, j->summary, j->script) {
        if (note->type != DCL_NOTE_IGNORED)
            continue;
        if (note->text != 0)
            return;
        dcl_location keyword = dcl_judging_place(j, note->place);
        if (dcl_text_trim(dcl_location_text(
                              dcl_judging_place(j, (dcl_span){note->place.end, note->part.start})))
                .length == 0)
            keyword.span.end = note->part.start;
        DCL_PUSH(check->scratch, edits, (dcl_edit){keyword, dcl_text_of(opening)});
        DCL_PUSH(
            check->scratch, edits,
            (dcl_edit){dcl_location_end(dcl_judging_place(j, note->part)), DCL_TEXT("); $RETURN")});
    }
    dcl_offer_edits(check, finding, DCL_UNSAFE,
                    dcl_phrase(check, "write `%s...); $RETURN;`", opening), edits.items,
                    edits.count);
}

static void judge_ignored(dcl_judging *j, const dcl_note *note)
{
    dcl_check *check = j->check;
    const dcl_hook *hook = j->hook;
    if (check->scripts->families[dcl_hook_family(hook)].sets_from_result & (1U << hook->answer))
        return;
    const char *opening = dcl_phrase(check, "$SET_HOOK_PARAM(%d, ", hook->answer);
    offer_parameter(
        j,
        dcl_judging_report(j, DCL_RULE_SCRIPT_RESULT, note->place,
                           "the game ignores what a `%s` script returns, and takes %s from "
                           "parameter %d\nwrite `%s...); $RETURN;`",
                           hook->name, hook->read_back.holds[hook->answer], hook->answer, opening),
        opening);
}

static void report_word(dcl_judging *j, const dcl_note *note)
{
    dcl_check *check = j->check;
    const dcl_hook *hook = j->hook;
    dcl_text text = dcl_summary_text(j->summary, note->text),
             meant = dcl_hook_word_meant(hook, text);
    if (meant.length == 0) {
        dcl_judging_report(
            j, DCL_RULE_SCRIPT_RESULT, note->place,
            "the game wants a number from `%s`, so it ignores `%s` or takes it as 0\n"
            "return a number (%s)",
            hook->name, dcl_show(check, text), hook->meaning);
        return;
    }
    const char *word = dcl_phrase(check, "\"%s\"", dcl_show(check, meant));
    dcl_finding *finding =
        dcl_judging_report(j, DCL_RULE_SCRIPT_RESULT, note->place,
                           "after `%s` the game looks for exactly `%s`, and does not take `%s` for "
                           "it\nwrite `$RETURN %s;`",
                           hook->name, dcl_show(check, meant), dcl_show(check, text), word);
    dcl_offer_text(check, finding, dcl_judging_place(j, note->part), word);
}

static void report_hang(dcl_judging *j, const dcl_note *note)
{
    bool has_equals = j->hook->result == DCL_RESULT_BOUNDS;
    dcl_finding *finding = dcl_judging_report(
        j, DCL_RULE_SCRIPT_RESULT, note->place, "the game hangs when the result of `%s` %s\n%s",
        j->hook->name, has_equals ? "starts with `=`" : "holds a comma",
        has_equals ? "delete the `=`: a plain number sets the value" : "return only one order");
    dcl_finding_raise_impact(finding, DCL_IMPACT_STOPS);
    dcl_location sign =
        dcl_judging_place(j, (dcl_span){note->part.start + 1, note->part.start + 2});
    if (has_equals && dcl_location_text(sign).bytes[0] == '=')
        dcl_offer(j->check, finding, DCL_UNSAFE, "delete the `=`", sign, DCL_TEXT(""));
}

static void judge_save_bonus(dcl_judging *j)
{
    if (dcl_script_check_spend(j->check, j->script->record->field_count * (size_t)COST_OF_A_LINE) &&
        (spell_has(j, DCL_USE_SAVE_RESULT, "negates") ||
         spell_has(j, DCL_USE_SAVE_RESULT, "half damage")))
        dcl_judging_report(
            j, DCL_RULE_SCRIPT_RESULT,
            dcl_field_key_location(j->check->database, j->script->source.field).span,
            "the game adds this script's result to the roll only with `save result = use "
            "THAC0`, so here it changes nothing\nchange the target's save with `$SkillAdj` "
            "instead");
}

void dcl_judge_result(dcl_judging *j, const dcl_note *note)
{
    if (note->type == DCL_NOTE_IGNORED)
        judge_ignored(j, note);
    else if (note->type == DCL_NOTE_WORD)
        report_word(j, note);
    else if (note->type == DCL_NOTE_HANGS)
        report_hang(j, note);
    else
        judge_save_bonus(j);
}
