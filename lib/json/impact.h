/* The heading over the findings of one impact, for the command and the page alike. */
#pragma once

#include <dclint/dclint.h>

static inline const char *impact_heading(dcl_impact impact)
{
    static const char *const headings[] = {
        [DCL_IMPACT_BY_SEVERITY] = "Findings",
        [DCL_IMPACT_SLIGHT] = "Worth a look",
        [DCL_IMPACT_IDLE] = "Parts that have no effect",
        [DCL_IMPACT_MISLEADS] = "Parts that work, but not as they say",
        [DCL_IMPACT_BREAKS] = "Lines and scripts that are broken",
        [DCL_IMPACT_LOSES] = "Records that never reach the game",
        [DCL_IMPACT_STOPS] = "The game crashes or hangs"};
    return headings[impact];
}
