/* The editor's comma-separated numbers. */
#pragma once

#include "base/text.h"

typedef struct dcl_slot {
    dcl_text text; /* after its leading spaces; if it is bad, up to the bad character */
    int32_t value;
    bool is_bad, has_digits, has_odd_minus, overflows;
} dcl_slot;

/* Arithmetic in the editor wraps. */
static inline int32_t dcl_wrap(int64_t value, int32_t min, int32_t max)
{
    if (value >= min && value <= max)
        return (int32_t)value;
    int64_t size = (int64_t)max - min + 1;
    return (int32_t)(((value - min) % size + size) % size + min);
}

/* Takes one slot and its comma off `rest`. A slot without digits repeats `previous`. */
dcl_slot dcl_slot_take(dcl_text *rest, int32_t previous);

/*
 * Takes up to `most` slots for as long as each is a number from -9 to 99 and a comma, which is all
 * that most lists hold. Returns how many it put in `values`.
 */
uint32_t dcl_slots_take_small(dcl_text *rest, int8_t *values, uint32_t most);

/* An optional minus sign and at least one digit, with nothing else. */
bool dcl_is_plain_number(dcl_text text);
