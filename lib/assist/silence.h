/* Writing the comments that silence a finding. lib/rules/suppression.c reads them. */
#pragma once

#include "base/text.h"

typedef DCL_VECTOR(dcl_fix) dcl_fix_list;

/* The narrowest first. */
dcl_fix_list dcl_silencers_of(dcl_arena *arena, const dcl_finding *finding);
