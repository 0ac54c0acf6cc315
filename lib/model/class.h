/* A class's lines, replayed in file order. */
#pragma once

#include "model/database.h"

typedef struct dcl_bonus_line {
    dcl_bonus bonus;
    const dcl_field *field;
    dcl_text numbers; /* the list as it was written */
    dcl_text surplus; /* what follows the 25th number, from its comma */
    uint32_t written; /* how many of the 25 were */
} dcl_bonus_line;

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

typedef struct dcl_class {
    const dcl_file_record *record;
    dcl_bonus_line *bonuses;
    uint32_t bonus_count;
    dcl_named_lines baseclasses, equipment, special_abilities;
    const dcl_field *hit_dice_baseclass, *strength_dice; /* the lines that count, or NULL */
    bool has_failed_baseclass; /* a line that was meant to name one does not */
} dcl_class;

dcl_class dcl_class_build(dcl_arena *arena, const dcl_database *database,
                          const dcl_file_record *record);

int32_t dcl_equipment_quantity(const dcl_named_line *line);
