/* `Special Ability` lines. Any name and value are legal, so only clear slips are reported. */
#include "rules/design/design.h"

#include "base/words.h"
#include "model/parts.h"
#include "rules/report.h"

static bool is_joint(char c)
{
    return dcl_is_blank(c) || c == '=' || c == ':' || c == ';';
}

/* The longest defined name that opens `name` and has something other than a comma after it. */
static dcl_text defined_opening(dcl_check *check, dcl_text name)
{
    enum { LONGEST = 64 };
    for (size_t end = name.length < LONGEST ? name.length : LONGEST; end-- > 1;) {
        dcl_text opening = dcl_text_slice(name, 0, end);
        if (is_joint(name.bytes[end]) &&
            dcl_design_look_up(check->design, DCL_KIND_SPECIAL_ABILITY, opening) == DCL_FOUND)
            return opening;
    }
    return DCL_TEXT("");
}

static void check_joined_value(dcl_check *check, const dcl_reference *reference, dcl_text name,
                               dcl_text defined)
{
    const dcl_field *field = dcl_reference_field(check->database, reference);
    size_t end = defined.length;
    while (is_joint(dcl_text_at(name, end)))
        end++;
    dcl_text joint = dcl_text_slice(name, defined.length, end), sign = dcl_text_trim(joint);
    /* A made-up name may have a space too, and then its value follows a comma. */
    if (sign.length == 0 &&
        (name.length < field->length || dcl_is_explanation(dcl_text_from(name, end))))
        return;

    dcl_location place = dcl_field_place(check->database, field, joint);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_VALUE_MISREAD, place,
        "%s joins `%s` to its value, so the editor takes it all as one name, and no script runs "
        "for it\nwrite a comma there, with no space",
        sign.length ? dcl_phrase(check, "`%s`", dcl_show(check, sign)) : "a space",
        dcl_show(check, defined));
    dcl_offer(check, finding, DCL_UNSAFE, "write a comma", place, DCL_TEXT(","));
}

/* Made-up names are legal, so only a single slip of the pen is suspect. */
void dcl_check_undefined_special_ability(dcl_check *check, const dcl_reference *reference,
                                         dcl_text name)
{
    if (dcl_table_has(&check->made_up_abilities, name))
        return;
    size_t no_scan = 0;
    dcl_hint hint = dcl_design_hint(check->design, DCL_KIND_SPECIAL_ABILITY, name, &no_scan);
    if (!dcl_hint_is_one_slip(hint)) {
        dcl_text defined = defined_opening(check, name);
        if (defined.length > 0)
            check_joined_value(check, reference, name, defined);
        else
            dcl_table_add(check->work, &check->made_up_abilities, dcl_arena_copy(check->work, name),
                          0);
        return;
    }
    dcl_advice advice = dcl_advise(check, reference, name, hint);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_UNKNOWN_SPECIAL_ABILITY, dcl_reference_location(check->database, reference),
        "no special ability `%s` is defined, so no script runs for it\n%s", dcl_show(check, name),
        advice.words);
    dcl_offer_advice(check, finding, reference, &advice);
}

dcl_kind dcl_kind_behind_space(dcl_check *check, const dcl_field *field)
{
    static const dcl_kind kinds[] = {DCL_KIND_SPELL, DCL_KIND_ITEM};
    dcl_text value = dcl_field_parts(check->database, field).terms[1];
    if (check->database->kind != DCL_KIND_ITEM || !dcl_is_blank(dcl_text_at(value, 0)) ||
        dcl_field_is_broken(field))
        return DCL_KIND_NONE;
    for (size_t i = 0; i < DCL_COUNT(kinds); i++)
        if (dcl_design_look_up(check->design, kinds[i], dcl_text_trim_start(value)) == DCL_FOUND &&
            dcl_design_look_up(check->design, kinds[i], value) != DCL_FOUND)
            return kinds[i];
    return DCL_KIND_NONE;
}

void dcl_check_special_ability_value(dcl_check *check, const dcl_reference *reference)
{
    const dcl_field *field = dcl_reference_field(check->database, reference);
    dcl_kind kind = dcl_kind_behind_space(check, field);
    if (!kind)
        return;
    dcl_text value = dcl_field_parts(check->database, field).terms[1];
    dcl_text name = dcl_text_trim_start(value);
    dcl_location space = dcl_field_place(check->database, field,
                                         dcl_text_slice(value, 0, value.length - name.length));
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_VALUE_MISREAD, space,
                   "the space after the comma is kept, so the value is not the " DCL_DETAIL(
                       "%s `%s`") "\ndelete the space",
                   dcl_kind_noun(kind), dcl_show(check, name));
    dcl_offer(check, finding, DCL_UNSAFE, "delete the space", space, DCL_TEXT(""));
}
