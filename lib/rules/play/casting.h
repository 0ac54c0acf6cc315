/* Schools whose spells nobody, or some race, gets to cast. */
#pragma once

#include "rules/play/context.h"

void dcl_check_casting(dcl_play_check *play, const dcl_play_baseclass *baseclass);
void dcl_check_prime_scores(dcl_play_check *play, const dcl_offered_pair *pair);

/* The school that another is reported as a misspelling of, or NULL. */
const dcl_school_lines *dcl_school_meant(const dcl_play_check *play,
                                         const dcl_play_baseclass *baseclass,
                                         const dcl_school_lines *school);
