/* Views of bytes. Letter case is ASCII only, as it is in the editor. */
#pragma once

#include <string.h>

#include "base/arena.h"

#define DCL_TEXT(literal) ((dcl_text){"" literal, sizeof(literal) - 1})

static inline bool dcl_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static inline bool dcl_is_line_break(char c)
{
    return c == '\r' || c == '\n';
}

static inline bool dcl_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool dcl_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool dcl_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool dcl_is_letter(char c)
{
    return dcl_is_upper(c) || dcl_is_lower(c);
}

static inline bool dcl_is_ascii(char c)
{
    return (unsigned char)c < 0x80;
}

static inline bool dcl_is_control(char c)
{
    return (unsigned char)c < ' ' || c == 0x7F;
}

/* Printable ASCII. */
static inline bool dcl_is_plain(char c)
{
    return c >= ' ' && c <= '~';
}

static inline char dcl_to_upper(char c)
{
    return (char)(dcl_is_lower(c) ? c - 'a' + 'A' : c);
}

static inline dcl_text dcl_text_of(const char *string)
{
    return (dcl_text){string, strlen(string)};
}

static inline dcl_text dcl_text_slice(dcl_text text, size_t start, size_t end)
{
    return (dcl_text){text.bytes + start, end - start};
}

static inline dcl_text dcl_text_from(dcl_text text, size_t start)
{
    return dcl_text_slice(text, start, text.length);
}

/* Where `part`, a slice of `text`, starts in it. */
static inline size_t dcl_text_offset(dcl_text text, dcl_text part)
{
    return (size_t)(part.bytes - text.bytes);
}

/* NUL past the end. */
static inline char dcl_text_at(dcl_text text, size_t index)
{
    return (char)(index < text.length ? text.bytes[index] : '\0');
}

/* The searches give `text.length` when they find nothing. */
static inline size_t dcl_text_find(dcl_text text, char c)
{
    const char *found = text.length ? memchr(text.bytes, c, text.length) : NULL;
    return found ? (size_t)(found - text.bytes) : text.length;
}

size_t dcl_text_search(dcl_text text, dcl_text wanted);

static inline bool dcl_text_has(dcl_text text, char c)
{
    return dcl_text_find(text, c) < text.length;
}

bool dcl_text_has_digit(dcl_text text);

/* Keys and names are so short that a call costs more than comparing them. These become loads. */
static inline bool dcl_bytes_equal(const char *a, const char *b, size_t length)
{
    if (length < 4)
        return length == 0 ||
               (a[0] == b[0] && a[length / 2] == b[length / 2] && a[length - 1] == b[length - 1]);
    if (length < 8)
        return memcmp(a, b, 4) == 0 && memcmp(a + length - 4, b + length - 4, 4) == 0;
    if (length > 128)
        return memcmp(a, b, length) == 0;
    for (size_t at = 0; at < length - 8; at += 8)
        if (memcmp(a + at, b + at, 8) != 0)
            return false;
    return memcmp(a + length - 8, b + length - 8, 8) == 0;
}

static inline bool dcl_text_equal(dcl_text a, dcl_text b)
{
    return a.length == b.length && dcl_bytes_equal(a.bytes, b.bytes, a.length);
}

static inline bool dcl_text_starts(dcl_text text, dcl_text prefix)
{
    return text.length >= prefix.length && dcl_bytes_equal(text.bytes, prefix.bytes, prefix.length);
}

bool dcl_text_equal_any_case(dcl_text a, dcl_text b);
bool dcl_text_is_word(dcl_text text, const char *word_in_any_case);
bool dcl_text_starts_any_case(dcl_text text, dcl_text prefix);
bool dcl_text_ends_any_case(dcl_text text, dcl_text ending);

/* As unsigned bytes. */
int dcl_text_compare(dcl_text a, dcl_text b);

/* The member of a NULL-ended list that equals `text`, or NULL. */
const char *dcl_text_among(dcl_text text, const char *const *words, bool any_case);

static inline dcl_text dcl_text_trim_start(dcl_text text)
{
    while (text.length > 0 && dcl_is_blank(text.bytes[0]))
        text = dcl_text_from(text, 1);
    return text;
}

static inline dcl_text dcl_text_trim_end(dcl_text text)
{
    while (text.length > 0 && dcl_is_blank(text.bytes[text.length - 1]))
        text.length--;
    return text;
}

static inline dcl_text dcl_text_trim(dcl_text text)
{
    return dcl_text_trim_end(dcl_text_trim_start(text));
}

/* Trims all white space, not just blanks. */
dcl_text dcl_text_trim_space(dcl_text text);

/* Trims all white space, then removes one pair of enclosing quotes. */
dcl_text dcl_text_unquote(dcl_text text);

/* Takes the text before `separator` off the front of `rest`, and the separator with it. */
static inline dcl_text dcl_text_take(dcl_text *rest, char separator)
{
    dcl_text taken = {rest->bytes, dcl_text_find(*rest, separator)};
    *rest = dcl_text_from(*rest, taken.length + (taken.length < rest->length));
    return taken;
}

/* Without any blanks. It copies only if there are some. */
dcl_text dcl_text_squeeze(dcl_arena *arena, dcl_text text);

/* With `new` in place of each `old`. It copies only if there is one. */
dcl_text dcl_text_replace(dcl_arena *arena, dcl_text text, char old, dcl_text new);

size_t dcl_text_leading_ascii(dcl_text text);

static inline bool dcl_text_is_ascii(dcl_text text)
{
    return dcl_text_leading_ascii(text) == text.length;
}

/* The first UTF-8 character beyond ASCII; NULL bytes if there is none, or if any is broken. */
dcl_text dcl_text_find_utf8(dcl_text text);

/* Whether a byte is a control character or a no-break space, and no part of a longer character. */
static inline bool dcl_text_is_invisible(dcl_text text, size_t at)
{
    char c = dcl_text_at(text, at);
    if (c == '\xA0')
        return dcl_is_ascii(dcl_text_at(text, at - 1)) || dcl_text_at(text, at - 1) == c;
    return at < text.length && dcl_is_control(c);
}

/* The run of such bytes that starts the text, or else the one that ends it; may be empty. */
dcl_text dcl_text_invisible_edge(dcl_text text);

#define DCL_UTF8_NO_BREAK_SPACE DCL_TEXT("\xC2\xA0")

/* A user's text, fit for a message: the start of its first line, with invisible bytes named. */
const char *dcl_text_show(dcl_arena *arena, dcl_text text);

/* A short list in words, with one more member after a comma. It starts as "". */
const char *dcl_list_with(dcl_arena *arena, const char *list, const char *member);

/* The members of a set that has a bit for each name, as "a, b or c" if `last_joint` is " or ". */
const char *dcl_list_set(dcl_arena *arena, uint32_t set, const char *(*name_of)(size_t index),
                         const char *quote, const char *last_joint);

typedef DCL_VECTOR(char) dcl_buffer;
typedef DCL_VECTOR(dcl_text) dcl_text_list;

void dcl_buffer_add(dcl_arena *arena, dcl_buffer *buffer, dcl_text text);

static inline dcl_text dcl_buffer_text(const dcl_buffer *buffer)
{
    return (dcl_text){buffer->items ? buffer->items : "", buffer->count};
}

static inline dcl_text dcl_text_concat(dcl_arena *arena, dcl_text first, dcl_text second)
{
    if (second.length == 0)
        return first;
    dcl_buffer both = {0};
    dcl_buffer_add(arena, &both, first);
    dcl_buffer_add(arena, &both, second);
    return dcl_buffer_text(&both);
}
