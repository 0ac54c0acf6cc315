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

typedef struct dcl_list_extent {
    uint8_t written; /* how many numbers the line has, counting a bad one; the last then repeats */
    uint8_t defined; /* all of them, unless one is bad: the editor leaves the rest undefined */
    bool has_large;  /* or negative: without one, every slot can store them as they are */
} dcl_list_extent;

/* Reads a list of at most 40 numbers, and leaves the undefined ones 0. */
dcl_list_extent dcl_list_read(dcl_text list, int32_t *values, uint8_t count);

/* A number of a requirement or of damage, which may have a sign and blanks before its digits. */
dcl_slot dcl_signed_slot(dcl_text number);

/* The number that a text starts with, as C's `atoi` reads it; `otherwise` if there is none. */
int32_t dcl_leading_integer(dcl_text text, int32_t otherwise);

enum { DCL_MILLION = 1000000 };

/* The same for a decimal number, or 0. Its whole part fits 32 bits. */
int64_t dcl_leading_millionths(dcl_text text);

#define DCL_DIGITS "0123456789"

/* These take the next character, or all the next, that are among `any`. False if there is none. */
bool dcl_take_one_of(dcl_text *rest, const char *any);
bool dcl_take_run_of(dcl_text *rest, const char *any);
