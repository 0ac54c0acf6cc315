/* Which findings two designs share, whatever form each is in. */
#pragma once

#include "workspace/state.h"

typedef struct dcl_findings {
    const dcl_finding *const *items;
    size_t count;
} dcl_findings;

/* Those that the option `selected` lets through. The list lasts until the call ends. */
dcl_findings dcl_findings_selected(dcl_workspace *workspace, const dcl_result *result);

/* The finding itself, or a copy in `arena` whose words are decoded. This is in outcome.c. */
const dcl_finding *dcl_finding_in_utf8(dcl_project *project, dcl_arena *arena,
                                       const dcl_finding *finding);

/*
 * Checks the loaded design `old` by `project`'s settings. The result lasts while `old` does,
 * until it is released or the next is asked for.
 */
const dcl_result *dcl_old_check(dcl_project *project, const dcl_outcome *old);
void dcl_old_check_release(dcl_workspace *workspace);

/*
 * For each of `these`, whether `others` has it too. Each of the others serves once, so a mistake
 * that is made once more is not shared; of such twins, one whose line is unchanged is the old one.
 */
bool *dcl_findings_shared(dcl_arena *arena, dcl_findings these, dcl_findings others);
