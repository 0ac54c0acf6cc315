/* The .dat files of version 5.24 and later. */
#pragma once

#include "binary/record.h"

/* Only the places of the records are kept, and each is read when it is wanted. */
typedef struct dcl_saved {
    dcl_stream stream;
    dcl_record_layout layout;
    DCL_VECTOR(dcl_text) records; /* the bytes from each on; one for each of the document's names */
    dcl_table repeated;           /* the names that a later record has again */
    dcl_table open_races;         /* those that take every class */
    dcl_table bundles;            /* those items, each with 1 if its repeats in a list are joined */
} dcl_saved;

/* Fills `saved` and `contents`, visiting every byte. Fails with DCL_UNREADABLE or DCL_OVER_LIMIT.
 */
void dcl_saved_read(dcl_document *document);

/* The record that has `document->saved.list.items[index]` for its name. */
dcl_stored_record dcl_saved_record(dcl_arena *arena, const dcl_document *document, uint32_t index);

/* A race in a .dat file may have no list of classes at all, which no text can say. */
bool dcl_saved_takes_every_class(const dcl_database *database, const dcl_file_record *race);
