/* Values that the editor accepts, but that do not do what they say. */
#pragma once

#include "rules/check.h"

/* A fault in a value, ready to be put into words. */
typedef struct dcl_bad_value {
    dcl_check *check;
    const dcl_field *field;
    const dcl_key *key;
    dcl_text part;
    const char *shown; /* the part, for a message */
    dcl_location place;
    int number;
} dcl_bad_value;

void dcl_report_misreading(const dcl_bad_value *value);
