/* Whether a text's record is the saved one, but for what loading and saving can have changed. */
#pragma once

#include "binary/saved.h"
#include "model/compare.h"

typedef struct dcl_mismatch {
    bool is_there;
    /*
     * The first difference in the text's order, with the text as `before`. Both sides are NULL for
     * a saved race that takes every class.
     */
    dcl_difference first;
    bool has_lost_zeros;     /* some list is as the editor's export leaves the saved one */
    bool has_doubled_prefix; /* some dice are as loading leaves the saved ones */
} dcl_mismatch;

/* This alters both. `items` is the design's items.dat, or NULL. */
dcl_mismatch dcl_saved_mismatch(dcl_arena *arena, const dcl_record_layout *layout,
                                const dcl_document *items, dcl_stored_record *in_text,
                                dcl_stored_record *in_saved);

/* The same, with every difference. `in_text` is `before`, and may be an earlier saved record. */
dcl_differences dcl_saved_differences(dcl_arena *arena, const dcl_record_layout *layout,
                                      const dcl_document *items, dcl_stored_record *in_text,
                                      dcl_stored_record *in_saved);

/* For a class that names `brawler`, loading adds a copy of the baseclass `Brawler`. */
bool dcl_saved_is_added_by_loading(dcl_arena *arena, const dcl_document *saved, uint32_t index);

/* Templates, help and nameless records are not compared. */
bool dcl_is_name_in_game(dcl_text name);

/* Whether they agree in all but their numbers. */
bool dcl_stored_words_match(const dcl_stored_value *in_text, const dcl_stored_value *in_saved);

/* The first number that differs, or `number_count`. */
size_t dcl_stored_first_mismatch(const dcl_stored_value *in_text, const dcl_stored_value *in_saved);
