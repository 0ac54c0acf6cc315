/* Every value of one saved record, of any database. */
#pragma once

#include "binary/stream.h"
#include "model/stored.h"

/* The layout of one kind's records, with its keys looked up. */
typedef struct dcl_record_layout {
    dcl_kind kind;
    dcl_list_index index;
    uint8_t rows[DCL_MOST_KEYS]; /* the key of each step, in stored order, or DCL_NO_KEY */
    size_t step_count;
} dcl_record_layout;

/* Items, spells and monsters. */
static inline bool dcl_kind_is_of_world(dcl_kind kind)
{
    return kind >= DCL_KIND_ITEM && kind <= DCL_KIND_MONSTER;
}

dcl_record_layout dcl_record_layout_of(dcl_kind kind);

/*
 * Reads one record. `text_size` grows by at least what the record takes as text, and past
 * DCL_MAX_FILE_SIZE this fails with DCL_OVER_LIMIT: a few bytes can repeat a long string.
 *
 * Its values are as an import gives them, but that a script keeps its line breaks, and that a
 * second word beyond `word_count` holds a spell attribute's value, or a decimal number in full
 * where millionths do not. A number that no text could have set is `undefined`.
 */
dcl_stored_record dcl_record_read(dcl_arena *arena, dcl_stream *stream,
                                  const dcl_record_layout *layout, size_t *text_size);

/* Notes one more thing that the record holds and no text can say. */
void dcl_record_add_loss(dcl_arena *arena, dcl_stored_record *record, const char *what);
