/* The `Base Spell Levels` lines of each school. */
#pragma once

#include "rules/play/context.h"

void dcl_check_spell_rows(dcl_play_check *play, const dcl_play_baseclass *baseclass);
