/* Finding the few fixes among many that did harm. */
#pragma once

#include "edit/judge.h"

typedef struct dcl_candidate {
    const dcl_finding *finding;
    bool is_in;       /* otherwise it waits for the next pass, unless it has a `harm` */
    const char *harm; /* that it is blamed for */
} dcl_candidate;

typedef DCL_VECTOR(dcl_candidate) dcl_candidate_list;

uint32_t dcl_candidates_in(const dcl_candidate_list *candidates);

/*
 * Takes at least one fix out after a trial of those that are in. A fix nearly always lies in or
 * beside the record that it harms, so many bad ones cost hardly more trials than one.
 */
void dcl_blame(dcl_arena *arena, dcl_trial *trial, const dcl_harm_list *harms,
               dcl_candidate_list *candidates);
