/* Level caps that can fall below 1. */
#pragma once

#include "play/cap.h"
#include "rules/play/context.h"

/* There is a memo for each record of the baseclasses. */
void dcl_check_caps(dcl_play_check *play, dcl_cap_memo *memos, const dcl_offered_pair *pair);
