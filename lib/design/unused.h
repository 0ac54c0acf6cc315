/* The records that nothing names, and what may speak against deleting each. */
#pragma once

#include "dclint/uses.h"
#include "design/design.h"

typedef DCL_VECTOR(dcl_unnamed) dcl_unnamed_list;

/* `database` is the design's own of its kind. */
dcl_unnamed_list dcl_unnamed_collect(dcl_design *design, dcl_arena *arena,
                                     const dcl_database *database);
