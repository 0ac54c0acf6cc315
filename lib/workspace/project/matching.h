/* Which findings two designs share, whatever form each is in. */
#pragma once

#include "base/arena.h"
#include "dclint/dclint.h"

typedef struct dcl_findings {
    const dcl_finding *const *items;
    size_t count;
} dcl_findings;

/*
 * For each of `these`, whether `others` has it too. Each of the others serves once, so a mistake
 * that is made once more is not shared; of such twins, one whose line is unchanged is the old one.
 */
bool *dcl_findings_shared(dcl_arena *arena, dcl_findings these, dcl_findings others);
