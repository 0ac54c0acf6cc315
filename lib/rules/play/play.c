/* The rules of the group "In play". */
#include "rules/play/play.h"

#include "play/skills.h"

dcl_play_check *dcl_play_check_of(dcl_check *check)
{
    if (!check->play && dcl_is_group_on(check, DCL_GROUP_PLAY)) {
        check->play = DCL_NEW(check->work, dcl_play_check, 1);
        *check->play = (dcl_play_check){.check = check,
                                        .roster = dcl_roster_new(check->work, check->design),
                                        .armoury = {.arena = check->work, .design = check->design}};
    }
    return check->play;
}

/* NULL if there is nothing to do for the database that is being checked. */
static dcl_play_check *play_of(dcl_check *check)
{
    const dcl_roster *roster = dcl_play_check_of(check) ? check->play->roster : NULL;
    const dcl_database *database = check->database;
    bool is_in_roster =
        roster && (database == roster->class_text || database == roster->race_text ||
                   database == roster->baseclass_text);
    return is_in_roster ? check->play : NULL;
}

void dcl_check_class_in_play(dcl_check *check, const dcl_class *class)
{
    dcl_play_check *play = class->record->fate == DCL_FATE_STORED ? play_of(check) : NULL;
    if (!play)
        return;
    const dcl_play_class *added = dcl_roster_add_class(play->roster, class);
    if (added->hidden_by || class->record->is_merged)
        return;
    if (!added->mix->is_whole && added->mix->is_sure) {
        dcl_play_skip(play, DCL_RULE_NO_ALIGNMENT, DCL_KIND_BASECLASS);
        dcl_play_skip(play, DCL_RULE_ABILITY_CONFLICT, DCL_KIND_BASECLASS);
    }
    dcl_check_alignments(play, class, added->mix);
    dcl_check_class_abilities(play, class, added->mix);
    dcl_check_offered(play, added);
    dcl_check_likely_bonuses(check, class);
    dcl_check_equipment(play, class, added->mix);
}

typedef struct {
    dcl_play_check *play;
    dcl_cut_scores *cut;
    dcl_needy_lines *needy;
    dcl_cap_memo *caps;
} pair_check;

static void check_pair(void *context, const dcl_offered_pair *pair)
{
    const pair_check *with = context;
    const dcl_mix *mix = pair->class->mix;
    if (!mix->is_whole || mix->count > DCL_MOST_MIXED || pair->race->profile.record->is_merged)
        return;
    dcl_check_pair_abilities(with->play, with->cut, pair);
    if (pair->is_new) {
        dcl_check_caps(with->play, with->caps, pair);
        dcl_check_skill_bases(with->play, with->needy, pair);
        dcl_check_prime_scores(with->play, pair);
    }
    dcl_arena_reset(with->play->check->scratch);
}

static void check_pairs(dcl_play_check *play)
{
    static const dcl_rule_id rules[] = {DCL_RULE_ABILITY_CONFLICT, DCL_RULE_LEVEL_CAP_BROKEN,
                                        DCL_RULE_SKILL_NO_BASE, DCL_RULE_CANNOT_CAST};
    for (size_t i = 0; i < DCL_COUNT(rules); i++)
        for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_RACE; kind++)
            if (!dcl_design_trusted(play->check->design, kind))
                dcl_play_skip(play, rules[i], kind);

    pair_check with = {play, dcl_cut_scores_new(play), dcl_needy_lines_new(play),
                       DCL_NEW(play->check->work, dcl_cap_memo, play->roster->baseclasses.count)};
    dcl_roster_visit_pairs(play->roster, check_pair, &with);
    dcl_report_cut_scores(play, with.cut);
}

static void check_baseclasses(dcl_play_check *play)
{
    dcl_roster_find_tops(play->roster);
    DCL_EACH_PRESENT (const dcl_play_baseclass, baseclass, play->roster->baseclasses) {
        dcl_check_skill_names(play, &baseclass->profile);
        dcl_check_baseclass_sources(play, baseclass);
        if (dcl_play_uses(play, baseclass)) {
            dcl_check_requirements(play, &baseclass->profile);
            dcl_check_levels(play, baseclass);
            dcl_check_likely_levels(play, baseclass);
            dcl_check_likely_skills(play, &baseclass->profile);
            dcl_check_spell_rows(play, baseclass);
            dcl_check_casting(play, baseclass);
        }
        dcl_arena_reset(play->check->scratch);
    }
}

static void check_races(dcl_play_check *play)
{
    DCL_EACH_PRESENT (const dcl_play_race, race, play->roster->races) {
        dcl_check_skill_names(play, &race->profile);
        dcl_check_race_sources(play, race);
        if (!race->hidden_by) {
            dcl_check_requirements(play, &race->profile);
            dcl_check_likely_skills(play, &race->profile);
        }
        dcl_arena_reset(play->check->scratch);
    }
}

void dcl_check_in_play(dcl_check *check)
{
    dcl_kind kind = check->database->kind;
    dcl_play_check *play =
        kind == DCL_KIND_BASECLASS || kind == DCL_KIND_RACE ? play_of(check) : NULL;
    if (!play)
        return;
    memset((void *)play->claims, 0, sizeof play->claims);
    dcl_roster_add_all_classes(play->roster);
    dcl_roster_index_skills(play->roster);
    if (kind == DCL_KIND_BASECLASS)
        check_baseclasses(play);
    else
        check_races(play);
    check_pairs(play);
}
