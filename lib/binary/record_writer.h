/* Shared by the files that write a saved record as text. */
#pragma once

#include "binary/record.h"

typedef struct dcl_record_writer {
    dcl_arena *arena, *scratch;
    dcl_kind kind;
    dcl_buffer text;
    dcl_stored_record record; /* the one being written */
    dcl_stored_list list;     /* the one being written */
    dcl_table listed;         /* its names so far */
} dcl_record_writer;

static inline void dcl_write_loss(dcl_record_writer *w, const char *what)
{
    dcl_record_add_loss(w->scratch, &w->record, what);
}

/* These are false if no line can hold the value. A `number` above 0 follows the key. */
bool dcl_write_pair(dcl_record_writer *w, const dcl_key *key, uint32_t number, dcl_text value);
bool dcl_write_world_value(dcl_record_writer *w, const dcl_stored_value *value);
