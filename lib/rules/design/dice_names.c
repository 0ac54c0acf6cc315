/* Words in dice that name nothing, or nothing that counts. */
#include "rules/design/design.h"

#include "model/dice.h"
#include "rules/report.h"

/* Any bare word in dice has to be an ability, but most such words were never meant as one. */
void dcl_report_word_in_dice(dcl_check *check, const dcl_reference *reference, dcl_text name,
                             bool is_scaffolding)
{
    const dcl_database *database = check->database;
    const dcl_field *field = dcl_reference_field(database, reference);
    dcl_text written = dcl_reference_text(database, reference);
    dcl_location place = dcl_reference_location(database, reference);
    dcl_presence presence = dcl_design_look_up(check->design, DCL_KIND_ABILITY, name);
    bool is_none = dcl_text_equal_any_case(name, DCL_TEXT("none"));
    bool is_ability_like =
        written.length == name.length && !is_none && !dcl_text_has(name, '_') &&
        (dcl_is_upper(name.bytes[0]) || dcl_near_word(name, dcl_standard_abilities));
    const char *prefix =
        dcl_design_look_up(check->design, DCL_KIND_RACE, name) == DCL_FOUND    ? "Race_"
        : dcl_design_look_up(check->design, DCL_KIND_CLASS, name) == DCL_FOUND ? "Class_"
                                                                               : NULL;
    if (presence != DCL_FOUND && prefix) {
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_BAD_VALUE, place,
                       "in dice, `%s` needs `%s` in front" DCL_REJECTED "write `%s%s`",
                       dcl_show(check, name), prefix, prefix, dcl_show(check, name));
        dcl_offer(check, finding, DCL_UNSAFE, dcl_phrase(check, "add `%s`", prefix),
                  dcl_location_start(place), dcl_text_of(prefix));
    } else if (presence == DCL_FOUND) {
        dcl_report(
            check, is_scaffolding ? DCL_RULE_BAD_VALUE : DCL_RULE_UNKNOWN_ABILITY, place,
            "a roll knows only the abilities above it, and `%s` is not one, so the editor rejects "
            "the line\ntake it out of the dice, where an ability counts as 0 anyway",
            dcl_show(check, name));
    } else if (presence == DCL_MISSING && is_ability_like && !is_scaffolding) {
        dcl_report_missing(check, reference, name);
    } else if (dcl_near_word(name, dcl_standard_abilities)) {
        dcl_report(check, DCL_RULE_BAD_VALUE, place,
                   "`%s` is not a name that dice know, so the editor rejects the line\nit would "
                   "accept `%s`, but an ability always counts as 0, so take it out",
                   dcl_show(check, written), dcl_near_word(name, dcl_standard_abilities));
    } else {
        bool is_whole = written.length == field->length;
        bool may_be_blank = is_whole && !(dcl_field_key(database, field)->flags & DCL_KEY_REQUIRED);
        dcl_report(check, DCL_RULE_BAD_VALUE, place,
                   "`%s` is not dice, a number or a name that dice know, so the editor rejects the "
                   "line\n%s",
                   dcl_show(check, written),
                   may_be_blank
                       ? "write dice such as `1d100`, or leave the value blank; a note needs a "
                         "line of its own that starts with `//`"
                       : "use numbers, dice such as `2d6`, `level`, `Male`, `Female`, `Race_Name` "
                         "or `Class_Name`, with quotes around a name that has a `-`");
    }
}

/* In `Race_Half-Orc` the hyphen is a minus, which makes two wrong names of one right one. */
bool dcl_report_unquoted_hyphen(dcl_check *check, const dcl_reference *reference)
{
    const dcl_database *database = check->database;
    dcl_text value = dcl_field_value(dcl_reference_field(database, reference));
    dcl_reference whole = *reference;
    for (unsigned parts = 1;
         parts < 4 && reference->form == DCL_FORM_DICE && dcl_text_at(value, whole.part.end) == '-';
         parts++) {
        do
            whole.part.end++;
        while (dcl_dice_is_in_name(dcl_text_at(value, whole.part.end)));
        dcl_text name = dcl_reference_text(database, &whole);
        if (dcl_design_look_up(check->design, whole.kind, name) != DCL_FOUND)
            continue;
        dcl_edit edit = dcl_reference_respell(check->scratch, database, &whole, name);
        const char *cure =
            dcl_phrase(check, "write `%s`, with the quotes", dcl_show(check, edit.replacement));
        dcl_finding *finding = dcl_report(check, DCL_RULE_BAD_VALUE, edit.location,
                                          "without quotes the `-` in `%s` is a minus sign, so the "
                                          "editor does not find the name\n%s",
                                          dcl_show(check, name), cure);
        dcl_offer_edits(check, finding, DCL_UNSAFE, cure, &edit, 1);
        return true;
    }
    return false;
}
