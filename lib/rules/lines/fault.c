#include "rules/lines/fault.h"

#include "rules/lines/dice_fault.h"
#include "rules/lines/entry_fault.h"
#include "rules/lines/line_fault.h"
#include "rules/lines/value_fault.h"

void dcl_check_fault(dcl_check *check, const dcl_fault *fault, const dcl_file_record *record)
{
    const dcl_field *field = &check->database->fields.items[fault->field];
    /* A template is full of blanks that wait to be filled in. */
    if (field->fault == DCL_FAULT_BLANK && !field->rejected &&
        dcl_file_record_is_scaffolding(record))
        return;
    if (field->fault == DCL_FAULT_CUT_SCRIPT ||
        (dcl_field_is_inert(field) && check->database->kind == DCL_KIND_SPECIAL_ABILITY))
        dcl_check_entry_fault(check, field);
    else if (dcl_field_is_inert(field))
        dcl_check_line_fault(check, field);
    else if (field->fault == DCL_FAULT_BAD_DICE || field->fault == DCL_FAULT_DICE_TOO_DEEP ||
             field->fault >= DCL_FAULT_FIRST_DICE)
        dcl_check_dice_fault(check, fault);
    else
        dcl_check_value_fault(check, fault);
}
