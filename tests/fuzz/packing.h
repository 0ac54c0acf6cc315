/* Writes the 13-bit codes of a .dat file. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { CODE_RESET = 8190, CODE_END = 8191 };

/* `bytes` must start zeroed, with two to spare. Returns how many are in use. */
static inline size_t put_code(uint8_t *bytes, size_t index, unsigned code)
{
    size_t bit = index * 13;
    for (size_t i = 0; i < 3; i++)
        bytes[bit / 8 + i] |= (uint8_t)(code << (bit % 8) >> (8 * i));
    return (bit + 13 + 7) / 8;
}
