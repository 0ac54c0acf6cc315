#include "base/near.h"

#include "base/words.h"

enum { LONGEST = 63, COST_OF_DISTANCE = 100 };

/* What counts of a name. Its length is 0 if it is too long to compare. */
typedef struct {
    unsigned length;
    char bytes[LONGEST];
} folded;

typedef struct {
    uint32_t hash;
    uint32_t name; /* counted from 1; 0 in a free slot */
} slot;

/* Enough to rule most names out of a scan at a glance. */
typedef struct {
    uint32_t length, letters;
} outline;

/* Two names one slip apart are equal once each has lost at most one letter. */
struct dcl_near_index {
    const dcl_text *names;
    outline *outlines;
    uint32_t count;
    slot *slots; /* each name whole, without each of its letters, and by its words */
    size_t capacity;
};

static folded fold(dcl_text text)
{
    folded name = {0};
    for (size_t i = 0; i < text.length; i++) {
        char c = text.bytes[i];
        if (!dcl_is_ascii(c) && dcl_text_starts(dcl_text_from(text, i), DCL_UTF8_NO_BREAK_SPACE)) {
            i++;
        } else if (dcl_is_letter(c) || dcl_is_digit(c) || c == '+' || c == '|' ||
                   (!dcl_is_ascii(c) && !dcl_text_is_invisible(text, i))) {
            if (name.length == LONGEST)
                return (folded){0};
            name.bytes[name.length++] = dcl_to_upper(c);
        }
    }
    return name;
}

static unsigned smaller(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

static unsigned slips_allowed(unsigned a_length, unsigned b_length)
{
    unsigned longer = a_length > b_length ? a_length : b_length;
    return longer < 4 ? 0 : longer < 8 ? 1 : 2;
}

static bool lengths_are_near(unsigned a, unsigned b)
{
    return a > 0 && b > 0 && (a > b ? a - b : b - a) <= slips_allowed(a, b);
}

/* Tries each kind of slip at the first difference; `allowed` is at most 2, so this stays small. */
static unsigned count_slips(dcl_text a, dcl_text b, unsigned allowed)
{
    while (a.length > 0 && b.length > 0 && a.bytes[0] == b.bytes[0]) {
        a = dcl_text_from(a, 1);
        b = dcl_text_from(b, 1);
    }
    if (a.length == 0 || b.length == 0)
        return a.length + b.length <= allowed ? (unsigned)(a.length + b.length) : DCL_FAR;
    if (allowed == 0)
        return DCL_FAR;

    unsigned best = count_slips(dcl_text_from(a, 1), dcl_text_from(b, 1), allowed - 1);
    best = smaller(best, count_slips(dcl_text_from(a, 1), b, allowed - 1));
    best = smaller(best, count_slips(a, dcl_text_from(b, 1), allowed - 1));
    if (dcl_text_at(a, 1) == b.bytes[0] && dcl_text_at(b, 1) == a.bytes[0])
        best = smaller(best, count_slips(dcl_text_from(a, 2), dcl_text_from(b, 2), allowed - 1));
    return smaller(best + 1, DCL_FAR);
}

unsigned dcl_near_distance(dcl_text a, dcl_text b)
{
    folded x = fold(a), y = fold(b);
    if (!lengths_are_near(x.length, y.length))
        return DCL_FAR;
    return count_slips((dcl_text){x.bytes, x.length}, (dcl_text){y.bytes, y.length},
                       slips_allowed(x.length, y.length));
}

bool dcl_is_one_slip_apart(dcl_text a, dcl_text b)
{
    if (a.length > b.length + 1 || b.length > a.length + 1)
        return false;
    size_t at = 0;
    while (at < a.length && at < b.length && dcl_to_upper(a.bytes[at]) == dcl_to_upper(b.bytes[at]))
        at++;
    if (at == a.length || at == b.length)
        return true;
    bool is_swap = a.length == b.length && at + 1 < a.length &&
                   dcl_to_upper(a.bytes[at]) == dcl_to_upper(b.bytes[at + 1]) &&
                   dcl_to_upper(a.bytes[at + 1]) == dcl_to_upper(b.bytes[at]);
    return dcl_text_equal_any_case(dcl_text_from(a, at + is_swap + (a.length >= b.length)),
                                   dcl_text_from(b, at + is_swap + (b.length >= a.length)));
}

void dcl_nearest_offer(dcl_nearest *nearest, dcl_text candidate, size_t index)
{
    unsigned distance = dcl_near_distance(nearest->wanted, candidate);
    if (distance < nearest->distance) {
        nearest->distance = distance;
        nearest->index = (uint32_t)index;
    }
}

const char *dcl_near_word(dcl_text wanted, const char *const *words)
{
    dcl_nearest nearest = DCL_NEAREST(wanted);
    for (size_t i = 0; words[i]; i++)
        dcl_nearest_offer(&nearest, dcl_text_of(words[i]), i);
    return nearest.index == DCL_NONE ? NULL : words[nearest.index];
}

/* hashes[i] is for the name without letter i, and hashes[length] for all of it. */
static void hash_variants(const folded *name, uint32_t hashes[LONGEST + 1])
{
    enum { BASE = 0x01000193 };
    hashes[0] = 1;
    for (unsigned i = 0; i < name->length; i++)
        hashes[i + 1] = hashes[i] * BASE + (unsigned char)name->bytes[i];
    uint32_t suffix = 0, weight = 1;
    for (unsigned i = name->length; i-- > 0;) {
        hashes[i] = hashes[i] * weight + suffix;
        suffix += weight * (unsigned char)name->bytes[i];
        weight *= BASE;
    }
}

static slot *find_slot(const dcl_near_index *index, uint32_t hash)
{
    size_t at = (size_t)((uint64_t)(uint32_t)(hash * 0x9E3779B1U) * index->capacity >> 32);
    while (index->slots[at].name != 0 && index->slots[at].hash != hash)
        at = at + 1 == index->capacity ? 0 : at + 1;
    return &index->slots[at];
}

static uint32_t hash_in_any_order(const dcl_words *words)
{
    uint32_t sum = words->count;
    for (unsigned i = 0; i < words->count; i++) {
        uint32_t hash = dcl_word_hash(words->items[i]);
        sum += hash ^ (hash >> 15);
    }
    return sum;
}

/* Digits, or a Roman numeral. */
static bool is_number(dcl_text word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!dcl_text_has(DCL_TEXT("-0123456789IVX"), word.bytes[i]))
            return false;
    return true;
}

static bool has_same_digits(dcl_text a, dcl_text b)
{
    for (size_t i = 0, k = 0;; i++, k++) {
        while (i < a.length && !dcl_is_digit(a.bytes[i]))
            i++;
        while (k < b.length && !dcl_is_digit(b.bytes[k]))
            k++;
        if (i == a.length || k == b.length || a.bytes[i] != b.bytes[k])
            return i == a.length && k == b.length;
    }
}

static bool has_swapped_pair(dcl_text a, dcl_text b)
{
    size_t at = 0;
    while (at < a.length && a.bytes[at] == dcl_text_at(b, at))
        at++;
    return a.length == b.length && at + 1 < a.length && a.bytes[at] == b.bytes[at + 1] &&
           a.bytes[at + 1] == b.bytes[at];
}

/* Whether `wanted` is `word` mistyped, and no word of its own. `index` may be NULL. */
static bool is_mistyped(const dcl_near_index *index, dcl_text wanted, dcl_text word)
{
    enum { LONG_WORD = 6, TWO_SLIP_WORD = 8 };
    folded x = fold(wanted), y = fold(word);
    dcl_text a = {x.bytes, x.length}, b = {y.bytes, y.length};
    if (is_number(wanted) && is_number(word))
        return dcl_text_equal(wanted, word);
    unsigned shorter = smaller(x.length, y.length), longer = x.length + y.length - shorter;
    unsigned slips = count_slips(a, b, longer < TWO_SLIP_WORD ? 1 : 2);
    if (slips == 0 || slips == DCL_FAR || shorter < 2)
        return slips == 0;

    bool is_plural = longer == shorter + 1 && memcmp(a.bytes, b.bytes, shorter) == 0 &&
                     (x.length > y.length ? a : b).bytes[shorter] == 'S';
    if (is_plural || (slips == 1 && has_swapped_pair(a, b)))
        return true;
    /* A slip seldom falls on the first letter, but that is how `Harm` differs from `Charm`. */
    if (a.bytes[0] != b.bytes[0] && (slips > 1 || shorter < LONG_WORD))
        return false;
    bool is_in_a_name = index && find_slot(index, dcl_word_hash(wanted))->name != 0;
    return !is_in_a_name && !dcl_is_common_word(wanted);
}

static dcl_text span_of_words(const dcl_words *words, unsigned first, unsigned end)
{
    if (first >= end)
        return DCL_TEXT("");
    dcl_text start = words->items[first], last = words->items[end - 1];
    return (dcl_text){start.bytes, dcl_text_offset(start, last) + last.length};
}

static bool differs_by_slips(const dcl_near_index *index, dcl_text wanted, dcl_text candidate)
{
    dcl_words a = dcl_words_of(wanted), b = dcl_words_of(candidate);
    if (a.count == b.count) {
        for (unsigned i = 0; i < a.count; i++)
            if (!is_mistyped(index, a.items[i], b.items[i]))
                return false;
        return true;
    }
    /* The slip has split a word or joined two, so compare all between the words that agree. */
    unsigned first = 0, a_end = a.count, b_end = b.count;
    while (first < smaller(a_end, b_end) && dcl_text_equal_any_case(a.items[first], b.items[first]))
        first++;
    while (first < smaller(a_end, b_end) &&
           dcl_text_equal_any_case(a.items[a_end - 1], b.items[b_end - 1])) {
        a_end--;
        b_end--;
    }
    dcl_text written = span_of_words(&a, first, a_end), meant = span_of_words(&b, first, b_end);
    /* One small letter before a capital is no word, though `Potion1a` is not `Potion1`. */
    if (meant.length == 0 && written.length == 1)
        return dcl_is_lower(written.bytes[0]) && a_end < a.count &&
               a.items[a_end].bytes == written.bytes + 1 && dcl_is_upper(written.bytes[1]);
    return has_same_digits(written, meant) && is_mistyped(index, written, meant);
}

/* Of a name in a code page and one in UTF-8, neither is a slip for the other. */
static bool is_other_encoding(dcl_text wanted, dcl_text candidate)
{
    return dcl_text_find_utf8(candidate).bytes && !dcl_text_is_ascii(wanted) &&
           !dcl_text_find_utf8(wanted).bytes;
}

static void offer_name(const dcl_near_index *index, dcl_nearest *nearest, dcl_text candidate,
                       size_t number)
{
    unsigned distance = dcl_near_distance(nearest->wanted, candidate);
    if (distance < nearest->distance && !is_other_encoding(nearest->wanted, candidate) &&
        (distance == 0 || differs_by_slips(index, nearest->wanted, candidate))) {
        nearest->distance = distance;
        nearest->index = (uint32_t)number;
    }
}

void dcl_nearest_offer_name(dcl_nearest *nearest, dcl_text candidate, size_t index)
{
    offer_name(NULL, nearest, candidate, index);
}

dcl_text dcl_near_name(dcl_text wanted, const dcl_text_list *names, uint32_t most)
{
    dcl_nearest nearest = DCL_NEAREST(wanted);
    for (uint32_t i = 0; i < names->count && i < most; i++)
        offer_name(NULL, &nearest, names->items[i], i);
    return nearest.index == DCL_NONE ? DCL_TEXT("") : names->items[nearest.index];
}

static outline outline_of(const folded *name)
{
    outline made = {.length = name->length};
    for (unsigned i = 0; i < name->length; i++)
        made.letters |= 1U << ((unsigned char)name->bytes[i] % 32);
    return made;
}

/* Each slip adds at most one letter and takes at most one away. */
static bool outlines_are_near(outline a, outline b)
{
    uint32_t different = a.letters ^ b.letters;
    for (unsigned i = 0; i < 4; i++)
        different &= different - 1;
    return different == 0 && lengths_are_near(a.length, b.length);
}

dcl_near_index *dcl_near_index_new(dcl_arena *arena, const dcl_text *names, uint32_t count)
{
    dcl_near_index *index = DCL_NEW(arena, dcl_near_index, 1);
    *index = (dcl_near_index){.names = names, .count = count, .capacity = 1};
    for (uint32_t i = 0; i < count; i++) {
        size_t letters = names[i].length < LONGEST ? names[i].length : LONGEST;
        index->capacity += (letters + dcl_words_of(names[i]).count + 3) * 4 / 3 + 1;
    }
    index->slots = DCL_NEW(arena, slot, index->capacity);
    index->outlines = DCL_NEW(arena, outline, count);

    /* The last writer wins a slot: so whole names go in last, and earlier names after later. */
    uint32_t *whole = DCL_NEW(arena, uint32_t, count);
    for (uint32_t i = count; i-- > 0;) {
        folded name = fold(names[i]);
        uint32_t hashes[LONGEST + 1];
        hash_variants(&name, hashes);
        for (unsigned k = 0; k < name.length; k++)
            *find_slot(index, hashes[k]) = (slot){hashes[k], i + 1};
        dcl_words words = dcl_words_of(names[i]);
        for (unsigned k = 0; k <= words.count; k++) {
            uint32_t hash =
                k < words.count ? dcl_word_hash(words.items[k]) : hash_in_any_order(&words);
            *find_slot(index, hash) = (slot){hash, i + 1};
        }
        whole[i] = hashes[name.length];
        index->outlines[i] = outline_of(&name);
    }
    for (uint32_t i = count; i-- > 0;)
        *find_slot(index, whole[i]) = (slot){whole[i], i + 1};
    return index;
}

dcl_nearest dcl_near_index_find(const dcl_near_index *index, dcl_text wanted, size_t *budget)
{
    dcl_nearest nearest = DCL_NEAREST(wanted);
    folded name = fold(wanted);
    uint32_t hashes[LONGEST + 1];
    hash_variants(&name, hashes);
    for (unsigned k = name.length + 1; k-- > 0 && nearest.distance > 0;) {
        uint32_t found = find_slot(index, hashes[k])->name;
        if (found != 0)
            offer_name(index, &nearest, index->names[found - 1], found - 1);
    }

    outline shape = outline_of(&name);
    for (uint32_t i = 0; i < index->count && nearest.index == DCL_NONE && *budget > 0; i++) {
        size_t cost = 1;
        if (outlines_are_near(shape, index->outlines[i])) {
            offer_name(index, &nearest, index->names[i], i);
            cost = COST_OF_DISTANCE;
        }
        *budget -= cost < *budget ? cost : *budget;
    }
    return nearest;
}

uint32_t dcl_near_index_find_shuffled(const dcl_near_index *index, dcl_text wanted)
{
    dcl_words words = dcl_words_of(wanted);
    uint32_t found = find_slot(index, hash_in_any_order(&words))->name;
    if (found == 0 || words.count < 2)
        return DCL_NONE;
    /* `Flesh to Stone` is the opposite of `Stone to Flesh`. */
    for (unsigned i = 0; i < words.count; i++)
        if (dcl_text_equal_any_case(words.items[i], DCL_TEXT("to")))
            return DCL_NONE;
    dcl_words known = dcl_words_of(index->names[found - 1]);
    return dcl_words_are_shuffled(&words, &known) ? found - 1 : DCL_NONE;
}
