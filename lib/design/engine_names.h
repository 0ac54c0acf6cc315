/* The names that the game looks up by itself, though nothing in a design may refer to them. */
#pragma once

#include "base/text.h"

bool dcl_game_looks_up(dcl_kind kind, dcl_text name);
