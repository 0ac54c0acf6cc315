/* The rules of the group "Scripts". */
#include "rules/scripts/scripts.h"

#include "rules/scripts/syntax/syntax.h"
#include "syntax/line.h"

/* The effect that a script belongs to, if it is among the first few; or NULL. */
static const dcl_field *effect_of(const dcl_script_reading *reading)
{
    enum { MOST_FIELDS = 1000 };
    const dcl_database *database = reading->check->database;
    const dcl_script_source *source = &reading->script->source;
    if (source->is_inline)
        return source->field;
    dcl_text key = dcl_location_text(dcl_field_key_location(database, source->field));
    uint32_t number = dcl_line_cut_number(&key);
    const dcl_field *first = dcl_file_record_field(database, reading->record, 0);
    for (const dcl_field *field = first; field < source->field && field - first < MOST_FIELDS;
         field++)
        if (dcl_field_is_effect(database, field) && --number == 0)
            return field;
    return NULL;
}

static void check_script(dcl_check *check, const dcl_file_record *record, dcl_script_source source)
{
    dcl_script script = dcl_script_read(check->scratch, check->scripts->lexicon, source);
    dcl_script_reading reading = {check, record, &script,
                                  dcl_script_parse(check->scratch, &script)};
    dcl_script_name_list names = dcl_script_names(check->scratch, &script);
    dcl_survey_script(check, &script, &names);
    if (dcl_check_cut(&reading) || dcl_file_record_is_scaffolding(record) ||
        dcl_field_is_broken(source.field))
        return;
    const dcl_field *effect = source.role >= DCL_SCRIPT_ACTIVATE ? effect_of(&reading) : NULL;
    if (source.role != DCL_SCRIPT_HOOK && dcl_check_wrapper_name(&reading, effect))
        return;
    if (reading.parse->stop.reason != DCL_STOP_NONE) {
        dcl_report_stop(&reading);
        return;
    }
    dcl_check_script_names(&reading, &names);
    dcl_check_quirks(&reading);
    dcl_check_values(&reading);
    if (effect || source.role == DCL_SCRIPT_BEGIN)
        dcl_check_result(&reading);
}

static bool is_any_rule_on(const dcl_check *check)
{
    for (dcl_rule_id rule = DCL_RULE_SCRIPT_SYNTAX; rule <= DCL_RULE_SCRIPT_MISUSE; rule++)
        if (dcl_is_on(check, rule))
            return true;
    return dcl_is_on(check, DCL_RULE_CUT_SCRIPT);
}

void dcl_check_scripts(dcl_check *check)
{
    const dcl_database *database = check->database;
    if (!dcl_kind_has_scripts(database->kind) || !is_any_rule_on(check))
        return;
    dcl_script_check *scripts = dcl_script_check_of(check);
    scripts->trials = dcl_arena_new(dcl_arena_heap(check->work));
    DCL_EACH_RECORD (record, database) {
        DCL_EACH_FIELD (field, database, record) {
            if (!dcl_field_may_hold_scripts(database, field))
                continue;
            dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
            size_t count = dcl_field_scripts(database, field, sources);
            for (size_t i = 0; i < count; i++) {
                check_script(check, record, sources[i]);
                dcl_arena_reset(check->scratch);
            }
        }
    }
    dcl_arena_free(scripts->trials);
    dcl_survey_of(check)->has_read[database->kind] = true;
    dcl_check_deferred_tags(check);
    if (database->kind == DCL_KIND_SPECIAL_ABILITY)
        dcl_check_hooks(check);
}
