#include "syntax/fragments.h"

dcl_document *dcl_fragments_join(dcl_arena *arena, const dcl_document *const *fragments,
                                 uint32_t count)
{
    dcl_piece *pieces = DCL_NEW(arena, dcl_piece, count);
    size_t length = 0;
    bool is_reported = false;
    for (uint32_t i = 0; i < count; i++) {
        size_t end = length + dcl_text_find(fragments[i]->source.content, DCL_CTRL_Z);
        if (end > DCL_MAX_FILE_SIZE)
            dcl_fail(dcl_arena_heap(arena), DCL_OVER_LIMIT,
                     "together, the %s fragments are larger than the file size limit of %d MiB",
                     dcl_kind_describe(fragments[i]->source.kind)->noun, DCL_MAX_FILE_SIZE >> 20);
        pieces[i] = (dcl_piece){fragments[i], {(uint32_t)length, (uint32_t)end}};
        length = end;
        is_reported |= !fragments[i]->source.reference_only;
    }
    char *bytes = dcl_arena_raw(arena, length + 1, 1);
    for (uint32_t i = 0; i < count; i++)
        memcpy(bytes + pieces[i].span.start, fragments[i]->source.content.bytes,
               pieces[i].span.end - pieces[i].span.start);
    bytes[length] = '\0';

    dcl_document *whole = dcl_document_derive(arena, fragments[0], (dcl_text){bytes, length});
    whole->source.reference_only = !is_reported;
    whole->pieces = pieces;
    whole->piece_count = count;
    return whole;
}

uint32_t dcl_document_piece_count(const dcl_document *document)
{
    return document->pieces ? document->piece_count : 1;
}

dcl_piece dcl_document_piece(const dcl_document *document, uint32_t index)
{
    return document->pieces ? document->pieces[index]
                            : (dcl_piece){document, {0, (uint32_t)document->source.content.length}};
}

uint32_t dcl_location_piece(dcl_location place)
{
    dcl_text content = place.document->source.content;
    uint32_t byte = place.span.start;
    if (byte > 0 &&
        (byte >= content.length || (byte == place.span.end && content.bytes[byte - 1] != '\n')))
        byte--;
    DCL_BISECT(piece, dcl_document_piece_count(place.document) - 1,
               place.document->pieces[piece].span.end <= byte);
    return piece;
}

static uint32_t clamp(uint32_t offset, dcl_span span)
{
    return offset < span.start ? span.start : offset > span.end ? span.end : offset;
}

dcl_span dcl_piece_clip(dcl_piece piece, dcl_span span)
{
    return (dcl_span){clamp(span.start, piece.span) - piece.span.start,
                      clamp(span.end, piece.span) - piece.span.start};
}

dcl_location dcl_location_in_file(dcl_location place)
{
    if (!place.document || !place.document->pieces)
        return place;
    dcl_piece piece = place.document->pieces[dcl_location_piece(place)];
    return (dcl_location){piece.file, dcl_piece_clip(piece, place.span)};
}

dcl_piece dcl_piece_of_file(const dcl_document *whole, const dcl_document *file)
{
    DCL_BISECT(at, dcl_document_piece_count(whole) - 1,
               dcl_document_name_order(whole->pieces[at].file->source.name, file->source.name) < 0);
    return dcl_document_piece(whole, at);
}

dcl_location dcl_location_in_whole(const dcl_document *whole, dcl_location place)
{
    if (place.document == whole || !whole->pieces)
        return place;
    dcl_piece piece = dcl_piece_of_file(whole, place.document);
    if (piece.file != place.document)
        return place;
    return (dcl_location){whole,
                          {clamp(piece.span.start + place.span.start, piece.span),
                           clamp(piece.span.start + place.span.end, piece.span)}};
}

/* Fragments need not all end their lines alike, and new lines follow the one that they go into. */
static dcl_text with_newlines_of(dcl_arena *arena, const dcl_document *whole, dcl_piece piece,
                                 dcl_text text)
{
    if (!dcl_text_has(text, '\n'))
        return text;
    uint32_t end = dcl_document_line(whole, dcl_document_line_at(whole, piece.span.start) + 1).end;
    dcl_text newline = dcl_text_of(dcl_text_at(whole->source.content, end) == '\n' ? "\n" : "\r\n");
    if (end == whole->source.content.length ||
        strcmp(newline.bytes, dcl_document_newline(whole)) == 0)
        return text;
    dcl_buffer changed = {0};
    while (dcl_text_has(text, '\n')) {
        dcl_text line = dcl_text_take(&text, '\n');
        line.length -= dcl_text_at(line, line.length - 1) == '\r';
        dcl_buffer_add(arena, &changed, line);
        dcl_buffer_add(arena, &changed, newline);
    }
    dcl_buffer_add(arena, &changed, text);
    return dcl_buffer_text(&changed);
}

/* What an edit would only write again stays in the fragment where it is. */
static dcl_edit narrowed(dcl_edit edit)
{
    dcl_span *span = &edit.location.span;
    dcl_text *text = &edit.replacement;
    const char *bytes = edit.location.document->source.content.bytes;
    for (; span->start < span->end && text->length > 0 && text->bytes[0] == bytes[span->start];
         span->start++)
        *text = dcl_text_from(*text, 1);
    for (; span->start < span->end && text->length > 0 &&
           text->bytes[text->length - 1] == bytes[span->end - 1];
         span->end--)
        text->length--;
    return edit;
}

dcl_fix dcl_fix_in_files(dcl_arena *arena, dcl_fix fix)
{
    bool is_in_files = true;
    for (size_t i = 0; i < fix.edit_count; i++)
        is_in_files &= !fix.edits[i].location.document->pieces;
    if (is_in_files)
        return fix;

    DCL_VECTOR(dcl_edit) edits = {0};
    for (size_t i = 0; i < fix.edit_count; i++) {
        dcl_edit edit = fix.edits[i];
        const dcl_document *whole = edit.location.document;
        dcl_piece piece = dcl_document_piece(whole, dcl_location_piece(edit.location));
        edit.replacement = with_newlines_of(arena, whole, piece, edit.replacement);
        if (edit.location.span.end > piece.span.end)
            edit = narrowed(edit);
        uint32_t index = dcl_location_piece(edit.location);
        do {
            piece = dcl_document_piece(whole, index++);
            dcl_span span = dcl_piece_clip(piece, edit.location.span);
            if (span.start < span.end || edit.replacement.length > 0)
                DCL_PUSH(arena, edits, (dcl_edit){{piece.file, span}, edit.replacement});
            edit.replacement = DCL_TEXT("");
        } while (piece.span.end < edit.location.span.end);
    }
    fix.edits = edits.items;
    fix.edit_count = edits.count;
    return fix;
}
