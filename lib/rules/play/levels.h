/* A baseclass's experience, THAC0, hit dice and skills from level to level. */
#pragma once

#include "rules/play/context.h"

void dcl_check_levels(dcl_play_check *play, const dcl_play_baseclass *baseclass);
