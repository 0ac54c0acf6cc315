/* A baseclass's school of magic, whose three tables are one run of bytes. */
#pragma once

#include "dclint/play.h"
#include "model/stored.h"

/* Where the tables lie in a school's bytes. */
enum {
    DCL_SCHOOL_MOST_LEVEL = DCL_LEVEL_COUNT * DCL_SPELL_LEVEL_COUNT,
    DCL_SCHOOL_MOST_SPELLS = DCL_SCHOOL_MOST_LEVEL + DCL_SCORE_COUNT,
    DCL_SCHOOL_SIZE = DCL_SCHOOL_MOST_SPELLS + DCL_SCORE_COUNT
};

typedef struct dcl_stored_school {
    dcl_text name;
    dcl_text ability;               /* from the latest of its ByPrime lines */
    uint8_t bytes[DCL_SCHOOL_SIZE]; /* a row writes 40 of them, over whatever is there */
    bool is_undefined[DCL_SCHOOL_SIZE];

    /* Its lines as they were written. */
    dcl_value_pointers rows;                     /* in file order, with repeats */
    const dcl_stored_value *prime, *most_spells; /* the ByPrime lines that count, or NULL */
} dcl_stored_school;

enum { DCL_MOST_SCHOOL_VALUES = DCL_LEVEL_COUNT + 2 };

/* Adds the rows that are not all zero or that a line reaches, and then the two ByPrime lines. */
void dcl_school_add_values(dcl_arena *arena, const dcl_stored_school *school,
                           dcl_stored_list *list);

/* How many spells of a spell level, from 0, a row itself gives. */
static inline int32_t dcl_row_count(const dcl_stored_value *row, size_t spell_level)
{
    return spell_level < row->written ? row->numbers[spell_level] : 0;
}
