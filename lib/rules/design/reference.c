/* Looks up every name that a record refers to. */
#include "rules/design/design.h"

#include "rules/dropped.h"
#include "rules/lines/lines.h"
#include "rules/report.h"

static bool is_ability_in_dice(const dcl_reference *reference)
{
    return reference->kind == DCL_KIND_ABILITY && dcl_reference_is_in_dice(reference);
}

/* A special ability need not be defined, so its quotes are left to dcl_check_quotes(). */
static bool report_cause(dcl_check *check, const dcl_reference *reference, uint32_t *examined_field)
{
    /* Once for each line, since this reads all of it. */
    if (reference->field == *examined_field)
        return false;
    *examined_field = reference->field;
    const dcl_field *field = dcl_reference_field(check->database, reference);
    return reference->kind == DCL_KIND_SPECIAL_ABILITY
               ? dcl_is_mispunctuated(check, field)
               : dcl_blame_punctuation(check, dcl_rule_for_missing(reference->kind), field);
}

/* Returns whether the rest of the line is still worth looking at. */
static bool check_reference(dcl_check *check, const dcl_reference *reference, bool is_scaffolding,
                            uint32_t *examined_field)
{
    const dcl_database *database = check->database;
    const dcl_field *field = dcl_reference_field(database, reference);
    if (dcl_field_is_broken(field) ||
        (dcl_field_key(database, field)->flags & DCL_KEY_CLASS_RULE) ||
        (is_scaffolding && !dcl_reference_is_checked(database, reference)))
        return true;

    dcl_text name = dcl_reference_name(check->scratch, database, reference);
    dcl_presence presence = dcl_design_resolve(check->design, database, reference, name);
    if (presence == DCL_MISSING && report_cause(check, reference, examined_field))
        return false;
    if (presence == DCL_UNKNOWN) {
        dcl_skip(check, dcl_rule_for_missing(reference->kind), reference->kind);
        check->is_out_of_reach[reference->kind] = true;
    } else if (is_ability_in_dice(reference) && presence == DCL_MISSING) {
        dcl_report_word_in_dice(check, reference, name, is_scaffolding);
        return false;
    } else if (is_ability_in_dice(reference) && field->fault == DCL_FAULT_NONE) {
        dcl_report(
            check, DCL_RULE_DICE_MISREAD, dcl_reference_location(database, reference),
            "the editor accepts `%s` in dice, but the game always counts it as 0\ntake it out; "
            "only a script can use an ability's score",
            dcl_show(check, name));
    } else if (presence == DCL_MISSING && reference->kind == DCL_KIND_SPECIAL_ABILITY) {
        dcl_check_undefined_special_ability(check, reference, name);
    } else if (presence == DCL_MISSING) {
        if (dcl_report_unquoted_hyphen(check, reference))
            return false;
        dcl_report_missing(check, reference, name);
    } else if (!is_scaffolding && !is_ability_in_dice(reference)) {
        dcl_check_survives_import(check, reference->kind, name,
                                  dcl_reference_location(database, reference));
    }
    return true;
}

/* Nearly every reference is a plain name that the text holds, or that cannot be looked up. */
static bool needs_no_more(dcl_check *check, const dcl_reference *reference)
{
    static const dcl_table no_names;
    dcl_kind kind = reference->kind;
    if (dcl_reference_is_in_dice(reference))
        return false;
    if (check->is_out_of_reach[kind])
        return true;
    if (!check->stored[kind]) {
        const dcl_database *names = dcl_design_names(check->design, kind);
        check->stored[kind] = names ? &names->stored : &no_names;
    }
    return dcl_table_has(check->stored[kind], dcl_reference_text(check->database, reference));
}

void dcl_check_references(dcl_check *check, const dcl_file_record *record)
{
    bool is_scaffolding = dcl_file_record_is_scaffolding(record);
    uint32_t finished_field = DCL_NONE, examined_field = DCL_NONE;
    for (uint32_t i = 0; i < record->reference_count; i++) {
        const dcl_reference *reference =
            &check->database->references.items[record->first_reference + i];
        if (reference->kind == DCL_KIND_SPECIAL_ABILITY && check->database->kind == DCL_KIND_ITEM &&
            !is_scaffolding)
            dcl_check_special_ability_value(check, reference);
        if (!needs_no_more(check, reference) && reference->field != finished_field &&
            !check_reference(check, reference, is_scaffolding, &examined_field))
            finished_field = reference->field;
    }
}
