/* The records in which two designs differ. */
#pragma once

#include "dclint/compare.h"
#include "design/design.h"

/* One kind's records in a design. Comparing only reads this, so it may be another linter's. */
typedef struct dcl_stored_source {
    const dcl_database *text;  /* or NULL */
    const dcl_document *saved; /* or NULL; it counts only if there is no text */
    const dcl_document *items; /* items.dat, or NULL */
} dcl_stored_source;

/* Fails with DCL_UNREADABLE if the design has that database, and it cannot be read. */
dcl_stored_source dcl_design_stored_source(dcl_design *design, dcl_kind kind);

typedef DCL_VECTOR(dcl_record_change) dcl_record_changes;

/* Adds them in the order of their names. All that they hold is copied. */
void dcl_record_changes_add(dcl_arena *arena, dcl_kind kind, dcl_stored_source before,
                            dcl_stored_source after, dcl_record_changes *changes);
