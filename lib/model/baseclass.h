/* A baseclass's lines, replayed in file order. */
#pragma once

#include "model/school.h"
#include "model/traits.h"

typedef struct dcl_experience_line {
    int32_t points;
    const dcl_field *field;
} dcl_experience_line;

typedef struct dcl_hit_dice_line {
    int32_t level, count, sides, bonus;
    dcl_list_extent extent; /* of those four */
    const dcl_field *field;
} dcl_hit_dice_line;

/* One pair of a `BonusSpells` line. */
typedef struct dcl_bonus_spell_line {
    uint8_t score, count, spell_level;
    const dcl_field *field;
} dcl_bonus_spell_line;

typedef struct dcl_bonus_experience_line {
    dcl_text ability;
    char type;
    dcl_list_extent extent;
    int32_t values[DCL_SCORE_COUNT];
    const dcl_field *field;
} dcl_bonus_experience_line;

/* A `Base Spell Levels` line as it was written, padded with zeros. */
typedef struct dcl_spell_row {
    uint8_t level;
    dcl_list_extent extent; /* of its 40 numbers */
    uint8_t counts[DCL_SPELL_LEVEL_COUNT];
    dcl_text numbers;
    const dcl_field *field;
} dcl_spell_row;

/* A `MaxSpellLevelByPrime` line as it was written. */
typedef struct dcl_prime_line {
    uint8_t values[DCL_SCORE_COUNT];
    const dcl_field *field; /* NULL if there is none */
} dcl_prime_line;

typedef struct dcl_school_lines {
    dcl_text name;
    dcl_text ability;               /* from the latest of its ByPrime lines */
    uint8_t bytes[DCL_SCHOOL_SIZE]; /* a row writes 40 of them, over whatever is there */
    uint8_t undefined[(DCL_SCHOOL_SIZE + 7) / 8]; /* see dcl_school_is_defined() */
    DCL_VECTOR(dcl_spell_row) rows;               /* in file order, with repeats */
    dcl_prime_line prime;
    const dcl_field *most_spells; /* the `MaxNumSpellsByPrime` line that counts, or NULL */
} dcl_school_lines;

typedef struct dcl_baseclass {
    const dcl_file_record *record;
    dcl_traits traits;
    dcl_named_lines races; /* the editor ignores those with an `earlier` */
    uint16_t alignments;   /* a bit for each, from Lawful Good, Neutral Good to Chaotic Evil */
    DCL_VECTOR(dcl_experience_line) experience;
    DCL_VECTOR(dcl_hit_dice_line) hit_dice; /* at most one for each level */
    const dcl_field *thac0_field;           /* the line that counts, or NULL */
    int8_t thac0[DCL_LEVEL_COUNT];
    dcl_list_extent thac0_extent;
    DCL_VECTOR(dcl_school_lines) schools; /* in order of first mention */
    const dcl_field *bonus_spell_ability; /* the line that counts, or NULL */
    DCL_VECTOR(dcl_bonus_spell_line) bonus_spells;
    DCL_VECTOR(dcl_bonus_experience_line) bonus_experience;
} dcl_baseclass;

dcl_baseclass dcl_baseclass_build(dcl_arena *arena, const dcl_database *database,
                                  const dcl_file_record *record);

/* NULL for a level without a line, whose three numbers are 0. */
const dcl_hit_dice_line *dcl_baseclass_hit_dice(const dcl_baseclass *baseclass, uint32_t level);

/* False for a byte that follows a bad number, and so holds leftover memory. */
static inline bool dcl_school_is_defined(const dcl_school_lines *school, size_t offset)
{
    return !(school->undefined[offset / 8] >> offset % 8 & 1);
}
