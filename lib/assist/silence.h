/* Writing the comments that silence a finding. lib/rules/suppression.c reads them. */
#pragma once

#include "design/design.h"

typedef DCL_VECTOR(dcl_fix) dcl_fix_list;

/* The narrowest first. */
dcl_fix_list dcl_silencers_of(dcl_design *design, dcl_arena *arena, const dcl_finding *finding);
