/* What stands at one offset of a document that may be half typed. */
#pragma once

#include "design/parameters.h"
#include "script/script.h"

typedef struct dcl_spot {
    dcl_design *design;
    dcl_arena *arena; /* for all that is said about the spot */
    const dcl_database *database;
    const dcl_document *document; /* the database's, which holds the offset and every span here */
    uint32_t offset;
    dcl_piece piece;      /* the file that was asked about */
    uint32_t file_offset; /* and where in it */

    const dcl_file_record *record; /* NULL between records */
    const dcl_field *field;        /* this and `key` are NULL unless the line has a known key */
    const dcl_key *key;
    bool is_in_value;
    dcl_location value; /* as written, and stretched to the offset if only blanks lie between */
    size_t part;        /* which of the value's parts holds the offset, from 0 */
    dcl_cursor cursor;
    const dcl_parameter_tally *parameters; /* in the value of a `Special Ability` line, else NULL */

    const dcl_script *script; /* the one that the offset is in, or NULL */
    dcl_script_spot in_script;
} dcl_spot;

/* For `%.*s`. */
#define DCL_SPELT(text) (int)(text).length, (text).length ? (text).bytes : ""

dcl_spot *dcl_spot_find(dcl_design *design, dcl_arena *arena, const dcl_database *database,
                        dcl_location at);

/* The part of a span that lies in the file that was asked about. */
static inline dcl_span dcl_spot_span_in_file(const dcl_spot *spot, dcl_span span)
{
    bool is_left_out = spot->piece.span.start + spot->file_offset > spot->piece.span.end;
    return is_left_out ? (dcl_span){spot->file_offset, spot->file_offset}
                       : dcl_piece_clip(spot->piece, span);
}

static inline dcl_text dcl_spot_text(const dcl_spot *spot, dcl_span span)
{
    return dcl_location_text((dcl_location){spot->document, span});
}

/* Whether an argument spells out the name of a record. */
static inline bool dcl_script_name_is_reference(const dcl_script *script,
                                                const dcl_script_name *name)
{
    return name->is_literal && dcl_holds_kind(name->holds) != DCL_KIND_NONE &&
           !dcl_text_equal(dcl_script_text(script, name->token), DCL_TEXT("\"\""));
}

/* A cursor at either end of a word is on it. */
static inline bool dcl_span_touches(dcl_span span, uint32_t offset)
{
    return span.start <= offset && offset <= span.end;
}
