/* Names in dice that the editor has given a second prefix, as in `Race_Race_Elf`. */
#include "rules/design/design.h"

#include "binary/loading.h"
#include "rules/report.h"

bool dcl_report_doubled_prefix(dcl_check *check, dcl_rule_id rule, const dcl_reference *reference,
                               dcl_text name)
{
    const dcl_database *database = check->database;
    if (!dcl_reference_is_in_dice(reference) || reference->kind == DCL_KIND_ABILITY)
        return false;
    dcl_text meant = dcl_dice_name_before_growth(check->scratch, name);
    if (meant.length == name.length ||
        dcl_design_look_up(check->design, reference->kind, meant) != DCL_FOUND)
        return false;

    const char *prefix = reference->kind == DCL_KIND_RACE ? "Race_" : "Class_";
    const char *before = dcl_phrase(check, "%s%s", prefix, dcl_show(check, meant));
    dcl_finding *finding = dcl_report(
        check, rule, dcl_reference_location(database, reference),
        "reopening the design has turned `%s` into `%s%s`, which names no %s and always counts as "
        "0\nwrite `%s`, and import the text again whenever you reopen the design in the editor",
        before, prefix, dcl_show(check, name), dcl_kind_noun(reference->kind), before);
    if (!dcl_reference_obstacle(database, reference, meant)) {
        dcl_edit edit = dcl_reference_respell(check->scratch, database, reference, meant);
        dcl_offer_edits(check, finding, DCL_UNSAFE, dcl_phrase(check, "write `%s`", before), &edit,
                        1);
    }
    return true;
}
