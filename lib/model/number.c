#include "model/number.h"

dcl_slot dcl_slot_take(dcl_text *rest, int32_t previous)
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

bool dcl_is_plain_number(dcl_text text)
{
    dcl_text rest = text;
    dcl_slot slot = dcl_slot_take(&rest, 0);
    return slot.text.length == text.length && slot.has_digits && !slot.has_odd_minus;
}

uint32_t dcl_slots_take_small(dcl_text *rest, int8_t *values, uint32_t most)
{
    /* Stopping short of the end spares a test before each byte of a slot. */
    enum { LONGEST = sizeof "-9," - 1 };
    const char *at = rest->bytes, *end = at + rest->length;
    uint32_t count = 0;
    for (; count < most && end - at >= LONGEST; count++) {
        if (at[1] == ',' && dcl_is_digit(at[0])) {
            values[count] = (int8_t)(at[0] - '0');
            at += 2;
        } else if (at[2] == ',' && dcl_is_digit(at[1]) && (at[0] == '-' || dcl_is_digit(at[0]))) {
            values[count] = (int8_t)(at[0] == '-' ? '0' - at[1] : (at[0] - '0') * 10 + at[1] - '0');
            at += 3;
        } else {
            break;
        }
    }
    *rest = (dcl_text){at, (size_t)(end - at)};
    return count;
}
