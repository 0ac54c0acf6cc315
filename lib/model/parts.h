/* Splits a value by the shape in its key's row. Every part is a slice of the value. */
#pragma once

#include "model/database.h"
#include "model/number.h"

enum { DCL_MOST_TERMS = 11 };

typedef struct dcl_parts {
    /* One for each letter of the shape, empty if it is left out. Without a shape, the value. */
    dcl_text terms[DCL_MOST_TERMS];
    uint32_t count; /* how many are written; 0 for a requirement or damage that is malformed */
    dcl_text rest;  /* what follows them: the list of numbers, if the key has one */
} dcl_parts;

/* The same as dcl_split(), for code that runs on every line: it spares a copy. */
void dcl_split_into(const dcl_key *key, dcl_text value, dcl_parts *parts);

static inline dcl_parts dcl_split(const dcl_key *key, dcl_text value)
{
    dcl_parts parts;
    dcl_split_into(key, value, &parts);
    return parts;
}

/* The field must not be inert. dcl_field_place() says where a part was written. */
static inline dcl_parts dcl_field_parts(const dcl_database *database, const dcl_field *field)
{
    return dcl_split(dcl_field_key(database, field), dcl_field_value(field));
}

/* What a line of a repeating key is about: its first term, or its level without leading zeros. */
dcl_text dcl_value_topic(const dcl_key *key, dcl_text value);

/* The level or score that opens a line, or 0 if the editor drops the line over it. */
uint32_t dcl_leading_level(const dcl_key *key, dcl_text value);

/* The text that a dice key or a spell effect rolls. */
dcl_text dcl_dice_text_of(const dcl_key *key, dcl_text value);

/* What an attack may have in place of a spell. */
#define DCL_NO_SPELL DCL_TEXT("No Spell")

/* The terms of a spell effect. */
enum {
    DCL_EFFECT_ATTRIBUTE,
    DCL_EFFECT_DICE,
    DCL_EFFECT_UNIT,
    DCL_EFFECT_WHOM,
    DCL_EFFECT_ADDS_UP,
    DCL_EFFECT_ACTIVATE,
    DCL_EFFECT_MODIFY,
    DCL_EFFECT_THIRD_SCRIPT
};

/* Where a number of a field's list was written, from 0; the last, for one that repeats it. */
dcl_location dcl_field_number_place(const dcl_database *database, const dcl_field *field,
                                    uint32_t index);
