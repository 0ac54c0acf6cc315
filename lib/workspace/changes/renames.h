/* Telling the designer what a rename or a copy leaves undone. */
#pragma once

#include "workspace/project/project.h"

/* The notices of one step, which last until the call ends. */

/* Places that have a name, with one notice for each line. It starts zeroed. */
typedef struct dcl_mention_lines {
    dcl_notice_list notices;
    dcl_table listed;
} dcl_mention_lines;

void dcl_mention_lines_add(dcl_project *project, dcl_mention_lines *lines,
                           const dcl_mention *mention);

/* Adds the heading and the lines, if there are any. */
void dcl_mention_lines_note(dcl_project *project, const dcl_mention_lines *lines,
                            const char *heading, dcl_notice_list *notices);

/* Refuses if a text cannot be read, as it may have the name. `done` follows "nothing was". */
void dcl_project_require_every_text(dcl_project *project, const char *done);

/* Fills `project->loaded.rename`, or fails. */
void dcl_renames_plan(dcl_project *project, dcl_kind kind, const char *old_name,
                      const char *new_name, dcl_notice_list *notices);

/* For a finding whose fix is a rename: the mentions that it leaves. */
void dcl_renames_note_fix(dcl_project *project, const dcl_finding *finding,
                          dcl_notice_list *notices);
