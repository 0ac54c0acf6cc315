/* Completion of keys, fixed words and the design's own names. */
#pragma once

#include "assist/menu.h"

dcl_completion_list dcl_completions_at(const dcl_spot *spot);
