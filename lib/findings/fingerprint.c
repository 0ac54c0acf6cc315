#include "findings/fingerprint.h"

/* Both kinds are FNV-1a over the start of each part, with a zero byte to end a part. */
static const uint64_t first_hash = 0xCBF29CE484222325U;

static uint64_t absorb(uint64_t hash, char byte)
{
    return (hash ^ (unsigned char)byte) * 0x100000001B3U;
}

static uint64_t absorb_without_blanks(uint64_t hash, dcl_text part)
{
    enum { MOST = 1024 };
    for (size_t i = 0; i < part.length && i < MOST; i++)
        if (!dcl_is_blank(part.bytes[i]))
            hash = absorb(hash, part.bytes[i]);
    return absorb(hash, '\0');
}

/* Here the zero counts towards the most, so a long part has none. */
static uint64_t absorb_exactly(uint64_t hash, dcl_text part)
{
    enum { MOST = 256 };
    for (size_t i = 0; i <= part.length && i < MOST; i++)
        hash = absorb(hash, dcl_text_at(part, i));
    return hash;
}

uint64_t dcl_fingerprint_line(const dcl_finding *finding, dcl_text line)
{
    uint64_t hash = absorb_without_blanks(first_hash, dcl_text_of(finding->rule->id));
    return absorb_without_blanks(absorb_without_blanks(hash, finding->record_name), line);
}

uint64_t dcl_fingerprint_value(const dcl_finding *finding, dcl_text value)
{
    uint64_t hash = absorb_exactly(first_hash, dcl_text_of(finding->rule->id));
    return absorb_exactly(absorb_exactly(hash, finding->record_name), value);
}
