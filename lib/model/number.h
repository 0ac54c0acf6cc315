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
static inline dcl_slot dcl_slot_take(dcl_text *rest, int32_t previous)
{
    const char *at = rest->bytes, *end = at + rest->length;
    while (at < end && *at == ' ')
        at++;
    dcl_slot slot = {.text.bytes = at};
    int64_t digits = 0;
    bool is_negative = false;
    for (; at < end && *at != ','; at++) {
        if (dcl_is_digit(*at)) {
            digits = digits * 10 + (*at - '0');
            slot.has_digits = true;
            slot.overflows |= digits > INT32_MAX;
            digits &= UINT32_MAX;
        } else if (*at == '-') {
            slot.has_odd_minus |= at > slot.text.bytes;
            is_negative = true;
        } else {
            slot.is_bad = true;
            break;
        }
    }
    slot.text.length = (size_t)(at - slot.text.bytes);
    slot.value = dcl_wrap(is_negative && !slot.is_bad ? -digits : digits, INT32_MIN, INT32_MAX);
    if (!slot.has_digits && !slot.is_bad)
        slot.value = previous;
    at += at < end && !slot.is_bad;
    *rest = (dcl_text){at, (size_t)(end - at)};
    return slot;
}

/* An optional minus sign and at least one digit, with nothing else. */
static inline bool dcl_is_plain_number(dcl_text text)
{
    dcl_text rest = text;
    dcl_slot slot = dcl_slot_take(&rest, 0);
    return slot.text.length == text.length && slot.has_digits && !slot.has_odd_minus;
}
