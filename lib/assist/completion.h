/* Completion of keys, fixed words, the design's own names, and the words of a script. */
#pragma once

#include "assist/spot.h"
#include "dclint/editing.h"

/* ---- menu.c: a list of completions as it is built ---- */

typedef DCL_VECTOR(dcl_completion) dcl_completion_list;

typedef struct dcl_menu {
    const dcl_spot *spot;
    dcl_span span; /* what the next items replace */
    dcl_completion_list items;
} dcl_menu;

/* The item may be changed until the next is added. */
dcl_completion *dcl_menu_add(dcl_menu *menu, dcl_completion_type type, dcl_text label,
                             dcl_text text);

/* A name, with what tells it from others. `kind` is DCL_KIND_NONE unless it is a record's. */
dcl_completion *dcl_menu_add_name(dcl_menu *menu, dcl_kind kind, dcl_text name, dcl_text text);

/* What players see of an item once it is identified. Empty for other kinds, or if it is unknown. */
dcl_text dcl_id_name_of(dcl_design *design, dcl_kind kind, dcl_text name);

/* ---- completion.c, script_completion.c ---- */

dcl_completion_list dcl_completions_at(const dcl_spot *spot);
void dcl_complete_script(dcl_menu *menu);
