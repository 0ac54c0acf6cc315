#include "model/number.h"

#include "dclint/play.h"

DCL_HOT dcl_slot dcl_slot_take(dcl_text *rest, int32_t previous)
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

dcl_list_extent dcl_list_read(dcl_text list, int32_t *values, uint8_t count)
{
    int8_t small[DCL_LEVEL_COUNT];
    dcl_list_extent extent = {(uint8_t)dcl_slots_take_small(&list, small, count), count, false};
    int32_t last = 0;
    int32_t bits = 0;
    for (uint8_t i = 0; i < extent.written; i++)
        bits |= values[i] = last = (int32_t)small[i];
    while (extent.written < extent.defined && list.length > 0) {
        dcl_slot slot = dcl_slot_take(&list, last);
        bits |= values[extent.written++] = last = slot.value;
        if (slot.is_bad)
            extent.defined = extent.written;
    }
    for (uint8_t i = extent.written; i < count; i++)
        values[i] = i < extent.defined ? last : 0;
    extent.has_large = bits < 0 || bits > INT8_MAX;
    return extent;
}

dcl_slot dcl_signed_slot(dcl_text number)
{
    bool is_negative = dcl_text_at(number, 0) == '-';
    while (number.length > 0 && !dcl_is_digit(number.bytes[0]))
        number = dcl_text_from(number, 1);
    dcl_slot slot = dcl_slot_take(&number, 0);
    if (is_negative)
        slot.value = dcl_wrap(-(int64_t)slot.value, INT32_MIN, INT32_MAX);
    return slot;
}

int32_t dcl_leading_integer(dcl_text text, int32_t otherwise)
{
    text = dcl_text_trim_start(text);
    int64_t sign = dcl_text_at(text, 0) == '-' ? -1 : 1, number = 0;
    dcl_take_one_of(&text, "+-");
    size_t length = 0;
    for (; dcl_is_digit(dcl_text_at(text, length)) && number <= INT32_MAX; length++)
        number = number * 10 + (text.bytes[length] - '0');
    if (number > INT32_MAX)
        return sign < 0 ? INT32_MIN : INT32_MAX;
    return length > 0 ? (int32_t)(sign * number) : otherwise;
}

int64_t dcl_leading_millionths(dcl_text text)
{
    const double most = (double)INT32_MAX * DCL_MILLION;
    int64_t sign = dcl_text_at(text, 0) == '-' ? -1 : 1, exponent = 6;
    dcl_take_one_of(&text, "+-");
    double number = 0;
    for (bool is_fraction = false;; text = dcl_text_from(text, 1)) {
        is_fraction = is_fraction || dcl_take_one_of(&text, ".");
        if (!dcl_is_digit(dcl_text_at(text, 0)))
            break;
        exponent += (number >= most) - is_fraction;
        number = number < most ? number * 10 + (text.bytes[0] - '0') : number;
    }
    if (dcl_take_one_of(&text, "eE"))
        exponent += dcl_leading_integer(text, 0);
    for (; exponent > 0 && number > 0 && number < most; exponent--)
        number *= 10;
    for (; exponent < 0 && number >= 0.5; exponent++)
        number /= 10;
    return sign * (int64_t)(number < most ? number + 0.5 : most);
}

bool dcl_take_one_of(dcl_text *rest, const char *any)
{
    char next = dcl_text_at(*rest, 0);
    while (*any && *any != next)
        any++;
    *rest = dcl_text_from(*rest, *any != '\0');
    return *any != '\0';
}

bool dcl_take_run_of(dcl_text *rest, const char *any)
{
    size_t length = rest->length;
    while (dcl_take_one_of(rest, any))
        continue;
    return rest->length < length;
}
