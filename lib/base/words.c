#include "base/words.h"

static bool is_in_word(dcl_text name, size_t at)
{
    char c = dcl_text_at(name, at);
    if (c == '-') /* `Sword -1` is not `Sword +1` */
        return dcl_is_digit(dcl_text_at(name, at + 1)) && dcl_text_at(name, at - 1) == ' ';
    return dcl_is_letter(c) || dcl_is_digit(c) ||
           (!dcl_is_ascii(c) && !dcl_text_is_invisible(name, at));
}

static bool starts_word(char previous, char c)
{
    return (dcl_is_lower(previous) && dcl_is_upper(c)) ||
           (previous != '-' && dcl_is_digit(previous) != dcl_is_digit(c));
}

dcl_words dcl_words_of(dcl_text name)
{
    dcl_words words = {0};
    for (size_t at = 0; at < name.length;) {
        size_t start = at++;
        if (!is_in_word(name, start))
            continue;
        while (is_in_word(name, at) && !starts_word(name.bytes[at - 1], name.bytes[at]))
            at++;
        if (words.count == DCL_MOST_WORDS)
            return (dcl_words){0};
        words.items[words.count++] = dcl_text_slice(name, start, at);
    }
    return words;
}

uint32_t dcl_word_hash(dcl_text word)
{
    uint32_t hash = 0x811C9DC5U;
    for (size_t i = 0; i < word.length; i++)
        hash = (hash ^ (unsigned char)dcl_to_upper(word.bytes[i])) * 0x01000193U;
    return hash;
}

bool dcl_words_are_shuffled(const dcl_words *a, const dcl_words *b)
{
    bool is_matched[DCL_MOST_WORDS] = {0};
    for (unsigned i = 0; i < a->count; i++) {
        unsigned k = 0;
        while (k < b->count &&
               (is_matched[k] || !dcl_text_equal_any_case(a->items[i], b->items[k])))
            k++;
        if (k == b->count)
            return false;
        is_matched[k] = true;
    }
    return a->count == b->count && a->count > 0;
}
