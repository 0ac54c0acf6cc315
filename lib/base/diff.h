/* Comparing two texts by line. */
#pragma once

#include "base/text.h"

typedef struct dcl_diff_line {
    char mark;     /* ' ', '-' or '+' */
    dcl_text text; /* with its line ending */
} dcl_diff_line;

typedef DCL_VECTOR(dcl_diff_line) dcl_diff_lines;

/*
 * Every line of both, in the order of a unified diff. As few are marked as can be, unless over a
 * thousand are that both texts have; then it settles for nearly that, so that the work stays
 * linear.
 */
dcl_diff_lines dcl_diff(dcl_arena *arena, dcl_text before, dcl_text after);
