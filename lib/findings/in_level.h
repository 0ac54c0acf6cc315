/* A finding in a level or game.dat, where only its words can tell a designer the place. */
#pragma once

#include "findings/finding.h"

/* "level 1, square (9,1), Shop event 7 (items)", with the line too in a script of several. */
const char *dcl_level_place_words(dcl_arena *arena, dcl_location location);

/* As dcl_finding_make(), for a location in a listing, and with its fingerprint. */
dcl_finding dcl_finding_in_level(dcl_arena *arena, dcl_arena *scratch, const dcl_rule *rule,
                                 dcl_location location, const char *words);
