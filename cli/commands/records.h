/* One file's records, for the commands that print them. */
#pragma once

#include "project.h"

typedef struct records {
    job_list jobs;
    project opened;
    const project_file *file;
    dcl_result *result;
} records;

/* It complains on failure. They must be closed either way. */
bool records_open(records *read, const options *chosen, const char *path);
void records_close(records *read);

/* The line on which a record starts; 0 in a .dat file. */
uint32_t record_line(const dcl_record *record);
