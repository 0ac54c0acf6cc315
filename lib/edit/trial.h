/* A change made on a copy of a design, where it can be looked at before it is taken or dropped. */
#pragma once

#include "rules/run.h"

typedef struct dcl_trial {
    dcl_arena *arena;                         /* temporary; freeing it ends the trial */
    dcl_design *before;                       /* only judging and following need it to last */
    dcl_design after;                         /* it shares all that is unchanged */
    DCL_VECTOR(const dcl_document *) changed; /* of `after` */

    dcl_edit_list edits; /* in order */
    uint32_t *starts;    /* of each one's replacement, in its new document */
    dcl_check *check;    /* of `after`, once it is needed */
} dcl_trial;

void dcl_edits_sort(dcl_edit_list *edits);

/* The edits lie in the design's files. Fails with DCL_BAD_ARGUMENT if they overlap. */
dcl_trial *dcl_trial_new(dcl_design *design, const dcl_edit *edits, size_t count);

/* Adds a whole file to the change. Its arena is still temporary. */
void dcl_trial_put(dcl_trial *trial, dcl_document *document);

/* Where a place in one of the old files starts afterwards. In replaced text, that is its end. */
dcl_location dcl_trial_follow(const dcl_trial *trial, dcl_location place);

/* A place in one of a design's files, in the text that the editor imports. Two may share a line. */
dcl_location dcl_design_place_in_whole(dcl_design *design, dcl_location place);

/* The record of the result that holds a place in it, or else the next or the last; or NULL. */
const dcl_file_record *dcl_trial_record_near(dcl_trial *trial, dcl_location place);

const dcl_check *dcl_trial_check(dcl_trial *trial, const dcl_settings *settings);

/* Gives a design the trial's files. It may be a trial of a trial of that design. */
void dcl_trial_adopt(const dcl_trial *trial, dcl_design *design);
