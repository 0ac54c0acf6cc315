/* Making fixes, each of them judged by its result. */
#pragma once

#include "edit/judge.h"

typedef DCL_VECTOR(const dcl_error *) dcl_error_list;

typedef struct dcl_fixing {
    bool unsafe;
    dcl_fix_filter *wants; /* or NULL */
    void *context;
    dcl_arena *arena; /* for `left_out` */

    size_t fix_count;
    dcl_error_list left_out; /* at their findings, in the design as it is afterwards */
} dcl_fixing;

/* Checks and fixes until nothing is left to fix. On failure the design is unchanged. */
void dcl_apply_all_fixes(dcl_design *design, const dcl_settings *settings, dcl_fixing *fixing);

/* Fails with DCL_REFUSED if it is the fix of a finding of the design's `check`, and would do harm.
 */
dcl_trial *dcl_try_fix(dcl_design *design, const dcl_check *check, const dcl_fix *fix);
