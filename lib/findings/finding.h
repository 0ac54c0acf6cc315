/* A finding and its message, for Dungeon Craft's rules and the other games' alike. */
#pragma once

#include "base/text.h"

/*
 * A finding at its rule's own severity, with no fingerprint yet. `words` holds the problem, a
 * newline and the advice, and is copied into `arena`.
 */
dcl_finding dcl_finding_make(dcl_arena *arena, const dcl_rule *rule, dcl_location location,
                             dcl_text record_name, const char *words);
