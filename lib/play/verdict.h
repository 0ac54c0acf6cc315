/* Whether a race and a class make a character that can be played, and what to change if not. */
#pragma once

#include "play/pairs.h"

dcl_pairing dcl_pairing_of(const dcl_roster *roster, const dcl_play_race *race,
                           const dcl_play_class *class);
