/* Which findings a run of fixes is for: those that are reported, and that the host wants. */
#pragma once

#include "workspace/project/project.h"

typedef struct dcl_chooser {
    const dcl_project *project;
    dcl_fix_choice choice;
    dcl_table accepted; /* by fingerprint */
    dcl_table reported; /* by document, place and fingerprint */
} dcl_chooser;

/* Whether the project must be checked first, to learn what its baseline accepts. It is loaded. */
bool dcl_chooser_needs_check(const dcl_project *project);

/* It lasts until the call ends. `choice` may be NULL. Fails if the baseline is at fault. */
dcl_chooser dcl_chooser_make(dcl_project *project, const dcl_fix_choice *choice);

/* A dcl_fix_filter. It cannot fail, since the linter calls it. */
bool dcl_chooser_wants(void *chooser, const dcl_finding *finding);
