/* Every value of a saved class, baseclass, race, ability or special ability. */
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

dcl_record_layout dcl_record_layout_of(dcl_kind kind);

/*
 * Reads one record. `text_size` grows by at least what the record takes as text, and past
 * DCL_MAX_FILE_SIZE this fails with DCL_OVER_LIMIT: a few bytes can repeat a long string.
 */
dcl_stored_record dcl_read_character_record(dcl_arena *arena, dcl_stream *stream,
                                            const dcl_record_layout *layout, size_t *text_size);
