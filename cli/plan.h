/* From the paths on the command line to the designs that have to be loaded. */
#pragma once

#include "file.h"
#include "locate.h"
#include "options.h"

/* A file that was asked for by name. */
typedef struct target {
    char *path;
    dcl_kind kind;
    dcl_role role;
    file_content content; /* of standard input; otherwise empty */
} target;

typedef struct job {
    char *folder;  /* of the design; NULL for standard input that belongs to none */
    bool is_whole; /* report on all of it; otherwise on the targets alone */
    LIST(target) targets;
} job;

typedef LIST(job) job_list;

/* Adds what one path asks for. It complains, and returns false, if that is nothing. */
bool plan_path(job_list *jobs, const options *chosen, const char *path);

/* The same for a path that must be one file. */
bool plan_file(job_list *jobs, const options *chosen, const char *path);

/* The folder that --design means, to free. It complains, and gives NULL, if there is none. */
char *plan_chosen_design(const options *chosen);

void plan_free(job_list *jobs);
