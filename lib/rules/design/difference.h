/* How a record's text differs from its .dat file, in words. */
#pragma once

#include "binary/compare.h"
#include "rules/check.h"

typedef struct dcl_described_difference {
    dcl_location place; /* in the text */
    const char *words;  /* the key, and both values */
} dcl_described_difference;

dcl_described_difference dcl_describe_difference(dcl_check *check, const dcl_file_record *record,
                                                 dcl_difference difference, const char *file);
