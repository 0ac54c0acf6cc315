/* What --fix, rename and join do with a plan. */
#pragma once

#include "host.h"
#include "system/change.h"

/* Waits for the turn to write, unless --diff is chosen. Call it before loading the project. */
bool plan_lock(const options *chosen, const dcl_project *project, design_change **turn);

/* Writes the plan's files, or shows them for --diff. It complains on failure. */
bool plan_carry_out(const options *chosen, design_change *turn, const dcl_plan *plan,
                    encoding *code_page);

/* A sentence to free, on how to take back what was written to the designs in this folder. */
char *plan_undo_hint(const char *folder);
void plan_print_undo_hint(const dcl_project *project);

/* A plan's notices as lines for a person, which outlive it. */
void plan_copy_notes(const dcl_plan *plan, string_list *notes);
void plan_print_notes(FILE *stream, const string_list *notes);
