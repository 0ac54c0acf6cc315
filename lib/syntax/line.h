/* The `key = value` dialect, one line at a time. */
#pragma once

#include "base/text.h"

#define DCL_BEGIN DCL_TEXT("\\(BEGIN)")
#define DCL_END DCL_TEXT("\\(END)")

typedef enum {
    DCL_LINE_BLANK,
    DCL_LINE_COMMENT,
    DCL_LINE_BEGIN,
    DCL_LINE_END,
    DCL_LINE_CONTENT
} dcl_line_type;

static inline dcl_line_type dcl_line_classify(dcl_text line)
{
    char first = dcl_text_at(line, 0);
    if (first == '\\' && dcl_text_starts_any_case(line, DCL_BEGIN))
        return DCL_LINE_BEGIN;
    if (first == '\\' && dcl_text_starts_any_case(line, DCL_END))
        return DCL_LINE_END;
    if (first == '/' && dcl_text_at(line, 1) == '/')
        return DCL_LINE_COMMENT;
    return dcl_text_trim_start(line).length == 0 ? DCL_LINE_BLANK : DCL_LINE_CONTENT;
}

/* The delimiter that a damaged line was meant to be, else DCL_LINE_CONTENT. */
dcl_line_type dcl_line_meant_delimiter(dcl_text line);

/* Slices of the line, with their escapes. Without an `=`, the key is the whole line. */
typedef struct dcl_pair {
    dcl_text key, value;
    bool has_equals, has_escapes, ends_in_escape;
} dcl_pair;

dcl_pair dcl_line_split(dcl_text line);

/* Drops the escapes, then trailing blanks. */
dcl_text dcl_line_unescape(dcl_arena *arena, dcl_text text);

/* Cuts the number off a key such as `spell effect 2` and returns it, or returns 0. */
uint32_t dcl_line_cut_number(dcl_text *key);

/* Where a `//` remark starts in a value, or the value's length. */
size_t dcl_line_find_remark(dcl_text value);
