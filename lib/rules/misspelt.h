/* Slips in a record's own name, which must not be copied to the lines that spell it right. */
#pragma once

#include "rules/report.h"

typedef struct dcl_blamed_name {
    dcl_location place; /* of the record's name; no document if that is not to blame */
    const char *advice;
    bool is_reported; /* it has a finding of its own, whose cure mends the reference too */
} dcl_blamed_name;

/* Whether a missing name may well be right, and not the one that `hint` offers for it. */
dcl_blamed_name dcl_blame_definition(dcl_check *check, dcl_kind kind, dcl_text name, dcl_hint hint);
