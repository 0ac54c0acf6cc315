#include "model/seam.h"

#include "syntax/line.h"

bool dcl_seam_after(const dcl_database *database, uint32_t piece, dcl_seam *seam)
{
    const dcl_document *whole = database->document;
    dcl_span span = dcl_document_piece(whole, piece).span;
    if (span.start == span.end || whole->source.content.bytes[span.end - 1] == '\n')
        return false;
    uint32_t line = dcl_document_line_at(whole, span.end);
    dcl_span text = dcl_database_line(database, line).span;
    if (span.end <= text.start || span.end >= text.end)
        return false;
    *seam = (dcl_seam){line,
                       {whole, {span.end, span.end}},
                       dcl_text_slice(whole->source.content, text.start, span.end),
                       dcl_text_slice(whole->source.content, span.end, text.end)};
    return true;
}

bool dcl_seam_swallows_begin(const dcl_seam *seam)
{
    return dcl_text_starts_any_case(seam->after, DCL_BEGIN);
}

bool dcl_seam_that_loses(const dcl_database *database, const dcl_file_record *record,
                         dcl_seam *seam)
{
    if (record->fate != DCL_FATE_LOST)
        return false;
    /* Swallowed by a comment, the `\(BEGIN)` is no part of the record, and lies above it. */
    uint32_t top = record->has_begin                  ? record->first_line
                   : record > database->records.items ? record[-1].last_line
                                                      : 0;
    uint32_t first = dcl_location_piece(dcl_database_line(database, top));
    uint32_t last =
        dcl_location_piece(dcl_location_end(dcl_database_line(database, record->first_line)));
    for (uint32_t piece = last; piece-- > first;)
        if (dcl_seam_after(database, piece, seam) && dcl_seam_swallows_begin(seam))
            return true;
    return false;
}

dcl_location dcl_piece_left_out(dcl_piece piece)
{
    return dcl_document_place(
        piece.file, dcl_text_from(piece.file->source.content, piece.span.end - piece.span.start));
}

dcl_text_list dcl_names_in_text(dcl_arena *arena, dcl_location text)
{
    dcl_text_list names = {0};
    dcl_document *part = dcl_document_derive(arena, text.document, dcl_location_text(text));
    dcl_database *database = dcl_database_read(dcl_arena_heap(arena), part, true);
    DCL_EACH_RECORD (record, database)
        if (record->name.length > 0)
            DCL_PUSH(arena, names, dcl_arena_copy(arena, record->name));
    dcl_arena_free(database->arena);
    return names;
}
