/* How the game draws a name. */
#pragma once

#include "base/pattern.h"
#include "dclint/display.h"

/* Compiles its pattern on first use. It starts zeroed, apart from its arena. */
typedef struct dcl_display {
    dcl_arena *arena;
    dcl_pattern *code;
} dcl_display;

/* Finds the first display code at or after `from`. */
bool dcl_display_find_code(dcl_display *display, dcl_text name, size_t from, dcl_span *code);

/* What a code does, such as "red text". */
const char *dcl_display_code_meaning(dcl_arena *arena, dcl_text code);

void dcl_display_draw(dcl_display *display, dcl_kind kind, dcl_text name, dcl_draw_run *draw,
                      void *context);

dcl_text dcl_display_name(dcl_display *display, dcl_arena *arena, dcl_kind kind, dcl_text name);

/* The name without codes, and with `joint` in place of each slash between its words. */
dcl_text dcl_display_cure(dcl_arena *arena, dcl_text name, dcl_text joint);
