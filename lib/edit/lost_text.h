/* Whether a fix takes away more text than it is about. */
#pragma once

#include "design/design.h"

/*
 * A fix may move text, replace one key or one value, and delete on the lines that its finding
 * marks. Gives words to follow "it would" if it drops any other text; else NULL.
 */
const char *dcl_lost_text(dcl_design *design, dcl_arena *arena, const dcl_finding *finding);
