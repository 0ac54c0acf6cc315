/* One file's bytes, and where its lines start. A document never changes. */
#pragma once

#include "base/table.h"

/* Names in their stored order, each once. */
typedef struct dcl_name_set {
    dcl_text_list list;
    dcl_table table;
} dcl_name_set;

struct dcl_document {
    dcl_arena *arena;
    dcl_source source;
    bool utf8;
    bool has_lone_cr, has_nul;
    bool has_unusual_bytes;                   /* a NUL, or one that is not ASCII */
    bool has_utf8_lines, has_code_page_lines; /* of those that are not ASCII */
    uint32_t line_count;
    uint32_t *line_starts;            /* one more than the lines, so that the last has an end */
    dcl_name_set saved;               /* the names in a .dat file, which has no lines */
    const struct dcl_saved *contents; /* of a .dat file, and of its export; else NULL */
    const struct dcl_piece *pieces;   /* the fragments that it was joined from; else NULL */
    uint32_t piece_count;
    const struct dcl_level_file *level_file; /* of a level or game.dat, and of its listing */
};

/* Its arena is still temporary. */
dcl_document *dcl_document_new(dcl_heap *heap, const dcl_source *source, bool utf8);

/* A text made from a document, such as a .dat file's, with its name and role. It borrows both. */
dcl_document *dcl_document_derive(dcl_arena *arena, const dcl_document *from, dcl_text text);

/* Gives the name's place in the list, whether it is new or not. */
uint32_t dcl_name_set_add(dcl_arena *arena, dcl_name_set *set, dcl_text name);

/* Lines count from 0 inside the library. This is without the line's ending. */
static inline dcl_text dcl_document_line_text(const dcl_document *document, uint32_t line)
{
    uint32_t start = document->line_starts[line], end = document->line_starts[line + 1];
    const char *bytes = document->source.content.bytes;
    end -= bytes[end - 1] == '\n';
    while (end > start && bytes[end - 1] == '\r')
        end--;
    return (dcl_text){bytes + start, end - start};
}

/* The line that holds an offset; `line_count` after a final line ending. */
uint32_t dcl_document_line_at(const dcl_document *document, uint32_t offset);

/* The location of a slice of the document's own bytes. */
dcl_location dcl_document_place(const dcl_document *document, dcl_text part);

dcl_text dcl_location_text(dcl_location location);

/* The whole line at a location, with its ending. */
dcl_location dcl_location_whole_line(dcl_location location);

static inline dcl_location dcl_location_start(dcl_location location)
{
    location.span.end = location.span.start;
    return location;
}

static inline dcl_location dcl_location_end(dcl_location location)
{
    location.span.start = location.span.end;
    return location;
}

/* The order of documents: by name ignoring case, which is how Windows joins fragments. */
int dcl_document_name_order(const char *a, const char *b);
int dcl_location_order(dcl_location a, dcl_location b);

/* The ending that a new line should get. */
const char *dcl_document_newline(const dcl_document *document);
