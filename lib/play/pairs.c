#include "play/pairs.h"

#include "play/cap.h"
#include "play/levels.h"

static const dcl_field *find_listing(const dcl_listing *listings, uint32_t count, uint32_t record,
                                     const dcl_database *database)
{
    DCL_BISECT(at, count, listings[at].record < record);
    return at < count && listings[at].record == record ? &database->fields.items[listings[at].field]
                                                       : NULL;
}

dcl_offering dcl_offering_of(const dcl_roster *roster, const dcl_play_race *race,
                             const dcl_play_class *class)
{
    const dcl_database *races = roster->race_text;
    if (race->hidden_by)
        return (dcl_offering){DCL_RACE_HIDDEN, races, race->hidden_by};
    if (class->hidden_by)
        return (dcl_offering){DCL_CLASS_HIDDEN, roster->class_text, class->hidden_by};
    if (race->takes_every_class)
        return (dcl_offering){DCL_OFFERED_ALWAYS, races,
                              &races->fields.items[race->profile.record->name_field]};

    const dcl_field *line = find_listing(race->classes.items, race->classes.count,
                                         (uint32_t)(class - roster->classes.items), races);
    if (line)
        return (dcl_offering){DCL_OFFERED_BY_RACE, races, line};
    if (class->mix->count > 1)
        return (dcl_offering){.reason = DCL_NOT_LISTED};
    const dcl_play_baseclass *only = class->mix->count ? class->mix->baseclasses[0] : NULL;
    if (!only)
        return (dcl_offering){.reason = DCL_NO_BASECLASS};
    line = find_listing(race->baseclasses.items, race->baseclasses.count, only->profile.index,
                        roster->baseclass_text);
    return line ? (dcl_offering){DCL_OFFERED_BY_BASECLASS, roster->baseclass_text, line}
                : (dcl_offering){.reason = DCL_NOT_ALLOWED};
}

bool dcl_class_is_offered(const dcl_roster *roster, const dcl_play_class *class)
{
    const dcl_play_baseclass *only = class->mix->count == 1 ? class->mix->baseclasses[0] : NULL;
    return class->is_listed || roster->offers_every_class || (only && only->is_allowed);
}

static bool has_sound_limits(const dcl_profile *profile, size_t ability)
{
    return !profile->unreliable.abilities && !dcl_scores_are_empty(profile->limits[ability]);
}

bool dcl_mix_has_sound_limits(const dcl_mix *mix, size_t ability)
{
    for (uint32_t i = 0; i < mix->count; i++)
        if (!has_sound_limits(&mix->baseclasses[i]->profile, ability))
            return false;
    return true;
}

bool dcl_pair_has_sound_limits(const dcl_offered_pair *pair, size_t ability)
{
    const dcl_mix *mix = pair->class->mix;
    return has_sound_limits(&pair->race->profile, ability) &&
           !dcl_scores_are_empty(mix->limits[ability]) && dcl_mix_has_sound_limits(mix, ability);
}

void dcl_effective_scores(const dcl_play_race *race, const dcl_mix *mix,
                          dcl_scores scores[DCL_ABILITY_COUNT])
{
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++) {
        dcl_scores first = race->profile.limits[i], second = mix->limits[i];
        scores[i] = (dcl_scores){dcl_scores_limit(second, dcl_scores_limit(first, 0)),
                                 dcl_scores_limit(second, dcl_scores_limit(first, UINT8_MAX))};
    }
}

typedef struct {
    const dcl_roster *roster;
    dcl_pair_visitor *visit;
    void *context;
    const dcl_play_race **last_race; /* for each mix */
} pair_walk;

static void visit_pair(pair_walk *walk, const dcl_play_race *race, const dcl_play_class *class,
                       dcl_offering offering)
{
    const dcl_play_race **last_race = &walk->last_race[class->mix->index];
    dcl_offered_pair pair = {race, class, offering, .is_new = *last_race != race};
    *last_race = race;
    if (pair.is_new)
        dcl_effective_scores(race, class->mix, pair.scores);
    walk->visit(walk->context, &pair);
}

/* The first of a mix's classes that the race does not name stands for all the others. */
static void visit_unlisted(pair_walk *walk, const dcl_play_race *race, const dcl_mix *mix)
{
    for (const dcl_play_class *class = mix ? mix->first_class : NULL; class; class = class->next) {
        dcl_offering offering = dcl_offering_of(walk->roster, race, class);
        if (offering.reason != DCL_OFFERED_BY_RACE) {
            visit_pair(walk, race, class, offering);
            return;
        }
    }
}

static void visit_race(pair_walk *walk, const dcl_play_race *race)
{
    const dcl_roster *roster = walk->roster;
    if (race->takes_every_class) {
        for (uint32_t i = 0; i < roster->mixes.count; i++)
            visit_unlisted(walk, race, roster->mixes.items[i]);
        return;
    }
    for (uint32_t i = 0; i < race->baseclasses.count; i++) {
        const dcl_play_baseclass *baseclass =
            roster->baseclasses.items[race->baseclasses.items[i].record];
        for (size_t k = 0; k < DCL_COUNT(baseclass->alone); k++)
            visit_unlisted(walk, race, baseclass->alone[k]);
    }
    for (uint32_t i = 0; i < race->classes.count; i++) {
        dcl_listing listing = race->classes.items[i];
        const dcl_play_class *class = &roster->classes.items[listing.record];
        if (class->mix && !class->hidden_by)
            visit_pair(walk, race, class,
                       (dcl_offering){DCL_OFFERED_BY_RACE, roster->race_text,
                                      &roster->race_text->fields.items[listing.field]});
    }
}

void dcl_roster_visit_pairs(const dcl_roster *roster, dcl_pair_visitor *visit, void *context)
{
    pair_walk walk = {roster, visit, context,
                      DCL_NEW(roster->arena, const dcl_play_race *, roster->mixes.count)};
    DCL_EACH_PRESENT (const dcl_play_race, race, roster->races)
        if (!race->hidden_by)
            visit_race(&walk, race);
}

static void raise_to(uint32_t *top, int32_t cap)
{
    uint32_t level = cap == DCL_NO_CAP ? DCL_LEVEL_COUNT : cap < 1 ? 1 : (uint32_t)cap;
    *top = level > *top ? level : *top;
}

static void raise_tops(void *context, const dcl_offered_pair *pair)
{
    dcl_cap_memo *memos = context;
    const dcl_mix *mix = pair->class->mix;
    for (uint32_t i = 0; pair->is_new && i < mix->count && i < DCL_MOST_MIXED; i++) {
        dcl_play_baseclass *baseclass = mix->baseclasses[i];
        if (!baseclass || baseclass->sure_top >= dcl_level_count(baseclass))
            continue;
        const dcl_cap *cap = dcl_level_cap_again(&memos[baseclass->profile.index], pair->race, mix,
                                                 baseclass, pair->scores, DCL_WITH_BEST_SCORES);
        raise_to(&baseclass->top, cap->level);
        raise_to(&baseclass->sure_top, cap->is_unreliable ? 1 : cap->level);
    }
}

void dcl_roster_find_tops(dcl_roster *roster)
{
    dcl_roster_add_all_classes(roster);
    dcl_roster_index_skills(roster);
    dcl_roster_visit_pairs(roster, raise_tops,
                           DCL_NEW(roster->arena, dcl_cap_memo, roster->baseclasses.count));
    DCL_EACH_PRESENT (dcl_play_baseclass, baseclass, roster->baseclasses) {
        uint32_t levels = dcl_level_count(baseclass);
        if (baseclass->top == 0 || baseclass->top > levels)
            baseclass->top = levels;
        if (baseclass->sure_top == 0 || baseclass->sure_top > levels)
            baseclass->sure_top = levels;
    }
}
