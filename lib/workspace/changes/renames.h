/* Telling the designer what a rename leaves undone. */
#pragma once

#include "workspace/project/project.h"

/* The notices of one step, which last until the call ends. */

/* Fills `project->loaded.rename`, or fails. */
void dcl_renames_plan(dcl_project *project, dcl_kind kind, const char *old_name,
                      const char *new_name, dcl_notice_list *notices);

/* For a finding whose fix is a rename: the mentions that it leaves. */
void dcl_renames_note_fix(dcl_project *project, const dcl_finding *finding,
                          dcl_notice_list *notices);
