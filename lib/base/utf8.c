#include "base/utf8.h"

/* An overlong form, a surrogate or a code past the last. */
static bool is_forbidden(unsigned char lead, unsigned char next)
{
    return (lead == 0xE0 && next < 0xA0) || (lead == 0xED && next >= 0xA0) ||
           (lead == 0xF0 && next < 0x90) || (lead == 0xF4 && next >= 0x90);
}

dcl_text dcl_utf8_first(dcl_text text)
{
    dcl_text byte = {text.bytes, text.length > 0};
    unsigned char lead = (unsigned char)dcl_text_at(text, 0);
    if (lead < 0xC2 || lead > 0xF4 || is_forbidden(lead, (unsigned char)dcl_text_at(text, 1)))
        return byte;
    size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (size_t i = 1; i < length; i++)
        if (!dcl_utf8_continues(dcl_text_at(text, i)))
            return byte;
    return dcl_text_slice(text, 0, length);
}

uint32_t dcl_utf8_code(dcl_text character)
{
    uint32_t code = (unsigned char)dcl_text_at(character, 0);
    if (character.length <= 1)
        return code < 0x80 ? code : DCL_UTF8_BROKEN;
    code &= 0x7FU >> character.length;
    for (size_t i = 1; i < character.length; i++)
        code = code << 6 | ((unsigned char)character.bytes[i] & 0x3FU);
    return code;
}

size_t dcl_utf8_count(dcl_text text)
{
    size_t count = 0;
    for (; text.length > 0; count++)
        text = dcl_text_from(text, dcl_utf8_first(text).length);
    return count;
}

dcl_text dcl_utf8_shorten(dcl_text text, size_t most)
{
    if (text.length <= most)
        return text;
    for (size_t back = 1; back < 4 && back <= most; back++)
        if (dcl_utf8_first(dcl_text_from(text, most - back)).length > back)
            return dcl_text_slice(text, 0, most - back);
    return dcl_text_slice(text, 0, most);
}
