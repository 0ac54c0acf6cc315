/* One design, loaded into a linter with its settings. */
#pragma once

#include "config.h"
#include "plan.h"

typedef struct project_file {
    char *path;
    dcl_kind kind;
    dcl_role role;
    bool is_named;    /* on the command line */
    bool is_reported; /* otherwise it is read for its names alone */
    bool stands_in;   /* for other files of its kind in the design, which are not loaded */
    file_content content;
    char *failure; /* why it is not in the linter, or NULL */
} project_file;

typedef struct project {
    config settings;
    encoding page;
    dcl_linter *linter;
    LIST(project_file) files;
} project;

/*
 * Fails, with a complaint, only over its settings; a file that cannot be loaded has a `failure`.
 * The project must be closed either way.
 */
bool project_open(project *opened, const options *chosen, const job *work);
void project_close(project *opened);

/* Two steps of opening, for a caller that has read the settings and keeps its own list of files. */
bool project_make_linter(project *opened, const options *chosen);
void project_load(project *opened, project_file *file);

/* Complains of the linter's last failure, and returns false. */
bool project_complain(project *opened);

/* The line that says why a file was skipped, and what to do about it. The caller frees it. */
char *project_skip_notice(const project_file *file);

/* Writes the files that the linter has changed, or prints them as a diff. It complains on failure.
 */
bool project_save(project *opened, const options *chosen, size_t *changed_files);
