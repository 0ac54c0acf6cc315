/* Level caps that can fall below 1. */
#pragma once

#include "rules/play/context.h"

void dcl_check_caps(dcl_play_check *play, const dcl_offered_pair *pair);
