/*
 * A folder of fragments is read as the one document that `copy` makes of it. Every place inside the
 * library lies in that document, and goes back to its file only on its way out to the host.
 */
#pragma once

#include "syntax/document.h"

#define DCL_CTRL_Z '\x1A'

/* What one fragment gives to the whole: its bytes up to the first Ctrl-Z. */
typedef struct dcl_piece {
    const dcl_document *file;
    dcl_span span; /* in the whole */
} dcl_piece;

/* It borrows from the fragments, of which there is at least one. They are in name order. */
dcl_document *dcl_fragments_join(dcl_arena *arena, const dcl_document *const *fragments,
                                 uint32_t count);

/* These take any document: one that was not joined is its own only piece. */
uint32_t dcl_document_piece_count(const dcl_document *document);
dcl_piece dcl_document_piece(const dcl_document *document, uint32_t index);

/* The piece where a place starts. An empty place at a seam stays with the line that it ends. */
uint32_t dcl_location_piece(dcl_location place);

/* The part of a place that lies in the file where it starts. It may have no document. */
dcl_location dcl_location_in_file(dcl_location place);

/* The other way. A place behind a Ctrl-Z goes to its piece's end, and one elsewhere stays. */
dcl_location dcl_location_in_whole(const dcl_document *whole, dcl_location place);

/* The piece that is one of the files of a document. */
dcl_piece dcl_piece_of_file(const dcl_document *whole, const dcl_document *file);

/* The part of a span of the whole that lies in a piece, as a span of the piece's file. */
dcl_span dcl_piece_clip(dcl_piece piece, dcl_span span);

static inline bool dcl_location_is_reported(dcl_location place)
{
    return !dcl_location_in_file(place).document->source.reference_only;
}

/* The same change, made in the files: an edit that spans a seam becomes one for each fragment. */
dcl_fix dcl_fix_in_files(dcl_arena *arena, dcl_fix fix);
