/* Reading a file through a table of file functions, for the workspace and its hosts alike. */
#pragma once

#include "dclint/workspace.h"

/* Each reason is static, and can follow "cannot read FILE: ". */
extern const char dcl_reading_too_large[];

/* Why an entry is no file to read, or NULL. */
const char *dcl_reading_obstacle(dcl_entry_status status);

typedef struct dcl_reading {
    const dcl_files *files;
    /* Gives room for the bytes. What it gave before is no longer used. */
    char *(*make_room)(void *context, size_t size);
    void *context;
} dcl_reading;

/* Reads up to `most` bytes of a file that had this status. Gives NULL, or the reason. */
const char *dcl_reading_start(dcl_reading reading, const char *path, dcl_entry_status status,
                              size_t most, dcl_text *content);

/* The same for all of it, within DCL_MAX_FILE_SIZE. */
const char *dcl_reading_whole(dcl_reading reading, const char *path, dcl_entry_status status,
                              dcl_text *content);
