/* Hover: what a key means, the range of dice, and a name as it is drawn. */
#pragma once

#include "assist/hover_text.h"
#include "assist/spot.h"

dcl_hover dcl_hover_at(const dcl_spot *spot);
