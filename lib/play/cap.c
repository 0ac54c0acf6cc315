#include "play/cap.h"

enum { LOWEST_SCORE = 3, RACE_GROUP = DCL_ABILITY_COUNT, LEVEL_GROUP, GROUP_COUNT };

/* Only the lowest change in each group counts. A group that goes by score has one for each. */
typedef struct {
    const dcl_play_race *race;
    const dcl_mix *mix;
    const dcl_play_baseclass *baseclass;
    dcl_scores scores[GROUP_COUNT];
    bool has_change[GROUP_COUNT];
    int64_t changes[GROUP_COUNT][DCL_SCORE_COUNT];
    int64_t lowest;
    dcl_cap cap;
} cap_sum;

static void add_change(cap_sum *sum, const dcl_profile *owner, const dcl_skill_entry *entry)
{
    const dcl_stored_value *line = entry->line;
    size_t group = entry->sort == DCL_SKILL_BY_SCORE  ? entry->source
                   : entry->sort == DCL_SKILL_BY_RACE ? RACE_GROUP
                                                      : LEVEL_GROUP;
    dcl_cap *cap = &sum->cap;
    if (!cap->base && !cap->needs_base && dcl_value_sign(line) != '+' &&
        dcl_value_sign(line) != '-') {
        cap->needs_base = line;
        cap->needs_base_owner = owner;
    }
    for (int32_t score = sum->scores[group].min; score <= sum->scores[group].max; score++) {
        int64_t change = dcl_skill_change(dcl_value_sign(line), line->numbers[score - 1],
                                          cap->base ? cap->base->numbers[0] : 0);
        int64_t *counting = &sum->changes[group][score - 1];
        if (!sum->has_change[group] || change < *counting)
            *counting = change;
        if (!cap->lowest || change < sum->lowest) {
            sum->lowest = change;
            cap->lowest = line;
            cap->lowest_owner = owner;
            cap->lowest_score = score;
        }
    }
    sum->has_change[group] = true;
    cap->abilities |= entry->sort == DCL_SKILL_BY_SCORE ? 1U << group : 0;
}

static void add_changes(cap_sum *sum, const dcl_profile *owner, uint32_t skill)
{
    /* A baseclass's lines may name its partners, but the race's must name this baseclass. */
    bool is_race = owner == &sum->race->profile;
    uint32_t sources[] = {[DCL_SKILL_BY_SCORE] = DCL_NONE,
                          [DCL_SKILL_BY_LEVEL] =
                              is_race && sum->baseclass ? sum->baseclass->profile.index : DCL_NONE,
                          [DCL_SKILL_BY_RACE] = sum->race->profile.index};
    for (dcl_skill_sort sort = DCL_SKILL_BY_SCORE; sort <= DCL_SKILL_BY_RACE; sort++) {
        if (sort == DCL_SKILL_BY_LEVEL && !sum->baseclass)
            continue;
        dcl_skill_entries lines = dcl_skill_lines(owner, skill, sort, sources[sort]);
        for (const dcl_skill_entry *entry = lines.first; entry < lines.end; entry++) {
            const dcl_stored_value *line = entry->line;
            sum->cap.goes_by_partners |=
                sort == DCL_SKILL_BY_LEVEL && entry->source != sum->baseclass->profile.index;
            sum->cap.is_unreliable |= line->field->fault != DCL_FAULT_NONE;
            if (dcl_entry_applies(entry, sum->race, sum->mix) && dcl_adjustment_works(line))
                add_change(sum, owner, entry);
        }
    }
}

static void take_lowest_base(dcl_cap *cap, const dcl_profile *owner)
{
    const dcl_stored_value *base = dcl_skill_base(owner, DCL_SKILL_CAP);
    cap->is_unreliable |= owner->unreliable.cap;
    if (base && (!cap->base || base->numbers[0] < cap->base->numbers[0])) {
        cap->base = base;
        cap->base_owner = owner;
    }
}

static int64_t group_change(const cap_sum *sum, size_t group, dcl_luck luck)
{
    const int64_t *changes = sum->changes[group];
    int64_t chosen = changes[sum->scores[group].min - 1];
    for (int32_t score = sum->scores[group].min; score <= sum->scores[group].max; score++)
        if ((changes[score - 1] > chosen) == (luck == DCL_WITH_BEST_SCORES))
            chosen = changes[score - 1];
    return chosen;
}

static dcl_scores scores_tried(dcl_scores scores, dcl_luck luck)
{
    static const dcl_scores tabled = {LOWEST_SCORE, DCL_SCORE_COUNT};
    /* The first cap is worked out before any minimum has raised a score. */
    return (dcl_scores){luck == DCL_WITH_BEST_SCORES ? dcl_scores_limit(tabled, scores.min)
                                                     : LOWEST_SCORE,
                        dcl_scores_limit(tabled, scores.max)};
}

dcl_cap dcl_level_cap(const dcl_play_race *race, const dcl_mix *mix,
                      const dcl_play_baseclass *baseclass,
                      const dcl_scores scores[DCL_ABILITY_COUNT], dcl_luck luck)
{
    cap_sum sum; /* its changes are many, and are set before they are read */
    sum.race = race;
    sum.mix = mix;
    sum.baseclass = baseclass;
    sum.lowest = 0;
    sum.cap = (dcl_cap){.level = DCL_NO_CAP};
    memset(sum.has_change, 0, sizeof sum.has_change);
    sum.scores[RACE_GROUP] = sum.scores[LEVEL_GROUP] = (dcl_scores){1, 1};
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++)
        sum.scores[i] = scores_tried(scores[i], luck);

    take_lowest_base(&sum.cap, &race->profile);
    if (baseclass) {
        const dcl_profile *profile = &baseclass->profile;
        take_lowest_base(&sum.cap, profile);
        add_changes(&sum, profile, DCL_SKILL_CAP);
        dcl_skill_entries borrowed =
            dcl_skill_lines(profile, DCL_SKILL_CAP, DCL_SKILL_BORROWED, DCL_NONE);
        for (const dcl_skill_entry *entry = borrowed.first; entry < borrowed.end; entry++)
            if (entry == borrowed.first || entry->source != entry[-1].source)
                add_changes(&sum, &race->profile, entry->source);
    }
    add_changes(&sum, &race->profile, DCL_SKILL_CAP);
    if (!sum.cap.base && !sum.cap.lowest)
        return sum.cap;

    int64_t total = sum.cap.base ? (int64_t)sum.cap.base->numbers[0] * 100 : 0;
    for (size_t group = 0; group < GROUP_COUNT; group++)
        total += sum.has_change[group] ? group_change(&sum, group, luck) : 0;
    int32_t level = dcl_skill_round(total);
    sum.cap.level = level < 1 || sum.cap.needs_base ? 0 : level;
    return sum.cap;
}

const dcl_cap *dcl_level_cap_again(dcl_cap_memo *memo, const dcl_play_race *race,
                                   const dcl_mix *mix, const dcl_play_baseclass *baseclass,
                                   const dcl_scores scores[DCL_ABILITY_COUNT], dcl_luck luck)
{
    bool holds = memo->race == race && !memo->cap.goes_by_partners;
    for (size_t i = 0; holds && memo->cap.abilities >> i; i++) {
        dcl_scores then = scores_tried(memo->scores[i], luck), now = scores_tried(scores[i], luck);
        holds = !(memo->cap.abilities >> i & 1) || (then.min == now.min && then.max == now.max);
    }
    if (!holds) {
        memo->race = race;
        memcpy(memo->scores, scores, sizeof memo->scores);
        memo->cap = dcl_level_cap(race, mix, baseclass, scores, luck);
    }
    return &memo->cap;
}
