/* Classes that no race can take. */
#pragma once

#include "rules/play/context.h"

void dcl_check_offered(dcl_play_check *play, const dcl_play_class *class);
