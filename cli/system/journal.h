/*
 * The record of a design's last change, in its hidden folder `.dclint`. It is a stored format:
 * docs/undo.md describes it.
 */
#pragma once

#include "file.h"

/* A change is recorded as unfinished before any file is replaced. One of each may exist. */
typedef enum { JOURNAL_UNFINISHED, JOURNAL_FINISHED } journal_state;

typedef struct journal_file {
    char *path;          /* as seen from here */
    char *copy;          /* where `before` is kept */
    file_content before; /* NULL bytes if the change made the file */
    uint64_t after_size, after_checksum;
} journal_file;

typedef struct journal {
    journal_state state;
    int64_t run; /* when dclint started to write, the same for all the designs that it changed */
    LIST(journal_file) files;
} journal;

/* A path in the hidden folder, or that of the folder if `name` is NULL; to free. */
char *journal_path(const char *design_folder, const char *name);

bool journal_exists(const char *design_folder, journal_state state);

/* Keeps the bytes that are about to be replaced. A failure leaves its cause in errno. */
bool journal_start(const char *design_folder, const file_change *files, size_t count);

/* Moves the record from the other state to this one. A failure leaves its cause in errno. */
bool journal_mark(const char *design_folder, journal_state state);

/* Negative if no change is recorded. */
int64_t journal_last_run(const char *design_folder);

/* The unfinished change, or else the finished one. It complains on failure. Free it either way. */
bool journal_read(const char *design_folder, journal *read);
void journal_free(journal *read);

void journal_drop_unfinished(const char *design_folder);

/* Removes what no record needs, and the hidden folder if that is all of it. */
void journal_sweep(const char *design_folder);
