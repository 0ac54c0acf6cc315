/* The level cap, which is a skill with rules of its own. */
#pragma once

#include "play/skills.h"

typedef struct dcl_cap {
    int32_t level; /* DCL_NO_CAP, or 0 if it is broken */
    bool is_unreliable;
    bool goes_by_partners; /* a line names another baseclass, which some classes may have */
    uint32_t abilities;    /* a bit for each whose score counts */

    /* Each line's owner is the race or the baseclass. */
    const dcl_stored_value *base;       /* or NULL */
    const dcl_stored_value *lowest;     /* the line with the lowest change, or NULL */
    const dcl_stored_value *needs_base; /* one that gives nonsense for want of it, or NULL */
    const dcl_profile *base_owner, *lowest_owner, *needs_base_owner;
    int32_t lowest_score; /* at which that line has that change, if it goes by score */
} dcl_cap;

typedef enum { DCL_WITH_BEST_SCORES, DCL_WITH_WORST_SCORES } dcl_luck;

/* For one baseclass of a mix, which may be NULL, given the scores that the pair can have. */
dcl_cap dcl_level_cap(const dcl_play_race *race, const dcl_mix *mix,
                      const dcl_play_baseclass *baseclass,
                      const dcl_scores scores[DCL_ABILITY_COUNT], dcl_luck luck);

/* The last cap that was worked out for one baseclass and one luck. It starts zeroed. */
typedef struct dcl_cap_memo {
    const dcl_play_race *race;
    dcl_scores scores[DCL_ABILITY_COUNT];
    dcl_cap cap;
} dcl_cap_memo;

/* The same, but quick for a race's further classes, since most leave the cap as it is. */
const dcl_cap *dcl_level_cap_again(dcl_cap_memo *memo, const dcl_play_race *race,
                                   const dcl_mix *mix, const dcl_play_baseclass *baseclass,
                                   const dcl_scores scores[DCL_ABILITY_COUNT], dcl_luck luck);
