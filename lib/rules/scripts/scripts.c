/*
 * The rules of the group "Scripts". Each script is parsed once. What it shows by itself is reported
 * then, and the rest is judged later from the summaries of all scripts.
 */
#include "rules/scripts/scripts.h"

#include "rules/scripts/syntax/syntax.h"

static bool review(void *context, const dcl_file_record *record, const dcl_tree *tree)
{
    dcl_script_reading reading = {context, record, tree, tree->script, tree->parse};
    size_t attempts = reading.check->attempts;
    if (record &&
        (dcl_check_cut(&reading) || dcl_file_record_is_scaffolding(record) ||
         dcl_field_is_broken(tree->script->source.field) || dcl_check_wrapper_name(&reading)))
        return reading.check->attempts > attempts;
    if (tree->parse->stop.reason != DCL_STOP_NONE) {
        dcl_report_stop(&reading);
        return true;
    }
    dcl_check_quirks(&reading);
    dcl_check_values(&reading);
    return reading.check->attempts > attempts;
}

/* DCL_KIND_NONE stands for the events. */
static void read_scripts(dcl_check *check, dcl_kind kind)
{
    dcl_script_check *scripts = check->scripts;
    dcl_script_reader reader = {scripts->lexicon, check->scratch, review, check};
    check->database = kind ? dcl_design_database(check->design, kind) : NULL;
    if (kind == DCL_KIND_NONE) {
        scripts->summaries[kind] = dcl_design_event_scripts(check->design, check->work, &reader);
    } else if (check->database && check->database->is_legible) {
        reader.review = dcl_design_reports_on(check->design, kind) ? review : NULL;
        scripts->summaries[kind] = dcl_database_scripts(check->database, &reader);
    }
}

static void read_all_scripts(dcl_check *check)
{
    dcl_script_check *scripts = dcl_script_check_of(check);
    if (scripts->summaries[DCL_KIND_NONE])
        return;
    const dcl_database *current = check->database;
    scripts->trials = dcl_arena_new(dcl_arena_heap(check->work));
    for (dcl_kind kind = DCL_KIND_NONE; kind <= DCL_KIND_SPECIAL_ABILITY; kind++)
        if (kind == DCL_KIND_NONE || dcl_kind_has_scripts(kind))
            read_scripts(check, kind);
    dcl_arena_free(scripts->trials);
    check->database = current;
    dcl_survey_families(check);
}

bool dcl_is_held_by_a_script(dcl_check *check, dcl_text text)
{
    read_all_scripts(check);
    return dcl_is_used_as(check, text, DCL_TEXT_HELD);
}

static void judge_note(dcl_judging *j, const dcl_note *note)
{
    switch ((dcl_note_type)note->type) {
    case DCL_NOTE_NAME:
    case DCL_NOTE_NEVER_ONE:
        break;
    case DCL_NOTE_LOOKUP:
        dcl_judge_lookup(j, note);
        break;
    case DCL_NOTE_VALUE:
        dcl_judge_value(j, note);
        break;
    case DCL_NOTE_TRUTH:
        dcl_judge_truth(j, note);
        break;
    case DCL_NOTE_SKILL_DROPPED:
    case DCL_NOTE_SKILL_TYPE:
        dcl_judge_skill_call(j, note);
        break;
    case DCL_NOTE_CONTEXT:
    case DCL_NOTE_NOT_GIVEN:
    case DCL_NOTE_NOT_READ:
        if (j->hook)
            dcl_judge_context(j, note);
        break;
    default:
        if (j->hook)
            dcl_judge_result(j, note);
    }
}

static void judge_script(dcl_check *check, const dcl_script_summary *summary,
                         const dcl_script_outline *script)
{
    if (!script->compiles || (script->record && (dcl_file_record_is_scaffolding(script->record) ||
                                                 dcl_field_is_broken(script->source.field))))
        return;
    bool may_be_called =
        script->name.length > 0 && dcl_is_used_as(check, script->name, DCL_TEXT_HELD);
    dcl_judging j = {check, summary, script, .hook = may_be_called ? NULL : script->hook};
    /* These come first, as the others give way to a finding of their rule on their line. */
    DCL_EACH_NOTE (note, summary, script) {
        if (note->type == DCL_NOTE_NAME)
            dcl_judge_name(&j, note);
        else if (note->type == DCL_NOTE_NEVER_ONE)
            dcl_judge_never_one(&j, note);
    }
    if (!script->works)
        return;
    DCL_EACH_NOTE (note, summary, script)
        if (!note->is_repeat)
            judge_note(&j, note);
    if (j.hook)
        dcl_judge_owner(&j);
}

static bool is_any_rule_on(const dcl_check *check)
{
    return dcl_is_group_on(check, DCL_GROUP_SCRIPTS) || dcl_is_on(check, DCL_RULE_CUT_SCRIPT) ||
           dcl_is_on(check, DCL_RULE_DROPPED_BY_IMPORT);
}

void dcl_check_scripts(dcl_check *check)
{
    dcl_kind kind = check->database ? check->database->kind : DCL_KIND_NONE;
    if ((check->database && !dcl_kind_has_scripts(kind)) || !is_any_rule_on(check))
        return;
    read_all_scripts(check);
    const dcl_script_summary *summary = check->scripts->summaries[kind];
    for (uint32_t i = 0; i < summary->scripts.count; i++) {
        judge_script(check, summary, &summary->scripts.items[i]);
        dcl_arena_reset(check->scratch);
    }
    if (kind == DCL_KIND_SPECIAL_ABILITY)
        dcl_check_hooks(check);
}
