/*
 * The history of a design's changes, in its hidden folder `.dclint`; undo.md has the format. The
 * workspace decides all that is written there and what an undo restores, and the host writes it.
 * A host keeps other writers out of the design, and refreshes the workspace, before it asks.
 */
#ifndef DCLINT_HISTORY_H
#define DCLINT_HISTORY_H

#include "workspace.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Older changes are dropped past either limit. The last one is always kept. */
enum { DCL_HISTORY_MOST_CHANGES = 50, DCL_HISTORY_MOST_BYTES = 256 << 20 };

/** Ends the name of a file that a host prepares, in the hidden folder or beside its target. */
#define DCL_STAGED_ENDING ".dclint-new"

typedef struct dcl_step {
    const char *path;
    dcl_text before, after; /**< NULL bytes stand for no file */
    bool is_of_design;      /**< otherwise the file is in the hidden folder */
    const char
        *copy_of; /**< a file whose bytes it keeps, and whose permissions it takes; or NULL */
} dcl_step;

/**
 * The host takes the steps in order, each in one go, and only if the file still holds `before`. If
 * one fails, it reverses those that it took, last first. Cut short anywhere, they can be undone.
 * It lasts until the next writing is asked for.
 */
typedef struct dcl_writing {
    const char *folder; /**< the hidden one: make it first, and remove it last if it is empty */
    const dcl_step *const *steps;
    size_t step_count;
    const char *const *spares; /**< files to remove once all the steps are taken; that may fail */
    size_t spare_count;
    const char *const *refusals; /**< from dcl_workspace_undo(): a line for each file in the way */
    size_t refusal_count;
} dcl_writing;

typedef struct dcl_recorded_change {
    size_t size;         /**< sizeof(dcl_recorded_change) */
    const char *home;    /**< see dcl_project_home() */
    int64_t run;         /**< microseconds since 1970. All that one run writes is one change */
    const char *command; /**< what the user asked for, such as "dclint rename item Axe Hatchet" */
    const dcl_change *const *changes; /**< their bytes must outlive the writing */
    size_t change_count;
} dcl_recorded_change;

/**
 * How to write a change so that it can be undone. DCL_REFUSED while an earlier one is unfinished;
 * with no changes it tells just that.
 */
DCL_WORKSPACE_API dcl_status dcl_workspace_record(dcl_workspace *workspace,
                                                  const dcl_recorded_change *change,
                                                  const dcl_writing **writing);

typedef struct dcl_past_change {
    int64_t run;
    const char *command; /**< NULL if it was not recorded */
    bool is_unfinished;
    bool is_readable; /**< otherwise it is damaged or from a newer dclint, and has no files */
    const char *const *homes;
    size_t home_count;
    const char *const *files;
    size_t file_count;
} dcl_past_change;

/** It lasts until the next is asked for. */
typedef struct dcl_history {
    const dcl_past_change *const *changes; /**< the last one first */
    size_t change_count;
    /** Folders whose history was copied or moved there. It counts only when they are named. */
    const char *const *copies;
    size_t copy_count;
} dcl_history;

/** Up to `most` changes to the design that a path names, and to those that were changed below it.
 */
DCL_WORKSPACE_API dcl_status dcl_workspace_history(dcl_workspace *workspace, const char *path,
                                                   size_t most, const dcl_history **history);

/**
 * How to take back the last change in one of its homes, which must be that of `run`. Ask for all
 * the homes before writing to any. With DCL_REFUSED there may still be a writing: its steps only
 * set out the old copies that its refusals name.
 */
DCL_WORKSPACE_API dcl_status dcl_workspace_undo(dcl_workspace *workspace, const char *home,
                                                int64_t run, const dcl_writing **writing);

#ifdef __cplusplus
}
#endif

#endif
