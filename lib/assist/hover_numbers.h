/* Which level or ability score a number is for. */
#pragma once

#include "assist/hover_text.h"
#include "assist/spot.h"

/* Says nothing unless the spot's value goes by level or by score. */
void dcl_hover_numbers(dcl_hover *hover, const dcl_spot *spot);
