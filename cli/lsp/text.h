/* Small questions about text. */
#pragma once

#include "support.h"

static inline bool starts_with(dcl_text text, const char *start)
{
    return text.length >= strlen(start) && memcmp(text.bytes, start, strlen(start)) == 0;
}

/* Either may be NULL. */
static inline bool same_string(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

/* In bytes, of the character that starts valid UTF-8. */
static inline size_t character_length(const char *utf8)
{
    unsigned char first = (unsigned char)utf8[0];
    return first < 0xC0 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
}

static inline size_t count_leading_ascii(dcl_text text)
{
    size_t count = 0;
    while (count < text.length && (unsigned char)text.bytes[count] < 0x80)
        count++;
    return count;
}
