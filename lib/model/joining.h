/* How a joined file differs from its fragments, and what joining them again would lose. */
#pragma once

#include "dclint/fragments.h"
#include "model/database.h"

typedef enum {
    DCL_DRIFT_CHANGED,
    DCL_DRIFT_ONLY_JOINED,
    DCL_DRIFT_EXTRA_COPY, /* the joined file has the name more often than the fragments do */
    DCL_DRIFT_NOT_JOINED,
    DCL_DRIFT_HEADER
} dcl_drift_type;

/* Comments, spacing and the order of records are no drift. */
typedef struct dcl_drift {
    dcl_drift_type type;
    dcl_text name;
    dcl_location in_joined, in_fragment;
} dcl_drift;

typedef struct dcl_joining {
    DCL_VECTOR(dcl_drift) drifts;
    DCL_VECTOR(dcl_join_loss) losses;
} dcl_joining;

/* `joined` may be NULL. */
dcl_joining dcl_joining_of(dcl_arena *arena, const dcl_database *fragments,
                           const dcl_database *joined);
