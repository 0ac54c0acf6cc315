/* One file's records, for the commands that print them. */
#pragma once

#include "project.h"

typedef struct records {
    job_list jobs;
    project opened;
    const project_file *file;
    const dcl_document *document;
} records;

/* It complains on failure. They must be closed either way. */
bool records_open(records *read, const options *chosen, const char *path);
void records_close(records *read);
