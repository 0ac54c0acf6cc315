/* Files of other programs, which turn up under a database's name. */
#pragma once

#include "base/text.h"

typedef struct dcl_foreign_format {
    const char *opening; /* of such a file, in any letter case; NULL if it has none */
    const char *noun, *cure;
} dcl_foreign_format;

/* The format that the first bytes give away, or NULL. */
const dcl_foreign_format *dcl_foreign_format_of(dcl_text content);

/* What to do about a file that has nothing to do with the game. */
#define DCL_FOREIGN_CURE "give it another name; `dclint export FOLDER` then writes the real text"
