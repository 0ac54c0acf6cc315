/* A finding and its message, for Dungeon Craft's rules and the other games' alike. */
#pragma once

#include "base/text.h"

/* `words` holds the problem, a newline and the advice, and is copied into `arena`. */
void dcl_finding_set_words(dcl_arena *arena, dcl_finding *finding, const char *words);

/* A finding with those words, at its rule's own severity, and with no fingerprint yet. */
dcl_finding dcl_finding_make(dcl_arena *arena, const dcl_rule *rule, dcl_location location,
                             dcl_text record_name, const char *words);
