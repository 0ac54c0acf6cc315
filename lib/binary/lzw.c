#include "binary/lzw.h"

enum { CODE_BITS = 13, FIRST_ENTRY = 256, CODE_RESET = 8190, CODE_END = 8191 };

static unsigned code_at(dcl_text packed, size_t bit)
{
    uint32_t window = 0;
    for (unsigned i = 0; i < 3; i++)
        window |= (uint32_t)(unsigned char)dcl_text_at(packed, bit / 8 + i) << (8 * i);
    return (window >> (bit % 8)) & CODE_END;
}

bool dcl_lzw_unpack(dcl_arena *arena, dcl_text packed, dcl_text *unpacked)
{
    /* An entry is some earlier output and the byte after it, so it is a span of the output. */
    dcl_span *entries = DCL_NEW(arena, dcl_span, CODE_RESET);
    unsigned entry_count = FIRST_ENTRY;
    dcl_span previous = {0, 0};
    dcl_buffer output = {0};

    for (size_t bit = 0; bit + CODE_BITS <= packed.length * 8; bit += CODE_BITS) {
        unsigned code = code_at(packed, bit);
        if (code == CODE_END) {
            *unpacked = dcl_buffer_text(&output);
            return true;
        }
        if (code == CODE_RESET) {
            entry_count = FIRST_ENTRY;
            previous = (dcl_span){0, 0};
            continue;
        }
        if (previous.end > 0 && entry_count < CODE_RESET)
            entries[entry_count++] = (dcl_span){previous.start, previous.end + 1};
        if (code >= entry_count)
            return false;

        uint32_t length = code < FIRST_ENTRY ? 1 : entries[code].end - entries[code].start;
        if (output.count + length > DCL_MAX_UNPACKED_SIZE)
            dcl_fail(dcl_arena_heap(arena), DCL_OVER_LIMIT,
                     "it unpacks to more than the decompressed size limit of %d MiB",
                     DCL_MAX_UNPACKED_SIZE >> 20);
        DCL_RESERVE(arena, output, length);
        char *end = output.items + output.count;
        if (code < FIRST_ENTRY)
            *end = (char)code;
        else /* byte by byte, as the newest entry ends with the first byte written here */
            for (uint32_t i = 0; i < length; i++)
                end[i] = output.items[entries[code].start + i];
        previous = (dcl_span){output.count, output.count + length};
        output.count += length;
    }
    return false;
}
