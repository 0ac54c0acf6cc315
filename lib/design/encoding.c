#include "design/encoding.h"

#include "base/utf8.h"
#include "design/mention.h"
#include "syntax/kind.h"

/* Adds `?` for each character that the code page lacks, and tells whether there was none. */
static bool add_encoded(const dcl_design *design, dcl_arena *arena, dcl_buffer *buffer,
                        dcl_text utf8)
{
    bool is_whole = true;
    while (utf8.length > 0) {
        char bytes[DCL_MAX_ENCODED_CHARACTER];
        dcl_text character = dcl_utf8_first(utf8), encoded = character;
        if (!dcl_is_ascii(character.bytes[0]))
            encoded = (dcl_text){
                bytes,
                design->encode ? design->encode(design->encode_context, character, bytes) : 0};
        is_whole &= encoded.length > 0;
        dcl_buffer_add(arena, buffer, encoded.length ? encoded : DCL_TEXT("?"));
        utf8 = dcl_text_from(utf8, character.length);
    }
    return is_whole;
}

dcl_text dcl_design_encode(const dcl_design *design, dcl_arena *arena, dcl_text utf8)
{
    dcl_buffer buffer = {0};
    return add_encoded(design, arena, &buffer, utf8)
               ? dcl_arena_copy(arena, dcl_buffer_text(&buffer))
               : (dcl_text){0};
}

/* What is not ASCII cannot be compared here, so it counts as a match. */
static bool utf16_may_hold(dcl_arena *arena, dcl_text content, dcl_text name)
{
    bool is_big_endian = content.bytes[0] == '\xFE' || content.bytes[0] == '\0';
    dcl_buffer narrow = {0}, wanted = {0};
    for (size_t at = 0; at + 1 < content.length; at += 2) {
        char low = content.bytes[at + is_big_endian], high = content.bytes[at + !is_big_endian];
        bool is_ascii = high == '\0' && dcl_is_ascii(low);
        if (is_ascii || dcl_text_at(dcl_buffer_text(&narrow), narrow.count - 1U) != '\xFF')
            DCL_PUSH(arena, narrow, is_ascii ? low : '\xFF');
    }
    for (size_t at = 0; at < name.length; at++)
        if (dcl_is_ascii(name.bytes[at]) || dcl_is_ascii(dcl_text_at(name, at - 1)))
            DCL_PUSH(arena, wanted, dcl_is_ascii(name.bytes[at]) ? name.bytes[at] : '\xFF');
    return dcl_find_name(dcl_buffer_text(&narrow), dcl_buffer_text(&wanted), 0) < narrow.count;
}

static dcl_location find_in_utf8(const dcl_design *design, dcl_arena *arena,
                                 const dcl_document *file, dcl_text name)
{
    dcl_buffer encoded = {0};
    for (uint32_t line = 0; line < file->line_count; line++) {
        dcl_text text = dcl_document_line_text(file, line);
        if (!dcl_is_garbled(design, text))
            continue;
        encoded.count = 0;
        add_encoded(design, arena, &encoded, text);
        if (!design->encode || dcl_find_name(dcl_buffer_text(&encoded), name, 0) < encoded.count)
            return dcl_document_place(file, text);
    }
    return (dcl_location){0};
}

dcl_location dcl_find_name_in_other_encoding(const dcl_design *design, dcl_text name)
{
    dcl_arena *arena = dcl_arena_new(dcl_arena_heap(design->arena));
    bool differs_in_utf8 = !dcl_text_is_ascii(name) && !dcl_is_garbled(design, name);
    dcl_location found = {0};
    for (uint32_t i = 0; i < design->documents.count && !found.document; i++) {
        const dcl_document *file = design->documents.items[i];
        if (!file->has_unusual_bytes)
            continue;
        if (dcl_text_is_utf16(file->source.content))
            found.document = utf16_may_hold(arena, file->source.content, name) ? file : NULL;
        else if (differs_in_utf8 && file->has_utf8_lines)
            found = find_in_utf8(design, arena, file, name);
    }
    dcl_arena_free(arena);
    return found;
}
