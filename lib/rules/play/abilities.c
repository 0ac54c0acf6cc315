/* Limits on ability scores that work against each other. */
#include "rules/play/play.h"

static const char *ability_name(size_t index)
{
    return dcl_standard_abilities[index];
}

static void report_backwards(dcl_check *check, const dcl_profile *profile, size_t ability,
                             const dcl_stored_value *line)
{
    dcl_scores limits = profile->limits[ability];
    /* `19/18` and `9/1` are as likely to have gained or lost a digit. */
    bool is_swapped = limits.min >= DCL_USUAL_MAX && limits.max >= DCL_USUAL_MIN &&
                      limits.max < DCL_USUAL_MAX &&
                      !dcl_text_has(dcl_field_value(line->field), '(');
    const char *swapped =
        dcl_phrase(check, "%s %d/%d", ability_name(ability), (int)limits.max, (int)limits.min);
    const char *cure = is_swapped ? dcl_phrase(check, "write `%s`", swapped)
                                  : "write the lowest score first, then the highest";
    dcl_location place = dcl_field_location(check->database, line->field);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_ABILITY_CONFLICT, place,
        "the lowest score, %d, is above the highest, so every new `" DCL_OWN_NAME "` gets %s %d, "
        "whatever the player rolls\n%s",
        (int)limits.min, ability_name(ability), (int)limits.max, cure);
    if (is_swapped)
        dcl_offer_text(check, finding, place, swapped);
}

void dcl_check_requirements(dcl_play_check *play, const dcl_profile *profile)
{
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++) {
        const dcl_stored_value *line =
            dcl_scores_are_empty(profile->limits[i]) ? profile->requirements[i] : NULL;
        if (line && dcl_play_claim(play, DCL_RULE_ABILITY_CONFLICT, profile->database, line->field))
            report_backwards(play->check, profile, i, line);
    }
}

static void relate_requirement(dcl_finding *finding, const dcl_profile *profile, size_t ability,
                               const char *label)
{
    const dcl_stored_value *line = profile->requirements[ability];
    if (line)
        dcl_relate(finding, dcl_field_location(profile->database, line->field), label);
}

/* The first of a class's lines that leaves no score, and what the lines above it leave. */
static const dcl_named_line *emptying_line(const dcl_roster *roster, const dcl_class *class,
                                           size_t ability, dcl_scores *above)
{
    *above = (dcl_scores){INT32_MIN, INT32_MAX};
    for (const dcl_named_line *line = class->baseclasses.items;; line++) {
        dcl_scores left = dcl_scores_shared(
            *above, dcl_roster_baseclass(roster, line->name)->profile.limits[ability]);
        if (dcl_scores_are_empty(left))
            return line;
        *above = left;
    }
}

void dcl_check_class_abilities(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix)
{
    dcl_check *check = play->check;
    const dcl_named_line *reported[DCL_ABILITY_COUNT] = {0};
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++) {
        if (!dcl_scores_are_empty(mix->limits[i]) || !mix->is_whole ||
            !dcl_mix_has_sound_limits(mix, i))
            continue;
        dcl_scores above;
        const dcl_named_line *line = reported[i] = emptying_line(play->roster, class, i, &above);
        size_t first = 0;
        while (reported[first] != line)
            first++;
        if (first < i)
            continue;
        const dcl_profile *profile = &dcl_roster_baseclass(play->roster, line->name)->profile;
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_ABILITY_CONFLICT,
            dcl_field_place(check->database, line->field, line->name),
            "`%s` needs %s %d to %d, but the lines above leave only %d to %d, so every new "
            "`" DCL_OWN_NAME "` "
            "gets %d, whatever the player rolls\nwiden the `AbilityRequirement` of one of the "
            "baseclasses, or combine others",
            dcl_show(check, line->name), ability_name(i), (int)profile->limits[i].min,
            (int)profile->limits[i].max, (int)above.min, (int)above.max, (int)mix->limits[i].max);
        relate_requirement(finding, profile, i, "its limits");
    }
}

/* For one baseclass: the abilities, and the first pair that shows it. */
struct dcl_cut_scores {
    uint32_t abilities;
    size_t ability;
    const dcl_play_race *race;
    const dcl_play_class *class;
};

dcl_cut_scores *dcl_cut_scores_new(dcl_play_check *play)
{
    return DCL_NEW(play->check->work, dcl_cut_scores, play->roster->baseclasses.count);
}

/* Returns whether any of the pair's baseclasses has no requirement. */
static bool note_cut_score(dcl_cut_scores *cut, const dcl_offered_pair *pair, size_t ability)
{
    const dcl_mix *mix = pair->class->mix;
    bool is_cut = false;
    for (uint32_t i = 0; i < mix->count; i++) {
        const dcl_profile *profile = &mix->baseclasses[i]->profile;
        if (profile->requirements[ability])
            continue;
        dcl_cut_scores *own = &cut[profile->index];
        if (!own->race)
            *own = (dcl_cut_scores){0, ability, pair->race, pair->class};
        own->abilities |= 1U << ability;
        is_cut = true;
    }
    return is_cut;
}

static void report_no_overlap(dcl_check *check, const dcl_offered_pair *pair, size_t ability)
{
    const dcl_profile *race = &pair->race->profile;
    dcl_scores own = race->limits[ability], needed = pair->class->mix->limits[ability];
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_ABILITY_CONFLICT, dcl_field_location(check->database, pair->offering.field),
        "the race allows %s %d to %d and the class %d to %d, so every new %s gets %d, which "
        "breaks the race's limit\nwiden one `AbilityRequirement`, or do not offer the race this "
        "class",
        ability_name(ability), (int)own.min, (int)own.max, (int)needed.min, (int)needed.max,
        dcl_pair_name(check, pair->race, pair->class), (int)dcl_scores_limit(needed, own.max));
    relate_requirement(finding, race, ability, "the race's limits");
}

void dcl_check_pair_abilities(dcl_play_check *play, dcl_cut_scores *cut,
                              const dcl_offered_pair *pair)
{
    const dcl_profile *race = &pair->race->profile;
    const dcl_mix *mix = pair->class->mix;
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++) {
        bool is_high = race->limits[i].max > DCL_USUAL_MAX;
        bool is_apart = dcl_scores_are_empty(dcl_scores_shared(race->limits[i], mix->limits[i]));
        if ((!is_high && !is_apart) || !dcl_pair_has_sound_limits(pair, i))
            continue;
        if (is_high && note_cut_score(cut, pair, i))
            continue;
        if (is_apart && dcl_play_claim(play, DCL_RULE_ABILITY_CONFLICT, pair->offering.database,
                                       pair->offering.field))
            report_no_overlap(play->check, pair, i);
    }
}

void dcl_report_cut_scores(dcl_play_check *play, const dcl_cut_scores *cut)
{
    dcl_check *check = play->check;
    DCL_EACH_PRESENT (const dcl_play_baseclass, baseclass, play->roster->baseclasses) {
        const dcl_profile *profile = &baseclass->profile;
        const dcl_cut_scores *own = &cut[profile->index];
        if (!own->race || !dcl_play_claim_name(play, DCL_RULE_ABILITY_CONFLICT, profile))
            continue;
        const char *ability = ability_name(own->ability);
        int highest = (int)own->race->profile.limits[own->ability].max;
        bool is_one = own->abilities == 1U << own->ability;
        dcl_report(check, DCL_RULE_ABILITY_CONFLICT, dcl_profile_place(profile),
                   "`%s` has no `AbilityRequirement` for %s, which then stops at 18: no new %s can "
                   "have the %s %d that the race allows\nadd %s`AbilityRequirement = %s 3/%d`, or "
                   "write `3/18` if you mean that limit",
                   DCL_OWN_NAME,
                   dcl_list_set(check->scratch, own->abilities, ability_name, "", " or "),
                   dcl_pair_name(check, own->race, own->class), ability, highest,
                   is_one ? "" : "a line for each, such as ", ability, highest);
        dcl_arena_reset(check->scratch);
    }
}
