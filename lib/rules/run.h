/* Runs every family of rules over each database that is reported on. */
#pragma once

#include "rules/check.h"

/* The findings end up sorted, in `arena`. */
dcl_check dcl_check_design(dcl_design *design, const dcl_settings *settings, dcl_arena *arena);

/* Gives each finding its places and edits in the files that the host knows. */
void dcl_findings_move_to_files(dcl_arena *arena, const dcl_finding_list *findings);
