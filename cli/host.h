/* The command as the host of a workspace. Whatever can fail here complains if it does. */
#pragma once

#include "encoding.h"
#include "options.h"

dcl_workspace *host_open(const options *chosen);

/* Whether a call on the workspace, or on one of its projects, went well. */
bool host_succeeds(dcl_workspace *workspace, dcl_status status);

/* The same for a change, whose refusal may list places, one on each line. */
bool host_allows(dcl_workspace *workspace, dcl_status status);

/* What a PATH is called in a report. It differs for `-`, which is standard input. */
const char *host_name_of(const options *chosen, const char *path);

/* As dcl_workspace_add(), but it knows `-`. */
bool host_add(dcl_workspace *workspace, const options *chosen, const char *path, dcl_scope scope,
              dcl_project **project);

/* For a person to look at. A safe fix that turns out to be unsafe has its `safe` cleared. */
dcl_status host_preview(dcl_project *project, dcl_fix *fix, const dcl_plan **plan);

/* Whether it has no notice of that type. */
bool outcome_lacks(const dcl_outcome *outcome, dcl_notice_type type);

/* A project in a workspace of its own, for a command that works on just one. */
typedef struct opened_project {
    dcl_workspace *workspace;
    dcl_project *project;
    const dcl_outcome *outcome; /* this and `code_page` are set by loading */
    encoding code_page;
    const char *folder; /* of fragments, if that is what project_open_database() was given */
} opened_project;

/* It must be closed, whether or not it could be found. */
bool project_find(opened_project *opened, const options *chosen, const char *path, dcl_scope scope);

/* It fails if the settings are at fault. */
bool project_load(opened_project *opened);
void project_close(opened_project *opened);

/* Finds and loads the project of one file, and gives its document; or NULL. */
const dcl_document *project_open_file(opened_project *opened, const options *chosen,
                                      const char *path);

/* The same, but it also takes a folder of fragments, and then gives the first of them. */
const dcl_document *project_open_database(opened_project *opened, const options *chosen,
                                          const char *path);
