/* What to tell a designer whose name refers to nothing. */
#pragma once

#include "rules/check.h"

typedef struct dcl_advice {
    const char *words;
    const char *fix_title; /* NULL unless the edits are a fix */
    dcl_edit edits[2];
    size_t edit_count;
    dcl_hint hint;
} dcl_advice;

/* Tries the likelier readings of the line before `hint`, which is for the name alone. */
dcl_advice dcl_advise(dcl_check *check, const dcl_reference *reference, dcl_text name,
                      dcl_hint hint);

/* Gives the finding the advice's fix and second place, if it has them. */
void dcl_offer_advice(dcl_check *check, dcl_finding *finding, const dcl_reference *reference,
                      const dcl_advice *advice);
