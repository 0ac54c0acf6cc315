/* Where two stored records of one kind differ. Their names are not compared. */
#pragma once

#include "model/stored.h"

/* dcl_value_key_spelling() and dcl_value_spelling() put either side into words. */
typedef struct dcl_difference {
    const dcl_stored_value *before, *after; /* one is NULL if that side lacks the line */
    uint8_t list;                           /* the row of the key whose list they are in */
    uint32_t position;                      /* in that list, where its order counts */
} dcl_difference;

typedef DCL_VECTOR(dcl_difference) dcl_differences;

/* dcl_value_equal(), or one that overlooks more. */
typedef bool dcl_sameness(const dcl_stored_value *before, const dcl_stored_value *after);

/*
 * Every value that differs, in the order of the key table. In a list whose order does not count,
 * the values that only one side has come last: first those of `before`.
 */
dcl_differences dcl_stored_compare(dcl_arena *arena, const dcl_stored_record *before,
                                   const dcl_stored_record *after, dcl_sameness *are_same);
