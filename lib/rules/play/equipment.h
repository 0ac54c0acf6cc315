/* Starting equipment that a class cannot ready. */
#pragma once

#include "rules/play/context.h"

void dcl_check_equipment(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix);
