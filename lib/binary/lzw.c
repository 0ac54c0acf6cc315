#include "binary/lzw.h"

enum { CODE_BITS = 13, FIRST_ENTRY = 256, CODE_RESET = 8190, CODE_END = 8191 };

/* Most entries are short, and one fixed copy is quicker than a call or a loop. */
enum { SHORT_ENTRY = 16 };

static unsigned code_at(dcl_text packed, size_t bit)
{
    const unsigned char *bytes = (const unsigned char *)packed.bytes + bit / 8;
    uint32_t third = bit / 8 + 2 < packed.length ? bytes[2] : 0;
    return ((bytes[0] | (uint32_t)bytes[1] << 8 | third << 16) >> (bit % 8)) & CODE_END;
}

/* It may write SHORT_ENTRY bytes, however few are wanted. */
static void repeat(char *to, const char *from, uint32_t length)
{
    /* The newest entry ends with the first byte written here, so the last byte goes by itself. */
    if (length <= SHORT_ENTRY)
        memmove(to, from, SHORT_ENTRY);
    else
        memcpy(to, from, length - 1);
    to[length - 1] = from[length - 1];
}

bool dcl_lzw_unpack(dcl_arena *arena, dcl_text packed, dcl_text *unpacked)
{
    /* An entry is some earlier output and the byte after it, so it is a span of the output. */
    size_t most_entries = FIRST_ENTRY + packed.length * 8 / CODE_BITS;
    dcl_span *entries = dcl_arena_raw(arena, most_entries < CODE_RESET ? most_entries : CODE_RESET,
                                      sizeof *entries);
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
        DCL_RESERVE(arena, output, length + SHORT_ENTRY);
        char *end = output.items + output.count;
        if (code < FIRST_ENTRY)
            *end = (char)code;
        else
            repeat(end, output.items + entries[code].start, length);
        previous = (dcl_span){output.count, output.count + length};
        output.count += length;
    }
    return false;
}
