/* Level caps that can fall below 1. */
#include "rules/play/play.h"

#define STUCK "can neither train nor ready restricted items"

static void report_no_base(dcl_check *check, const dcl_offered_pair *pair,
                           const dcl_play_baseclass *baseclass, const dcl_cap *cap)
{
    const char *who = dcl_pair_name(check, pair->race, pair->class);
    const dcl_stored_value *line = cap->needs_base ? cap->needs_base : cap->lowest;
    const dcl_profile *owner = cap->needs_base ? cap->needs_base_owner : cap->lowest_owner;
    const char *outcome =
        !cap->needs_base ? dcl_phrase(check, "counts from 0, and a new %s " STUCK, who)
        : dcl_value_sign(line) == '='
            ? dcl_phrase(check, "is nonsense, and creating a new %s crashes the game", who)
            : dcl_phrase(check, "of a new %s is nonsense", who);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_LEVEL_CAP_BROKEN, dcl_profile_place(&pair->race->profile),
        "a `%c` line changes `MaxLevel$SYS$`, but neither this race nor `%s` has a `Skill` line "
        "for it, so the level cap %s\nadd `Skill = MaxLevel$SYS$,40` to the race",
        dcl_value_sign(line), dcl_profile_name(check, &baseclass->profile), outcome);
    if (cap->needs_base && dcl_value_sign(line) == '=')
        dcl_finding_raise_impact(finding, DCL_IMPACT_STOPS);
    dcl_relate(finding, dcl_field_location(owner->database, line->field), "changes the cap");
}

static void report_low_base(dcl_check *check, const dcl_offered_pair *pair, const dcl_cap *cap)
{
    dcl_report(check, DCL_RULE_LEVEL_CAP_BROKEN,
               dcl_field_location(check->database, cap->base->field),
               "a level cap of %d does not mean no limit: a new %s is below level 1, and " STUCK
               "\nwrite the highest level, or 40 for no limit",
               (int)cap->base->numbers[0], dcl_pair_name(check, pair->race, pair->class));
}

static void report_low_change(dcl_check *check, const dcl_offered_pair *pair,
                              const dcl_play_baseclass *baseclass, const dcl_cap *cap)
{
    const dcl_stored_value *line = cap->lowest;
    const char *when = line->field->use != DCL_USE_SKILL_BY_SCORE
                           ? ""
                           : dcl_phrase(check, " who rolls %s %d", dcl_show(check, line->source),
                                        (int)cap->lowest_score);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_LEVEL_CAP_BROKEN,
        dcl_field_number_place(check->database, line->field, (uint32_t)cap->lowest_score - 1),
        "this takes the level cap in `%s` from %d to below 1, so a new %s%s " STUCK
        "\nchange the number so that at least level 1 is left%s",
        cap->lowest_owner == &baseclass->profile ? DCL_OWN_NAME
                                                 : dcl_profile_name(check, &baseclass->profile),
        (int)cap->base->numbers[0], dcl_pair_name(check, pair->race, pair->class), when,
        dcl_value_sign(line) == '%' ? ": with `%`, 100 changes nothing" : "");
    dcl_relate(finding, dcl_field_location(cap->base_owner->database, cap->base->field),
               "the cap starts here");
}

void dcl_check_caps(dcl_play_check *play, dcl_cap_memo *memos, const dcl_offered_pair *pair)
{
    const dcl_rule_id rule = DCL_RULE_LEVEL_CAP_BROKEN;
    const dcl_mix *mix = pair->class->mix;
    for (uint32_t i = 0; i < mix->count && dcl_is_on(play->check, rule); i++) {
        const dcl_play_baseclass *baseclass = mix->baseclasses[i];
        const dcl_cap *cap = dcl_level_cap_again(&memos[baseclass->profile.index], pair->race, mix,
                                                 baseclass, pair->scores, DCL_WITH_WORST_SCORES);
        if (cap->level != 0 || cap->is_unreliable)
            continue;
        if (!cap->base) {
            if (dcl_play_claim_name(play, rule, &pair->race->profile))
                report_no_base(play->check, pair, baseclass, cap);
        } else if (cap->base->numbers[0] < 1) {
            if (dcl_play_claim(play, rule, cap->base_owner->database, cap->base->field))
                report_low_base(play->check, pair, cap);
        } else if (dcl_play_claim(play, rule, cap->lowest_owner->database, cap->lowest->field)) {
            report_low_change(play->check, pair, baseclass, cap);
        }
    }
}
