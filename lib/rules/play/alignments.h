/* Classes whose baseclasses leave no alignment. */
#pragma once

#include "rules/play/context.h"

void dcl_check_alignments(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix);
