/* Whether two records are the same, but for what loading and saving can have changed. */
#pragma once

#include "binary/saved.h"

typedef struct dcl_difference {
    bool is_there;
    /*
     * The first in the text's order. One is NULL if that side lacks the line. Both are for a saved
     * race that takes every class.
     */
    const dcl_stored_value *in_text, *in_saved;
    uint32_t position;       /* among the lines of its key, where their order counts */
    bool has_lost_zeros;     /* some list is as the editor's export leaves the saved one */
    bool has_doubled_prefix; /* some dice are as loading leaves the saved ones */
} dcl_difference;

/* This reorders and alters both. `items` is the design's items.dat, or NULL. */
dcl_difference dcl_stored_compare(dcl_arena *arena, const dcl_document *items,
                                  dcl_stored_record *in_text, dcl_stored_record *in_saved);

/* Whether they agree in all but their numbers. */
bool dcl_stored_words_match(const dcl_stored_value *in_text, const dcl_stored_value *in_saved);

/* The first number that differs, or `number_count`. */
size_t dcl_stored_first_mismatch(const dcl_stored_value *in_text, const dcl_stored_value *in_saved);
