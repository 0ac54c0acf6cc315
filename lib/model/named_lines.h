/* The lines of one repeating key, each of which names something. */
#pragma once

#include "model/database.h"

/* A baseclass, an item or a special ability. */
typedef struct dcl_named_line {
    dcl_text name, rest; /* before and after the comma */
    const dcl_field *field;
    const struct dcl_named_line *earlier; /* the last line above with the same name, or NULL */
    bool lends_its_name;                  /* to a bonus above that names no baseclass */
} dcl_named_line;

typedef struct dcl_named_lines {
    dcl_named_line *items;
    uint32_t count, distinct;
    dcl_table last; /* from a name to its last line, once there are too many to search */
} dcl_named_lines;

/* The last line with this name, or NULL. */
const dcl_named_line *dcl_named_lines_find(const dcl_named_lines *lines, dcl_text name);

/* `lines->items` must have room. */
void dcl_named_lines_add(dcl_arena *arena, dcl_named_lines *lines, const dcl_field *field,
                         dcl_text name, dcl_text rest);

/* The `distinct` names, each where it first stands. */
dcl_text *dcl_named_lines_names(dcl_arena *arena, const dcl_named_lines *lines);
