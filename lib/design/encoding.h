/* Files that were saved as UTF-8 or UTF-16 in a design that has another code page. */
#pragma once

#include "design/design.h"

/* Whether text is UTF-8, and so will look garbled in this design's game. */
static inline bool dcl_is_garbled(const dcl_design *design, dcl_text text)
{
    return !design->utf8 && dcl_text_find_utf8(text).bytes;
}

/* Whether it is that, or has a no-break space. Nobody means either to be in a name. */
bool dcl_has_stray_bytes(const dcl_design *design, dcl_text text);

/* UTF-8 text in the design's code page. Its bytes are NULL if that lacks one of the characters. */
dcl_text dcl_design_encode(const dcl_design *design, dcl_arena *arena, dcl_text utf8);

/* The same for a file that is saved as UTF-16, but with `?` for each such character. */
dcl_text dcl_design_encode_utf16(const dcl_design *design, dcl_arena *arena, dcl_text utf16);

/* The first line where such a file has a name in its own encoding; it has no document if none. */
dcl_location dcl_find_name_in_other_encoding(const dcl_design *design, dcl_text name);

/* Whether a file has lines that are not in the design's encoding, or lines that only can be. */
static inline bool dcl_has_foreign_lines(const dcl_document *file)
{
    return file->utf8 ? file->has_code_page_lines : file->has_utf8_lines;
}

static inline bool dcl_has_native_lines(const dcl_document *file)
{
    return file->utf8 ? file->has_utf8_lines : file->has_code_page_lines;
}
