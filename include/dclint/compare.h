/* What differs between two designs, whatever their layout, comments, order and form. */
#ifndef DCLINT_COMPARE_H
#define DCLINT_COMPARE_H

#include "workspace.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dcl_key_change {
    dcl_text key;
    /** What the editor stores, as a line would set it. The bytes are NULL on a side that lacks it.
     */
    dcl_text before, after;
    /**
     * For a script or a table, the lines that changed and a few around them; otherwise empty. Each
     * starts with ` `, `-` or `+` and ends with LF. A line `...` stands for those left out between.
     */
    dcl_text diff;
} dcl_key_change;

typedef enum dcl_record_change_type {
    DCL_RECORD_ADDED,
    DCL_RECORD_REMOVED,
    DCL_RECORD_CHANGED
} dcl_record_change_type;

typedef struct dcl_record_change {
    dcl_kind kind;
    dcl_text name;
    dcl_record_change_type type;
    const dcl_key_change *const *keys; /**< of a changed record */
    size_t key_count;
} dcl_record_change;

/* ---- In libdclint ---- */

/**
 * Compares the records that the editor stores: each database's text, or else its .dat file. What
 * the editor changes by itself in a .dat file does not count. See dcl_result_record_change(), by
 * kind and name. DCL_UNREADABLE if either has a database that cannot be read. The error is always
 * that of `linter`, which is the newer design.
 */
DCL_API dcl_status dcl_linter_compare(dcl_linter *linter, dcl_linter *old, dcl_result **result);
DCL_API const dcl_record_change *dcl_result_record_change(const dcl_result *result, size_t index);

/* ---- In libdclint-workspace ---- */

/** All text is UTF-8. It lasts only while both designs' outcomes do. */
typedef struct dcl_comparison {
    const dcl_record_change *const *records;
    size_t record_count;
    /** By file and place, whether or not a baseline accepts them. */
    const dcl_finding *const *findings_added, *const *findings_removed;
    size_t added_count, removed_count;
    const dcl_notice *const *notices; /**< on what was not compared */
    size_t notice_count;
} dcl_comparison;

/**
 * What `dclint compare` lists. It checks both by `project`'s settings. They may be of different
 * workspaces: the error is that of `project`'s, where the comparison lasts as the answers of uses.h
 * do, or until dcl_project_accept() is given an old design.
 * DCL_UNREADABLE if a database or the settings of either cannot be read.
 */
DCL_WORKSPACE_API dcl_status dcl_project_compare(dcl_project *project, dcl_project *old,
                                                 const dcl_comparison **comparison);

#ifdef __cplusplus
}
#endif

#endif
