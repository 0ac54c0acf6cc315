/* The special abilities that keep a race or a class out of character creation. */
#pragma once

#include "design/design.h"
#include "model/named_lines.h"

/* Their names, for DCL_KIND_RACE or DCL_KIND_CLASS. */
dcl_table dcl_hiders_of(dcl_arena *arena, dcl_design *design, dcl_kind kind);

/* The last of a record's `Special Ability` lines that names one, or NULL. */
const dcl_field *dcl_hiding_line(const dcl_table *hiders, const dcl_named_lines *abilities);
