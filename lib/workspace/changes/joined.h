/* The file that a database's fragments are joined into. */
#pragma once

#include "workspace/changes/notes.h"

/* Each `texts` holds one text for each of the project's files. */

/* Without the Ctrl-Z that `copy` may put at the end of a joined file. */
dcl_text dcl_joined_body(dcl_text text);

/* The index of a kind's joined file, or DCL_NONE. */
uint32_t dcl_joined_file(const dcl_project *project, dcl_kind kind);

/* What `copy FOLDER\*txt` makes of the fragments. It lasts until the call ends. */
dcl_text dcl_joined_text(dcl_project *project, dcl_kind kind, const dcl_text *texts);

/* The records that joining this kind would drop. */
void dcl_joined_add_losses(dcl_planning *p, dcl_kind kind, dcl_places *losses);

typedef enum {
    DCL_JOINED_FOLLOWS, /* or there is nothing to follow */
    DCL_JOINED_WAS_STALE,
    DCL_JOINED_HAS_OWN_LINES /* which following would lose */
} dcl_following;

/* Where the joined file was up to date `before`, changes it in `after` as its fragments changed. */
dcl_following dcl_joined_follow(dcl_project *project, dcl_kind kind, const dcl_text *before,
                                dcl_text *after);
