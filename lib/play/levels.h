/* What a baseclass gives at each level. */
#pragma once

#include "play/roster.h"

enum { DCL_WORST_THAC0 = 20 };

/* One for each `ExpLevel`, but from 1 to 40. */
uint32_t dcl_level_count(const dcl_play_baseclass *baseclass);

/* As the game uses it. */
int32_t dcl_thac0_at(const dcl_play_baseclass *baseclass, uint32_t level);

/* The roster's skills must be indexed. It leaves `size` 0. */
dcl_level dcl_level_figures(const dcl_play_baseclass *baseclass, uint32_t level);

/* NULL if the baseclass is NULL, or has no such school. */
const dcl_stored_school *dcl_school_of(const dcl_play_baseclass *baseclass, dcl_text name);

/* The highest spell level that its prime line gives any score, or 0 without that line. */
uint8_t dcl_school_top(const dcl_stored_school *school);

/* The highest spell level in a list of limits by score, for the scores in a range: 0 to 9. */
uint8_t dcl_highest_spell_level(const int32_t limits[DCL_SCORE_COUNT], dcl_scores scores);

/* As the game has them, but 0 for the spell levels that no score can cast. */
void dcl_spell_slots(const dcl_stored_school *school, uint32_t level,
                     uint8_t slots[DCL_SPELL_LEVEL_COUNT]);
