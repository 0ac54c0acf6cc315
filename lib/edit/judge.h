/* Judging a change by its result. */
#pragma once

#include "edit/trial.h"

typedef struct dcl_harm {
    const dcl_file_record *records[2]; /* of the result, where it shows; either may be NULL */
    const char *words;                 /* they follow "it would" */
    const dcl_finding *finding;        /* where the harm is a new one */
    dcl_kind kind;                     /* of the database where it shows */
} dcl_harm;

typedef DCL_VECTOR(dcl_harm) dcl_harm_list;

/*
 * No change may lose a record, or mix two encodings in a file. One that claims to be safe comes
 * with the check of the design before it. It must also revive no record, change no value that
 * worked, and bring no new error or warning. The list lasts as long as the trial.
 */
dcl_harm_list dcl_judge(dcl_trial *trial, const dcl_check *before_safe_change);

/* The same, but it fails with DCL_REFUSED, and says `refusal`, "it would" and the first harm. */
void dcl_require_harmless(dcl_trial *trial, const dcl_check *before_safe_change,
                          const char *refusal);
