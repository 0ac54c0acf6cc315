/* The eight kinds of database, and their first lines. */
#pragma once

#include "base/kinds.h"
#include "base/text.h"

#define DCL_BYTE_ORDER_MARK DCL_TEXT("\xEF\xBB\xBF")

static inline dcl_text dcl_text_without_mark(dcl_text text)
{
    bool has_mark = dcl_text_starts(text, DCL_BYTE_ORDER_MARK);
    return has_mark ? dcl_text_from(text, DCL_BYTE_ORDER_MARK.length) : text;
}

const char *dcl_kind_noun(dcl_kind kind);

/* The kind whose header this line is meant to be, whatever its case and spacing. */
dcl_kind dcl_kind_of_line(dcl_text line);

bool dcl_text_is_utf16(dcl_text content);
