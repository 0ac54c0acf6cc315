/* Accepting a design's old findings in one step, as `dclint accept` does. */
#ifndef DCLINT_ACCEPTING_H
#define DCLINT_ACCEPTING_H

#include "workspace.h"

#ifdef __cplusplus
extern "C" {
#endif

/** It lasts as long as its plan. */
typedef struct dcl_accepting {
    /** What is pending, then the baseline and dclint.json if they change. Those two never pend. */
    const dcl_plan *plan;
    const char *baseline_path;
    const char *settings_path; /**< of the dclint.json that the plan names it in, or NULL */
    size_t accepted_count;
    size_t open_count; /**< the findings that will still be reported */
    size_t gone_count; /**< those that were accepted, and are dropped since they are mended */
} dcl_accepting;

/**
 * Checks, and plans a baseline that accepts the findings and a dclint.json that names it. With
 * `old`, another loaded design in any form and of any workspace, it accepts only those that this
 * has too under the project's settings. DCL_REFUSED if a part of either could not be checked, or if
 * the baseline's file is something else.
 */
DCL_WORKSPACE_API dcl_status dcl_project_accept(dcl_project *project, const dcl_outcome *old,
                                                const dcl_accepting **accepting);

#ifdef __cplusplus
}
#endif

#endif
