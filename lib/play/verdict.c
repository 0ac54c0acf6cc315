#include "play/verdict.h"

#include "play/cap.h"

static dcl_location name_of(const dcl_profile *profile)
{
    return dcl_file_record_name_location(profile->database, profile->record);
}

static void rule_out(dcl_pairing *pairing, dcl_reason verdict, dcl_location place)
{
    pairing->playable = false;
    pairing->verdict = verdict;
    pairing->verdict_location = place;
}

static bool lacks_baseclass(const dcl_mix *mix)
{
    for (uint32_t i = 0; i < mix->count; i++)
        if (!mix->baseclasses[i])
            return true;
    return mix->count == 0;
}

static dcl_location cause_of(const dcl_cap *cap, const dcl_play_race *race)
{
    if (!cap->base)
        return name_of(&race->profile);
    return cap->base->numbers[0] < 1
               ? dcl_field_location(cap->base_owner->database, cap->base->field)
               : dcl_field_location(cap->lowest_owner->database, cap->lowest->field);
}

static void judge_caps(dcl_pairing *pairing, const dcl_play_race *race, const dcl_mix *mix)
{
    for (uint32_t i = 0; pairing->playable && i < mix->count && i < DCL_MOST_MIXED; i++) {
        dcl_cap cap = dcl_level_cap(race, mix, mix->baseclasses[i], pairing->abilities,
                                    DCL_WITH_WORST_SCORES);
        if (cap.level == 0)
            rule_out(pairing, DCL_BROKEN_CAP, cause_of(&cap, race));
    }
}

static void judge_offer(dcl_pairing *pairing, const dcl_play_race *race, const dcl_mix *mix,
                        dcl_location class_name)
{
    if (lacks_baseclass(mix))
        rule_out(pairing, DCL_NO_BASECLASS, class_name);
    else if (mix->alignments == 0)
        rule_out(pairing, DCL_NO_ALIGNMENT, class_name);
    else
        judge_caps(pairing, race, mix);
}

dcl_pairing dcl_pairing_of(const dcl_roster *roster, const dcl_play_race *race,
                           const dcl_play_class *class)
{
    const dcl_mix *mix = class->mix;
    dcl_offering offering = dcl_offering_of(roster, race, class);
    dcl_pairing pairing = {.reason = offering.reason, .verdict = offering.reason};
    pairing.playable = pairing.offered = dcl_reason_offers(offering.reason);
    if (offering.field)
        pairing.location = dcl_field_location(offering.database, offering.field);
    pairing.verdict_location = pairing.location;
    dcl_effective_scores(race, mix, pairing.abilities);

    dcl_location class_name = dcl_file_record_name_location(roster->class_text, class->record);
    if (offering.reason == DCL_NOT_LISTED)
        pairing.verdict_location = name_of(&race->profile);
    else if (offering.reason == DCL_NOT_ALLOWED)
        pairing.verdict_location = name_of(&mix->baseclasses[0]->profile);
    else if (offering.reason == DCL_NO_BASECLASS)
        pairing.verdict_location = class_name;
    else if (pairing.offered && roster->baseclass_text)
        judge_offer(&pairing, race, mix, class_name);
    return pairing;
}
