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

/* Each returns NULL, or else why it failed, in words that can follow "cannot read FILE: ". */
const char *file_read(const char *path, file_content *content);
const char *file_read_stream(FILE *stream, file_content *content);

/* At most the first `most` bytes. */
const char *file_read_start(const char *path, size_t most, file_content *content);

/* The object that a JSON file holds. On failure it complains, with the position, and gives NULL. */
json_t *file_read_json(const char *path);

typedef struct file_change {
    const char *path;
    dcl_text before, after; /* `before.bytes` is NULL where it does not matter what is there */
} file_change;

/* Writes every file beside its place before it replaces any. It complains on failure. */
bool file_replace_all(const file_change *changes, size_t count);
