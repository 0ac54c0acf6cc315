/* The level cap, which is a skill with rules of its own. */
#pragma once

#include "play/skills.h"

typedef struct dcl_cap {
    int32_t level; /* DCL_NO_CAP, or 0 if it is broken */
    bool is_in_doubt;
    bool is_the_same_for_every_class;

    /* Each line's owner is the race or the baseclass. */
    const dcl_skill_line *base;            /* or NULL */
    const dcl_adjustment_line *lowest;     /* the line with the lowest change, or NULL */
    const dcl_adjustment_line *needs_base; /* one that gives nonsense for want of it, or NULL */
    const dcl_profile *base_owner, *lowest_owner, *needs_base_owner;
    int32_t lowest_score; /* at which that line has that change, if it goes by score */
} dcl_cap;

typedef enum { DCL_WITH_BEST_SCORES, DCL_WITH_WORST_SCORES } dcl_luck;

/* For one baseclass of a mix, which may be NULL, given the scores that the pair can have. */
dcl_cap dcl_level_cap(const dcl_play_race *race, const dcl_mix *mix,
                      const dcl_play_baseclass *baseclass,
                      const dcl_scores scores[DCL_ABILITY_COUNT], dcl_luck luck);
