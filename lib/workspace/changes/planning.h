/* What making a plan takes, whether for fixes, a rename, a copy, a join or an export. */
#pragma once

#include "workspace/project/project.h"

typedef struct dcl_planning {
    dcl_project *project;
    dcl_arena *scratch;
    const dcl_member_list *members;
    dcl_text *before; /* what each member held when the planning began */
    dcl_notice_list notices;
    size_t fix_count;
    bool adds_records;           /* which the designer will look for in the joined files */
    const dcl_change *new_files; /* those that the linter does not hold */
    size_t new_file_count;
} dcl_planning;

/* Reads what has changed, and fails while dclint.json is at fault. */
void dcl_project_update_for_change(dcl_project *project);

/* The same with the levels, and it fails if a text cannot be read. `done` follows "nothing was". */
void dcl_project_update_for_new_name(dcl_project *project, const char *done);

/* The project must be up to date. */
dcl_planning dcl_planning_begin(dcl_project *project);

/* A new file takes part as one that was empty. */
const dcl_member *dcl_planning_add_file(dcl_planning *p, dcl_file file);

/* What each member holds in the linter. */
dcl_text *dcl_planning_texts(const dcl_planning *p);

/* Changes the joined files among the members' texts to match their fragments. */
void dcl_planning_follow_fragments(dcl_planning *p, dcl_text *after);

/* The plan that gives the members these texts. It replaces the one in `*home`. */
dcl_plan *dcl_planning_plan(const dcl_planning *p, dcl_arena **home, const dcl_text *texts);

/* Ends a planning that has changed the linter's documents. */
const dcl_plan *dcl_planning_finish(dcl_planning *p);
