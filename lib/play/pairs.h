/* A race and a class together. */
#pragma once

#include "play/roster.h"

typedef struct dcl_offering {
    dcl_reason reason;
    const dcl_database *database; /* with the line that decides; both are NULL if none does */
    const dcl_field *field;
} dcl_offering;

static inline bool dcl_reason_offers(dcl_reason reason)
{
    return reason <= DCL_OFFERED_ALWAYS;
}

dcl_offering dcl_offering_of(const dcl_roster *roster, const dcl_play_race *race,
                             const dcl_play_class *class);

/* Whether any race is offered a class that is not hidden. */
bool dcl_class_is_offered(const dcl_roster *roster, const dcl_play_class *class);

/* The scores that a character can have, after the race's limits and then the class's. */
void dcl_effective_scores(const dcl_play_race *race, const dcl_mix *mix,
                          dcl_scores scores[DCL_ABILITY_COUNT]);

typedef struct dcl_offered_pair {
    const dcl_play_race *race;
    const dcl_play_class *class;
    dcl_offering offering;
    bool is_new;                          /* no pair so far has had this race and this mix */
    dcl_scores scores[DCL_ABILITY_COUNT]; /* only if it is new */
} dcl_offered_pair;

/* Whether no baseclass of a whole mix has limits that are unreliable or run backwards. */
bool dcl_mix_has_sound_limits(const dcl_mix *mix, size_t ability);

/* The same for the race as well, and the baseclasses must leave some score between them. */
bool dcl_pair_has_sound_limits(const dcl_offered_pair *pair, size_t ability);

typedef void dcl_pair_visitor(void *context, const dcl_offered_pair *pair);

/*
 * Visits one pair for each line that offers any, race by race, so the work grows with the files
 * and not with the table. All classes must have been added.
 */
void dcl_roster_visit_pairs(const dcl_roster *roster, dcl_pair_visitor *visit, void *context);

/* No real class has more, and the work for a pair grows with their square. */
enum { DCL_MOST_MIXED = 16 };

/* Sets the `top` and `sure_top` of every baseclass. */
void dcl_roster_find_tops(dcl_roster *roster);
