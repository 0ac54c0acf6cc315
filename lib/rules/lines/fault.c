/* Hands a line's fault to the rule that words it. */
#include "rules/lines/lines.h"

#include "base/near.h"
#include "play/unreliable.h"
#include "rules/report.h"

static dcl_rule_id rule_of(dcl_fault_code fault)
{
    return fault >= DCL_FAULT_FIRST_DICE       ? DCL_RULE_DICE_MISREAD
           : fault >= DCL_FAULT_LOST_BACKSLASH ? DCL_RULE_VALUE_MISREAD
           : fault >= DCL_FAULT_FIRST_MISREAD  ? DCL_RULE_NUMBER_MISREAD
                                               : DCL_RULE_BAD_VALUE;
}

/* A remark or an invisible character is a cause of its own, and dice too deep are never read. */
static bool report_cause(dcl_check *check, const dcl_field *field)
{
    if (field->fault < DCL_FAULT_BLANK || field->fault == DCL_FAULT_DICE_TOO_DEEP)
        return false;
    bool is_rejected = dcl_design_rejects(check->design, check->scratch, check->database, field);
    return dcl_report_punctuation(check, is_rejected ? DCL_RULE_BAD_VALUE : rule_of(field->fault),
                                  field);
}

static void report_fault(dcl_check *check, const dcl_fault *fault, const dcl_field *field)
{
    if (report_cause(check, field))
        return;
    if (dcl_field_is_inert(field) && check->database->kind == DCL_KIND_SPECIAL_ABILITY)
        dcl_check_entry_fault(check, field);
    else if (dcl_field_is_inert(field))
        dcl_check_line_fault(check, field);
    else if (field->fault == DCL_FAULT_BAD_DICE || field->fault == DCL_FAULT_DICE_TOO_DEEP ||
             field->fault >= DCL_FAULT_FIRST_DICE)
        dcl_check_dice_fault(check, fault);
    else
        dcl_check_value_fault(check, fault);
}

/* A rejected line counts as `yes`, so mending a `no` would leave an 8d8 ogre 8 hit points. */
static void warn_of_backward_key(dcl_check *check, const dcl_field *field)
{
    check->caveat.words =
        ", but this key works backwards: `yes` rolls a d8 for each hit die, as the game does now, "
        "and `no` makes `hit dice` the monster's hit points";
    check->caveat.forbids_fix =
        dcl_near_distance(dcl_field_intended_value(check->database, field), DCL_TEXT("yes")) > 0;
}

void dcl_check_fault(dcl_check *check, const dcl_fault *fault, const dcl_file_record *record)
{
    const dcl_field *field = &check->database->fields.items[fault->field];
    /* A template is full of blanks that wait to be filled in. */
    if (field->fault == DCL_FAULT_BLANK && !field->rejected &&
        dcl_file_record_is_scaffolding(record))
        return;
    if (field->line == record->last_line && record->fate == DCL_FATE_STORED &&
        dcl_swallowed_end(check->database, record).document)
        return;
    if (dcl_field_meant_use(check->database, field) == DCL_USE_ROLLS_HIT_DICE)
        warn_of_backward_key(check, field);
    report_fault(check, fault, field);
    memset(&check->caveat, 0, sizeof check->caveat);
}
