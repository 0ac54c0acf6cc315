/* Skills that have no starting value where the game needs one. */
#pragma once

#include "rules/play/context.h"

/* The lines of the database being checked that rely on another record for their skill's base. */
typedef struct dcl_needy_lines dcl_needy_lines;

dcl_needy_lines *dcl_needy_lines_new(dcl_play_check *play);
void dcl_check_skill_bases(dcl_play_check *play, dcl_needy_lines *needy,
                           const dcl_offered_pair *pair);
