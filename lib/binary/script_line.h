/* A spell's script has line breaks in spells.dat, and none in the text. */
#pragma once

#include "base/text.h"

typedef struct dcl_script_line {
    dcl_text text;
    bool
        is_exact; /* an import gives the saved script again; if not, layout and comments are gone */
} dcl_script_line;

dcl_script_line dcl_script_on_one_line(dcl_arena *arena, dcl_text saved);

/* Whether they differ in layout at most, or in the comments that one line cannot hold. */
bool dcl_script_matches(dcl_arena *arena, dcl_text written, dcl_text saved);
