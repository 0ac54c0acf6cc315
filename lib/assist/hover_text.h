/* The text of a hover as it is written. */
#pragma once

#include "base/text.h"
#include "dclint/editing.h"

typedef struct dcl_hover {
    dcl_arena *arena;
    dcl_span span;
    DCL_VECTOR(dcl_hover_line) lines;
    DCL_VECTOR(dcl_hover_piece) pieces; /* of the last line */
} dcl_hover;

void dcl_hover_start(dcl_hover *hover, dcl_hover_line_type type);

/* Each adds one piece to the last line. */
void dcl_hover_add(dcl_hover *hover, bool is_strong, const char *format, ...) DCL_PRINTF(3, 4);
#define dcl_hover_say(hover, ...) dcl_hover_add(hover, false, __VA_ARGS__)
#define dcl_hover_stress(hover, ...) dcl_hover_add(hover, true, __VA_ARGS__)
