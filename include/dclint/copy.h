/*
 * Copying a record, so that the copy plays as the original does and is ready to be changed.
 *
 * Inside the copy, the original's name becomes the new one wherever a rename would change it. Each
 * `Allowed Race`, `AllowedMultiClass`, item `baseclass`, `cast by`, `SkillAdjRace` and
 * `SkillAdjBaseclass` line of another record that names the original gains a twin for the copy.
 */
#ifndef DCLINT_COPY_H
#define DCLINT_COPY_H

#include "workspace.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The names are UTF-8 for a project, and in the design's code page for a linter. */
typedef struct dcl_copy {
    size_t size;   /**< sizeof(dcl_copy) */
    dcl_kind kind; /**< any but the abilities and the special abilities */
    const char *old_name, *new_name;
    const char *baseclass; /**< NULL, or a name for a copy of the class's only baseclass */
} dcl_copy;

/**
 * Makes the copy, replacing the documents that change. It follows its original, or where that is
 * in a fragment, goes into a new one if it reads the same there. In a joined file it follows its
 * original.
 *
 * dcl_result_mention() gives, for each record that was copied: the copy's definition, the twins as
 * references to the new name, and then the other places that have the old name.
 *
 * DCL_REFUSED if a new name is taken or unfit, if a database that needs lines has no text, or if
 * the result would harm the design. On failure nothing has changed.
 */
DCL_API dcl_status dcl_linter_copy(dcl_linter *linter, const dcl_copy *copy, dcl_result **result);

/**
 * The same as a pending change, joined files included. The plan's notices are one DCL_NOTICE_MADE
 * for each new record, and then what was left.
 */
DCL_WORKSPACE_API dcl_status dcl_project_copy(dcl_project *project, const dcl_copy *copy,
                                              const dcl_plan **plan);

#ifdef __cplusplus
}
#endif

#endif
