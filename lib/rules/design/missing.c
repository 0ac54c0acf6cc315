/* A name that its database lacks, and what that does to the game. */
#include "rules/design/design.h"

#include "rules/report.h"

static const dcl_rule_id rule_for[DCL_KIND_COUNT] = {
    [DCL_KIND_CLASS] = DCL_RULE_UNKNOWN_CLASS,
    [DCL_KIND_BASECLASS] = DCL_RULE_UNKNOWN_BASECLASS,
    [DCL_KIND_RACE] = DCL_RULE_UNKNOWN_RACE,
    [DCL_KIND_ABILITY] = DCL_RULE_UNKNOWN_ABILITY,
    [DCL_KIND_ITEM] = DCL_RULE_UNKNOWN_ITEM,
    [DCL_KIND_SPELL] = DCL_RULE_UNKNOWN_SPELL,
    [DCL_KIND_MONSTER] = DCL_RULE_UNKNOWN_MONSTER,
    [DCL_KIND_SPECIAL_ABILITY] = DCL_RULE_UNKNOWN_SPECIAL_ABILITY,
};

dcl_rule_id dcl_rule_for_missing(dcl_kind kind)
{
    return rule_for[kind];
}

static bool lacks_only_its_capital(dcl_text name, dcl_hint hint)
{
    return hint.type == DCL_HINT_CASE && dcl_is_lower(name.bytes[0]) &&
           dcl_text_equal(dcl_text_from(name, 1), dcl_text_from(hint.name, 1));
}

static const char *consequence(dcl_check *check, const dcl_reference *reference, dcl_text name,
                               dcl_hint hint)
{
    const dcl_database *database = check->database;
    if (dcl_reference_is_checked(database, reference))
        return "the editor rejects the line";
    if (dcl_reference_is_in_dice(reference))
        return "it always counts as 0 in these dice";
    switch (dcl_reference_field(database, reference)->use) {
    case DCL_USE_EQUIPMENT:
        return "new characters start without it";
    case DCL_USE_BASECLASS:
        if (lacks_only_its_capital(name, hint))
            return "loading the design shows a message box, and adds a second baseclass under this "
                   "name";
        return "characters get no levels or hit points from it, yet it takes a share of their "
               "experience";
    case DCL_USE_BONUS:
        return "this bonus never applies";
    case DCL_USE_ALLOWED_CLASS:
    case DCL_USE_ALLOWED_RACE:
        return "this line allows nothing";
    default:
        break;
    }
    if (database->kind == DCL_KIND_ITEM)
        return "this line lets nobody use the item";
    if (database->kind != DCL_KIND_MONSTER)
        return "this line does not work as written";
    return reference->kind == DCL_KIND_SPELL
               ? "the attack casts nothing"
               : dcl_phrase(check, "the monster is left without a real %s",
                            dcl_kind_noun(reference->kind));
}

void dcl_report_missing(dcl_check *check, const dcl_reference *reference, dcl_text name)
{
    const dcl_database *database = check->database;
    dcl_kind kind = reference->kind;
    if (dcl_report_doubled_prefix(check, rule_for[kind], reference, name))
        return;
    dcl_hint hint = dcl_design_hint(check->design, kind, name, &check->suggestion_budget);
    dcl_location place = dcl_reference_location(database, reference);

    dcl_advice advice = dcl_advise(check, reference, name, hint);

    /* Where another finding names the cause, this one is needed only for a rejected line. */
    bool is_explained = advice.blamed.is_reported || dcl_hint_is_explained(hint) ||
                        (!check->design->utf8 && dcl_text_find_utf8(name).bytes);
    if (is_explained && !dcl_reference_is_checked(database, reference))
        return;

    dcl_finding *finding = dcl_report(
        check, rule_for[kind], place, "there is no %s named `%s`, so %s\n%s", dcl_kind_noun(kind),
        dcl_show(check, name), consequence(check, reference, name, hint), advice.words);
    dcl_offer_advice(check, finding, reference, &advice);
}
