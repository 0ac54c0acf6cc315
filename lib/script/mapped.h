/* Text as the engine's compiler gets it, which knows where each of its bytes was written. */
#pragma once

#include "syntax/document.h"

/* What happens to written text on its way to the compiler. */
enum {
    DCL_MAP_DASHES = 1 << 0,  /* the dash that continues an entry is a line break */
    DCL_MAP_ESCAPES = 1 << 1, /* a backslash vanishes, and protects the next byte */
    DCL_MAP_BRACES = 1 << 2   /* line breaks go around each `{` and `};` */
};

/* From here to the next anchor, text and file run in step. */
typedef struct dcl_anchor {
    uint32_t offset, written;
} dcl_anchor;

typedef struct dcl_mapped_text {
    dcl_text text; /* in memory, the ending and a NUL follow it */
    dcl_location written;
    DCL_VECTOR(dcl_anchor) anchors;
} dcl_mapped_text;

/* `ending` is what the engine adds, which has no place in the file. */
dcl_mapped_text dcl_mapped_new(dcl_arena *arena, dcl_location written, unsigned changes,
                               dcl_text ending);

/* Where a span was written, with its escapes. Offsets past the end count as the end. */
dcl_location dcl_mapped_place(const dcl_mapped_text *mapped, dcl_span span);

/* The other way, for an offset of the document. Beyond the text, it is the length plus one. */
uint32_t dcl_mapped_offset(const dcl_mapped_text *mapped, uint32_t written);
