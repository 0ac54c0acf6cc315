#include "design/encoding.h"

#include "base/utf8.h"
#include "design/mention.h"
#include "syntax/kind.h"

bool dcl_has_stray_bytes(const dcl_design *design, dcl_text text)
{
    for (size_t at = 0; (at += dcl_text_find(dcl_text_from(text, at), '\xA0')) < text.length; at++)
        if (dcl_text_is_invisible(text, at) || dcl_text_at(text, at - 1) == '\xC2')
            return true;
    return dcl_is_garbled(design, text);
}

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

dcl_text dcl_design_encode_utf16(const dcl_design *design, dcl_arena *arena, dcl_text utf16)
{
    enum { MARK = 0xFEFF };
    const unsigned char *bytes = (const unsigned char *)utf16.bytes;
    bool is_big_endian = bytes[0] == MARK >> 8 || bytes[0] == 0;
    dcl_buffer utf8 = {0}, encoded = {0};
    for (size_t at = 0; at + 1 < utf16.length; at += 2) {
        unsigned code = bytes[at + is_big_endian] | (unsigned)bytes[at + !is_big_endian] << 8;
        unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : 2;
        if (code == MARK)
            continue;
        DCL_PUSH(arena, utf8, (char)("\x00\xC0\xE0"[more] | (char)(code >> 6 * more)));
        while (more-- > 0)
            DCL_PUSH(arena, utf8, (char)(0x80 | (code >> 6 * more & 0x3F)));
    }
    if (design->utf8)
        return dcl_buffer_text(&utf8);
    add_encoded(design, arena, &encoded, dcl_buffer_text(&utf8));
    return dcl_buffer_text(&encoded);
}

/* Without an encoder, what is not ASCII cannot be compared, so it counts as a match. */
static bool utf16_may_hold(const dcl_design *design, dcl_arena *arena, dcl_text utf16,
                           dcl_text name)
{
    dcl_text text = dcl_design_encode_utf16(design, arena, utf16);
    return (!design->encode && !dcl_text_is_ascii(name)) ||
           dcl_find_name(text, name, 0) < text.length;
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
            found.document =
                utf16_may_hold(design, arena, file->source.content, name) ? file : NULL;
        else if (differs_in_utf8 && file->has_utf8_lines)
            found = find_in_utf8(design, arena, file, name);
    }
    dcl_arena_free(arena);
    return found;
}
