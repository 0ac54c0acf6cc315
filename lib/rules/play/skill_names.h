/* Skill lines that do nothing, because they name the wrong skill, baseclass or race. */
#pragma once

#include "rules/play/context.h"

void dcl_check_skill_names(dcl_play_check *play, const dcl_profile *profile);
void dcl_check_baseclass_sources(dcl_play_check *play, const dcl_play_baseclass *baseclass);
void dcl_check_race_sources(dcl_play_check *play, const dcl_play_race *race);
