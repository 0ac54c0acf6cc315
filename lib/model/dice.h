/* The editor's dice expressions. Every text here is a slice of the one that was read. */
#pragma once

#include "base/text.h"
#include "model/fault.h"

/* A race, a class or an ability. Whether an ability exists, and so is valid, is up to the design.
 */
typedef struct dcl_dice_name {
    dcl_kind kind;
    dcl_text text; /* without `Race_` or `Class_` */
    bool is_quoted;
} dcl_dice_name;

typedef struct dcl_dice {
    bool is_valid;
    bool has_range; /* valid, and the same for every character */
    dcl_range range;
    dcl_fault_code fault; /* why it is invalid, or else its first misreading */
    dcl_text part;
    DCL_VECTOR(dcl_dice_name) names;
} dcl_dice;

dcl_dice dcl_dice_read(dcl_arena *arena, dcl_text text);

/* What the editor stores: no blanks, and no white space at either end. */
dcl_text dcl_dice_clean(dcl_arena *arena, dcl_text text);

/* Whether a name can go on with this character, outside quotes. */
bool dcl_dice_is_in_name(char c);
