/* Changing a design's files so that no work can be lost, and so that `dclint undo` can go back. */
#pragma once

#include "system/system.h"

typedef struct design_change design_change;

/* The words after `dclint`, which the history gives for what this run writes. */
void change_set_command(char *const *words, size_t count);

/* A workspace to ask about the history. It has no options, and has not yet seen the disk. */
dcl_workspace *change_open_history(void);

/*
 * Waits until no other dclint is writing to the design in this folder, and keeps them out until
 * change_end(). Call it before reading the design. It leaves nothing on disk. It complains on
 * failure, and gives NULL.
 */
design_change *change_begin(const char *design_folder);

/* Replaces all the files or none. It complains on failure. */
bool change_write(design_change *change, const dcl_change *const *files, size_t count);

/* NULL is allowed. */
void change_end(design_change *change);

/* A line to free if the design's last change was cut short, or NULL. */
char *change_unfinished_notice(const char *design_folder);
