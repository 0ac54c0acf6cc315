/* Finding the name that a mistyped one means. Case, blanks and most punctuation never count. */
#pragma once

#include "base/table.h"

enum { DCL_FAR = 100 };

/* The slips (a letter added, lost, changed or swapped) between two names; DCL_FAR if too many. */
unsigned dcl_near_distance(dcl_text a, dcl_text b);

/* Whether two texts, of any length and with every character counting, are at most one slip apart in
 * any capitals. */
bool dcl_is_one_slip_apart(dcl_text a, dcl_text b);

/* Keeps the nearest of a few candidates. Start it with DCL_NEAREST(). */
typedef struct dcl_nearest {
    dcl_text wanted;
    unsigned distance;
    uint32_t index; /* DCL_NONE until one is near */
} dcl_nearest;

#define DCL_NEAREST(text) ((dcl_nearest){text, DCL_FAR, DCL_NONE})

void dcl_nearest_offer(dcl_nearest *nearest, dcl_text candidate, size_t index);

/* The same for a name that a designer chose: one with a different word or number is not near. */
void dcl_nearest_offer_name(dcl_nearest *nearest, dcl_text candidate, size_t index);

/* The nearest member of a NULL-ended list, or NULL. */
const char *dcl_near_word(dcl_text wanted, const char *const *words);

/* The nearest of a list's first `most` names, by dcl_nearest_offer_name(); or an empty text. */
dcl_text dcl_near_name(dcl_text wanted, const dcl_text_list *names, uint32_t most);

/* An index for many names, which it borrows. */
typedef struct dcl_near_index dcl_near_index;

dcl_near_index *dcl_near_index_new(dcl_arena *arena, const dcl_text *names, uint32_t count);

/*
 * A name one slip away costs a few lookups, however many names there are. One further away needs
 * a scan, which runs only while `budget` lasts, and takes its cost from it. Besides what
 * dcl_nearest_offer_name() refuses, a word that some name in the index has is taken as meant.
 */
dcl_nearest dcl_near_index_find(const dcl_near_index *index, dcl_text wanted, size_t *budget);

/* The name that has the same words in another order, or DCL_NONE. */
uint32_t dcl_near_index_find_shuffled(const dcl_near_index *index, dcl_text wanted);
