/* Hover: what a key means, the range of dice, a name as it is drawn, a word of a script. */
#pragma once

#include "assist/spot.h"
#include "dclint/editing.h"

/* ---- hover.c ---- */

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
#define dcl_hover_paragraph(hover, ...)                                                            \
    (dcl_hover_start(hover, DCL_HOVER_PARAGRAPH), dcl_hover_say(hover, __VA_ARGS__))

/* A paragraph in bold, and one that explains it. */
void dcl_hover_explain(dcl_hover *hover, const char *heading, const char *help);

dcl_hover dcl_hover_at(const dcl_spot *spot);

/* ---- hover_numbers.c, script_hover.c ---- */

/* Says nothing unless the spot's value goes by level or by score. */
void dcl_hover_numbers(dcl_hover *hover, const dcl_spot *spot);

void dcl_hover_script(dcl_hover *hover, const dcl_spot *spot);
