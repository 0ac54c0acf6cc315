/* A class's lines as the rules about them need them: repeats and all, and with little copied. */
#pragma once

#include "model/named_lines.h"

#define DCL_CLASS_SUPPRESS DCL_TEXT("class_ClassSuppress")

typedef struct dcl_bonus_line {
    dcl_bonus bonus;
    const dcl_field *field;
    dcl_text numbers; /* the list as it was written */
    dcl_text surplus; /* what follows the 25th number, from its comma */
    uint32_t written; /* how many of the 25 were */
} dcl_bonus_line;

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
