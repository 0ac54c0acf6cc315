/* What races and baseclasses both hold: limits on abilities, skills, and changes to skills. */
#pragma once

#include "dclint/play.h"
#include "model/named_lines.h"
#include "model/number.h"

/* Where a list's number was written, counting from 0; the last one, for a number that repeats it.
 */
dcl_text dcl_list_number_text(dcl_text list, uint32_t index);

typedef struct dcl_requirement_line {
    dcl_text ability;
    int16_t min, min_modifier, max, max_modifier; /* the modifiers are the numbers in brackets */
    const dcl_field *field;
} dcl_requirement_line;

typedef struct dcl_skill_line {
    dcl_text name;
    int32_t value;
    const dcl_field *field;
} dcl_skill_line;

/* The field's use says which of the three keys it has, and so how many values. */
typedef struct dcl_adjustment_line {
    dcl_text skill;
    dcl_text source; /* an ability, a baseclass or a race; for type I, a skill of the race */
    dcl_text numbers;
    const dcl_field *field;
    char type;
    uint8_t count; /* 25, 40 or 1 */
    dcl_list_extent extent;
    int16_t values[DCL_LEVEL_COUNT];
} dcl_adjustment_line;

typedef struct dcl_traits {
    DCL_VECTOR(dcl_requirement_line) requirements; /* a repeat replaces in place */
    dcl_table requirement_of;                      /* from an ability to its place there */
    DCL_VECTOR(dcl_skill_line) skills;             /* with repeats, of which the first wins */
    DCL_VECTOR(dcl_adjustment_line) adjustments;   /* the editor keeps a list for each key */
    dcl_named_lines special_abilities;             /* with repeats, of which the last wins */
} dcl_traits;

dcl_traits dcl_traits_build(dcl_arena *arena, const dcl_database *database,
                            const dcl_file_record *record);

/* NULL if there is none. */
const dcl_requirement_line *dcl_traits_requirement(const dcl_traits *traits, dcl_text ability);

/* Takes the word that gives an adjustment's type. The editor stores its first character. */
char dcl_adjustment_type_take(dcl_text *rest, char if_blank);
