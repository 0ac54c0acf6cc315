/* An ability's lines, replayed in file order. */
#pragma once

#include "model/named_lines.h"

typedef struct dcl_ability {
    const dcl_file_record *record;
    dcl_text abbreviation;
    const dcl_field *abbreviation_field, *roll; /* the lines that count, or NULL */
    dcl_named_lines special_abilities;          /* with repeats, of which the last wins */
} dcl_ability;

dcl_ability dcl_ability_build(dcl_arena *arena, const dcl_database *database,
                              const dcl_file_record *record);
