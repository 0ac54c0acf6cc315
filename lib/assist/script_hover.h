/* Hover inside a script. */
#pragma once

#include "assist/hover_text.h"
#include "assist/spot.h"

void dcl_hover_script(dcl_hover *hover, const dcl_spot *spot);
