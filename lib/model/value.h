/* What the editor stores of one line. */
#pragma once

#include "model/parts.h"

/*
 * In the terms of the line that would set it: `key = level,words,numbers`, where a key may lack any
 * of the three. Most words are slices of the field, so dcl_field_place() finds them.
 *
 *     boolean       1 for yes
 *     word          the word, and its place among the key's words; for `yes` or `no`, 1 for yes
 *     flags         a bit for each word, in their order; likewise the alignments after `any`
 *     decimal       its whole part and its millionths
 *     dice          without blanks. Like a text or a file, it is empty for `none`
 *     picture       its file, and the ten numbers. Here and in a sound, `DEFAULT` stays as it is
 *     effect        attribute, dice and third script; the numbers are named below
 *     its script    the effect's number as the level, and the script
 *     entry         its key without brackets, and its value
 */
typedef struct dcl_stored_value {
    const dcl_key *key;     /* of an older spelling, the usual one; of an entry, its sort */
    const dcl_field *field; /* NULL if no line of this record set it */
    union {
        dcl_text words[3];
        struct {
            dcl_text name;
            dcl_text source; /* what a skill changes by: an ability, a baseclass or a race */
            dcl_text sign;   /* one character, which says how */
        };
    };
    int32_t *numbers;
    uint64_t undefined; /* a bit for each number, or else the word, that is leftover memory */
    uint32_t level;
    uint8_t word_count, number_count;
    uint8_t written;   /* how many numbers its list has, the last of which fills the rest */
    bool is_overruled; /* a ByPrime line whose ability the other one replaces */
} dcl_stored_value;

/* The numbers of a requirement. The modifiers are those in brackets. */
enum { DCL_MIN_SCORE, DCL_MIN_MODIFIER, DCL_MAX_SCORE, DCL_MAX_MODIFIER };

/* The numbers of damage and of hit dice. An attack has the first two the other way round. */
enum { DCL_DICE_COUNT, DCL_DICE_SIDES, DCL_DICE_BONUS };

/* The numbers of an effect. Its unit is a place in dcl_effect_words(DCL_EFFECT_UNIT). */
enum { DCL_UNIT, DCL_IS_FOR_CASTER, DCL_IS_CUMULATIVE };

/* The numbers of a picture. */
enum {
    DCL_PICTURE_DELAY,
    DCL_PICTURE_FRAMES,
    DCL_PICTURE_WIDTH,
    DCL_PICTURE_HEIGHT,
    DCL_PICTURE_STYLE,
    DCL_PICTURE_LOOPS,
    DCL_PICTURE_FLAGS,
    DCL_PICTURE_UNSTORED,
    DCL_PICTURE_USES_ALPHA,
    DCL_PICTURE_ALPHA,
    DCL_PICTURE_NUMBERS
};

enum { DCL_ANY_ALIGNMENT = 511 };

/* The alignment that has the bit `1 << index`. */
const char *dcl_alignment_word(size_t index);

/* Reads a value by itself, whatever the lines around it. */
void dcl_value_read(dcl_arena *arena, const dcl_key *key, dcl_text text, dcl_stored_value *value);

/* Gives it that many numbers, all 0. */
int32_t *dcl_value_add_numbers(dcl_arena *arena, dcl_stored_value *value, size_t count);

static inline void dcl_value_add_word(dcl_stored_value *value, dcl_text word)
{
    value->words[value->word_count++] = word;
}

static inline char dcl_value_sign(const dcl_stored_value *adjustment)
{
    return adjustment->sign.bytes[0];
}

/* Marks the numbers from `first` on as leftover memory. */
static inline void dcl_value_undefine_from(dcl_stored_value *value, size_t first)
{
    value->undefined = UINT64_MAX << first & ~(UINT64_MAX << value->number_count);
}

/* How many numbers come before the first that is undefined. */
size_t dcl_value_defined_count(const dcl_stored_value *value);

bool dcl_value_is_zero_from(const dcl_stored_value *value, size_t first);

/* Whether the editor stores the same for both, however they were spelt. */
bool dcl_value_equal(const dcl_stored_value *a, const dcl_stored_value *b);

/* spelling.c */

/* What stands before the `=`: an entry's key has its brackets, and an effect's script a number. */
dcl_text dcl_value_key_spelling(dcl_arena *arena, const dcl_stored_value *value);

/* What follows the `=`, before escapes and quotes. Alignments are joined by commas. */
dcl_text dcl_value_spelling(dcl_arena *arena, const dcl_stored_value *value);
