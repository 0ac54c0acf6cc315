/* Making new documents out of old ones and fixes. */
#pragma once

#include "rules/run.h"

void dcl_apply_fix(dcl_design *design, const dcl_fix *fix);

/* Checks and fixes until nothing is left to fix. Returns how many fixes that took. */
size_t dcl_apply_all_fixes(dcl_design *design, const dcl_settings *settings, bool unsafe,
                           dcl_fix_filter *wants, void *context);
