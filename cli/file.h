/* Reading and replacing whole files. */
#pragma once

#include <jansson.h>

#include "system/system.h"

typedef struct file_content {
    char *bytes;
    size_t length;
} file_content;

static inline dcl_text content_text(file_content content)
{
    return (dcl_text){content.bytes, content.length};
}

/* Links are followed. */
dcl_entry_type file_type(const char *path);

/* The names in a folder; none if it cannot be read. */
string_list file_list(const char *folder);

/* Each returns NULL, or else why it failed, in words that can follow "cannot read FILE: ". */
const char *file_read(const char *path, file_content *content);
const char *file_read_stream(FILE *stream, file_content *content);

/* NULL bytes ask whether there is no such file. */
bool file_holds(const char *path, dcl_text content);

/* New content, complete and on disk, and the file that it is to be moved over. */
typedef struct staged_file {
    char *temporary, *target;
} staged_file;

/* All may be zero. */
typedef struct staging {
    const char *temporary; /* without it, or from another disk, the content goes beside the file */
    const char *like;      /* whose permissions to take, in place of the file's own */
    bool is_one_of_many;   /* at `temporary`, it is on disk only after system_flush_disk() */
} staging;

/* A failure leaves its cause in errno. The file must be unstaged, whatever becomes of it. */
bool file_stage(const char *path, dcl_text content, staging how, staged_file *staged);
bool file_put_in_place(staged_file *staged);
void file_unstage(staged_file *staged);

/* Replaces one file in one step, and complains on failure. For a design's files, see change.h. */
bool file_save(const char *path, dcl_text content);
