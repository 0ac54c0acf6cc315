/* The special-ability dialect, where a `-` in column 1 continues the entry above. */
#pragma once

#include "syntax/document.h"

#define DCL_ENTRY_COMMENT DCL_TEXT("\\\\")

/* Slices of the document, with their line endings and dashes. */
typedef struct dcl_entry {
    dcl_text whole, key, value;
    bool has_equals;
    uint32_t line_count;
} dcl_entry;

dcl_entry dcl_entry_read(const dcl_document *document, uint32_t line);

/* What the editor stores for a slice of an entry: each continuation becomes CR LF. */
dcl_text dcl_entry_join(dcl_arena *arena, dcl_text text);

/* The `//` comment on one line of a script, which is empty if there is none. */
dcl_text dcl_entry_script_comment(dcl_text line);

/* The key without its brackets. */
dcl_text dcl_entry_bare_key(dcl_text key);

/* The bracket that must end a key, or NUL. */
char dcl_entry_closing_bracket(dcl_text key);
