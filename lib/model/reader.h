/* What the readers of the two dialects share. */
#pragma once

#include "model/database.h"

/* How a key was last written, up to its value, and which other key came next. */
typedef struct dcl_key_spelling {
    dcl_text opening;
    uint8_t successor;
} dcl_key_spelling;

typedef struct dcl_reader {
    dcl_database *database;
    dcl_arena *scratch;
    bool names_only;
    const dcl_document *document;
    uint32_t line;
    enum { DCL_BETWEEN_RECORDS, DCL_IN_RECORD, DCL_IN_LOST_RECORD } state;
    dcl_file_record record;
    bool has_template_id;
    uint8_t last_key;
    dcl_key_spelling spellings[DCL_MOST_KEYS];
    const char *next_backslash, *next_slash; /* NULL until they are looked for */
} dcl_reader;

/* A line of the document. A mark before the very first is the header's fault. */
static inline dcl_text dcl_reader_line_text(const dcl_reader *reader, uint32_t line)
{
    dcl_text text = dcl_document_line_text(reader->document, line);
    return reader->line == 0 ? dcl_text_without_mark(text) : text;
}

/* Each reads from a line of the document, and returns how many lines it used. */
uint32_t dcl_reader_read_pair(dcl_reader *reader, uint32_t line);
uint32_t dcl_reader_read_entry(dcl_reader *reader, uint32_t line);

/* Opening finishes the record that is open, if any. */
void dcl_reader_open(dcl_reader *reader, bool is_lost, bool has_begin);
void dcl_reader_finish(dcl_reader *reader, bool has_end);

/* `written` is a slice of the document. The field is valid until the next is added. */
dcl_field *dcl_reader_add_field(dcl_reader *reader, dcl_text written, uint8_t key);

/* Adds a line that the editor rejects whole. */
void dcl_reader_add_inert(dcl_reader *reader, dcl_text line, dcl_fault_code fault, uint8_t meant);

void dcl_reader_add_fault(dcl_reader *reader, dcl_fault_code fault, dcl_text part, int32_t number);
void dcl_reader_set_name(dcl_reader *reader, dcl_text name);
void dcl_reader_add_comment(dcl_reader *reader, dcl_text comment);

/* header.c: sets `header`, `header_line` and `is_legible`, and returns the first line to read. */
uint32_t dcl_database_find_header(dcl_database *database);
