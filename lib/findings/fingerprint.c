#include "findings/fingerprint.h"

#include "base/hash.h"

/* Both kinds hash the start of each part, with a zero byte to end a part. */
static uint64_t absorb_without_blanks(uint64_t hash, dcl_text part)
{
    enum { MOST = 1024 };
    for (size_t i = 0; i < part.length && i < MOST; i++)
        if (!dcl_is_blank(part.bytes[i]))
            hash = dcl_hash_byte(hash, part.bytes[i]);
    return dcl_hash_byte(hash, '\0');
}

/* Here the zero counts towards the most, so a long part has none. */
static uint64_t absorb_exactly(uint64_t hash, dcl_text part)
{
    enum { MOST = 256 };
    for (size_t i = 0; i <= part.length && i < MOST; i++)
        hash = dcl_hash_byte(hash, dcl_text_at(part, i));
    return hash;
}

uint64_t dcl_fingerprint_line(const dcl_finding *finding, dcl_text line)
{
    uint64_t hash = absorb_without_blanks(DCL_HASH_START, dcl_text_of(finding->rule->id));
    return absorb_without_blanks(absorb_without_blanks(hash, finding->record_name), line);
}

uint64_t dcl_fingerprint_value(const dcl_finding *finding, dcl_text value)
{
    uint64_t hash = absorb_exactly(DCL_HASH_START, dcl_text_of(finding->rule->id));
    return absorb_exactly(absorb_exactly(hash, finding->record_name), value);
}

/* An export adds and drops backslashes too. */
static uint64_t absorb_however_spelt(uint64_t hash, dcl_text part)
{
    enum { MOST = 256 };
    for (size_t i = 0, taken = 0; i < part.length && taken < MOST; i++) {
        if ((unsigned char)part.bytes[i] > ' ' && part.bytes[i] != '\\') {
            hash = dcl_hash_byte(hash, dcl_to_upper(part.bytes[i]));
            taken++;
        }
    }
    return dcl_hash_byte(hash, '\0');
}

/* What a problem quotes and the numbers that it gives, in any order: the rest is only prose. */
static uint64_t sum_of_facts(dcl_text problem)
{
    uint64_t sum = 0, fact = DCL_HASH_START;
    bool is_quoted = false, is_word = false;
    for (size_t i = 0; i <= problem.length; i++) {
        char c = dcl_text_at(problem, i);
        is_quoted ^= c == '`';
        is_word = dcl_is_letter(c) || (is_word && dcl_is_digit(c));
        if (is_quoted ? c != '`' && !dcl_is_control(c) : dcl_is_digit(c) && !is_word) {
            fact = dcl_hash_byte(fact, c);
        } else if (!is_quoted) {
            sum += fact - DCL_HASH_START;
            fact = DCL_HASH_START;
        }
    }
    return sum;
}

uint64_t dcl_identity(const dcl_finding *finding, const char *words, dcl_text where, dcl_text what)
{
    uint64_t hash =
        dcl_hash_byte(dcl_fingerprint_value(finding, DCL_TEXT("")), (char)finding->kind);
    hash += sum_of_facts((dcl_text){words, strcspn(words, "\n")});
    return absorb_however_spelt(absorb_however_spelt(hash, where), what);
}
