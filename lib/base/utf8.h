/* Stepping through UTF-8 that may be broken. A byte that starts no character counts as one. */
#pragma once

#include "base/text.h"

#define DCL_UTF8_REPLACEMENT "\xEF\xBF\xBD"

/* Above every real code. */
#define DCL_UTF8_BROKEN UINT32_MAX

/* Whether it is a later byte of a character, so that text must not be cut before it. */
static inline bool dcl_utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The bytes of the first character; empty only if the text is. */
dcl_text dcl_utf8_first(dcl_text text);

/* The code of such a character, or DCL_UTF8_BROKEN. */
uint32_t dcl_utf8_code(dcl_text character);

size_t dcl_utf8_count(dcl_text text);

/* As many whole characters as fit in `most` bytes. */
dcl_text dcl_utf8_shorten(dcl_text text, size_t most);
