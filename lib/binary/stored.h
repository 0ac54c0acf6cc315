/*
 * A character record as the editor stores it, in the terms of the lines that would set it. A .dat
 * file and an import both give this, so it is what gets exported and what gets compared.
 */
#pragma once

#include "model/baseclass.h"

/* The use of a special ability's entries, which have no keys. */
#define DCL_USE_ENTRY DCL_USE_NONE

/* One line: `key = level,words,numbers`, where a key may lack any of the three. */
typedef struct dcl_stored_value {
    dcl_text words[3]; /* for an entry, its key without brackets and its value */
    int32_t *numbers;
    uint8_t use; /* a dcl_key_use */
    uint8_t level;
    uint8_t word_count, number_count;
    uint8_t sort; /* of an entry: DCL_ENTRY_SCRIPT and so on */

    /* Only an import has these. */
    uint8_t written;        /* how many numbers the line has, the last of which fills the rest */
    bool is_overruled;      /* a ByPrime line whose ability the other one replaces */
    uint64_t undefined;     /* a bit for each number that the editor takes from leftover memory */
    const dcl_field *field; /* NULL if no one line set it */
} dcl_stored_value;

typedef struct dcl_stored_list {
    dcl_stored_value *items;
    uint32_t count;
} dcl_stored_list;

typedef struct dcl_stored_record {
    dcl_text name;
    DCL_VECTOR(dcl_stored_value) values; /* those of one key, or of the schools, stand together */

    /* Only a .dat file has these. */
    bool takes_every_class; /* a race with no list of classes, not even an empty one */
    bool is_compiled;       /* a special ability whose source text is gone */
    const char *loss;       /* something more that it holds and `values` do not, or NULL */
} dcl_stored_record;

/* The place of the value, until the next is added. It has room for `number_count` zeros. */
dcl_stored_value *dcl_stored_add(dcl_arena *arena, dcl_stored_record *record, dcl_key_use use,
                                 size_t number_count);

static inline void dcl_stored_add_word(dcl_stored_value *value, dcl_text word)
{
    value->words[value->word_count++] = word;
}

/* A school's rows that are not all zero or that a line reaches, and then its two ByPrime lines. */
void dcl_stored_add_school(dcl_arena *arena, dcl_stored_record *record,
                           const dcl_school_lines *school);

/* Whether all its numbers from `first` on are 0. */
bool dcl_stored_is_zero_from(const dcl_stored_value *value, size_t first);

/* The key of a use; not for an entry. */
const dcl_key *dcl_stored_key(dcl_kind kind, dcl_key_use use);

/* What follows the `=`, before escapes and quotes. Alignments are joined by commas. */
dcl_text dcl_stored_spelling(dcl_arena *arena, const dcl_key *key, const dcl_stored_value *value);

/* An entry's key, in its brackets. */
dcl_text dcl_stored_entry_key(dcl_arena *arena, const dcl_stored_value *entry);
