#include "model/key.h"

#include "base/near.h"
#include "model/keys.h"

const dcl_key_table *dcl_keys_of(dcl_kind kind)
{
    static const dcl_key_table *const tables[DCL_KIND_COUNT] = {
        [DCL_KIND_CLASS] = &dcl_class_keys,     [DCL_KIND_BASECLASS] = &dcl_baseclass_keys,
        [DCL_KIND_RACE] = &dcl_race_keys,       [DCL_KIND_ABILITY] = &dcl_ability_keys,
        [DCL_KIND_ITEM] = &dcl_item_keys,       [DCL_KIND_SPELL] = &dcl_spell_keys,
        [DCL_KIND_MONSTER] = &dcl_monster_keys, [DCL_KIND_SPECIAL_ABILITY] = &dcl_entry_keys,
    };
    return tables[kind];
}

const dcl_key_info *dcl_kind_key(dcl_kind kind, size_t index)
{
    if (!dcl_kind_describe(kind) || index >= dcl_keys_of(kind)->count)
        return NULL;
    return &dcl_keys_of(kind)->keys[index].info;
}

static dcl_text name_of(const dcl_key *key)
{
    return (dcl_text){key->info.name, key->length};
}

uint8_t dcl_key_find(const dcl_key_table *table, dcl_text name, uint8_t start)
{
    size_t row = start;
    for (size_t tried = 0; tried < table->count; tried++, row++) {
        if (row >= table->count)
            row = 0;
        dcl_text known = name_of(&table->keys[row]);
        if (known.length == name.length &&
            (dcl_text_equal(known, name) || dcl_text_equal_any_case(known, name)))
            return (uint8_t)row;
    }
    return DCL_NO_KEY;
}

uint8_t dcl_key_find_written(const dcl_key_table *table, dcl_text name, uint8_t start)
{
    uint8_t row = dcl_key_find(table, name, start);
    if (row == DCL_NO_KEY && dcl_line_cut_number(&name) > 0)
        row = dcl_key_find(table, name, start);
    return row;
}

const dcl_key *dcl_key_of_use(dcl_kind kind, dcl_key_use use)
{
    const dcl_key *key = dcl_keys_of(kind)->keys;
    while (key->use != use)
        key++;
    return key;
}

uint8_t dcl_key_guess(const dcl_key_table *table, dcl_text name)
{
    enum { LENGTH_SLACK = 6 };
    dcl_nearest nearest = DCL_NEAREST(name);
    for (size_t row = 0; row < table->count; row++) {
        const dcl_key *key = &table->keys[row];
        if (name.length <= key->length + LENGTH_SLACK && key->length <= name.length + LENGTH_SLACK)
            dcl_nearest_offer(&nearest, name_of(key), row);
    }
    return nearest.index == DCL_NONE ? DCL_NO_KEY : (uint8_t)nearest.index;
}

uint8_t dcl_key_opening(const dcl_key_table *table, dcl_text line)
{
    uint8_t best = DCL_NO_KEY;
    for (size_t row = 0; row < table->count; row++) {
        const dcl_key *key = &table->keys[row];
        if (dcl_text_starts_any_case(line, name_of(key)) &&
            !dcl_is_letter(dcl_text_at(line, key->length)) &&
            (best == DCL_NO_KEY || key->length > table->keys[best].length))
            best = (uint8_t)row;
    }
    return best;
}

/* How much of `rest` was typed in place of an `=`. */
static size_t false_equals(const dcl_key *key, dcl_text rest)
{
    static const char *const signs[] = {"\\=",  "->",   "--",           ":",           "~",
                                        "\x96", "\x97", "\xE2\x80\x93", "\xE2\x80\x94"};
    for (size_t i = 0; i < DCL_COUNT(signs); i++)
        if (dcl_text_starts(rest, dcl_text_of(signs[i])))
            return strlen(signs[i]);
    /* These two share a key with `=` or lie beside it, but they may be a number's sign too. */
    char sign = dcl_text_at(rest, 0), next = dcl_text_at(rest, 1);
    bool may_be_negative = key->min < 0 || key->type == DCL_VALUE_DICE;
    return (sign == '-' || sign == '+') && (dcl_is_blank(next) || !may_be_negative);
}

dcl_pair dcl_key_split_meant(const dcl_key *key, dcl_text line)
{
    dcl_text rest = dcl_text_trim(dcl_text_from(line, key->length));
    dcl_pair pair = {.key = dcl_text_slice(line, 0, key->length)};

    /* The number in `spell effect 2` is part of the key. */
    size_t digits = 0;
    while (dcl_is_digit(dcl_text_at(rest, digits)))
        digits++;
    dcl_text after = dcl_text_trim(dcl_text_from(rest, digits));
    bool is_numbered = key->type == DCL_VALUE_EFFECT || key->use == DCL_USE_EFFECT_SCRIPT ||
                       (dcl_key_has_name(key) && false_equals(key, after) > 0);
    if (digits > 0 && is_numbered && dcl_text_at(line, key->length) == ' ') {
        pair.key.length = dcl_text_offset(line, rest) + digits;
        rest = after;
    }
    pair.value = dcl_text_trim(dcl_text_from(rest, false_equals(key, rest)));
    return pair;
}

bool dcl_key_means_none(const dcl_key *key, dcl_text value)
{
    static const char *const nothings[] = {"none", "NA", "DEFAULT", NULL};
    return value.length == 0 ||
           (dcl_text_among(value, nothings, true) && dcl_text_among(value, key->info.words, true));
}

bool dcl_key_is_strict(const dcl_key *key)
{
    return key->type >= DCL_VALUE_INTEGER && key->type <= DCL_VALUE_DAMAGE;
}

bool dcl_money_adds_up(dcl_text name)
{
    return dcl_text_equal(name, DCL_TEXT("Gems")) || dcl_text_equal(name, DCL_TEXT("Jewelry"));
}

bool dcl_key_has_name(const dcl_key *key)
{
    for (const char *term = key->shape; term && *term; term++)
        if (dcl_is_lower(*term))
            return true;
    return false;
}

dcl_kind dcl_key_term(const dcl_key *key, size_t index)
{
    const char *term = key->shape ? key->shape : "";
    for (; index > 0 && *term; index--)
        term++;
    switch (*term) {
    case 'a':
        return DCL_KIND_ABILITY;
    case 'b':
        return DCL_KIND_BASECLASS;
    case 'c':
        return DCL_KIND_CLASS;
    case 'i':
        return DCL_KIND_ITEM;
    case 'r':
        return DCL_KIND_RACE;
    case 's':
        return DCL_KIND_SPELL;
    case 'x':
        return DCL_KIND_SPECIAL_ABILITY;
    default:
        return DCL_KIND_NONE;
    }
}

bool dcl_key_refers_to(const dcl_key *key, dcl_kind kind)
{
    for (size_t term = 0; key->shape && key->shape[term]; term++)
        if (dcl_key_term(key, term) == kind)
            return true;
    bool fits_dice = kind == DCL_KIND_CLASS || kind == DCL_KIND_RACE || kind == DCL_KIND_ABILITY;
    return fits_dice && (key->type == DCL_VALUE_DICE || key->type == DCL_VALUE_EFFECT);
}

bool dcl_kind_refers_to(dcl_kind from, dcl_kind to)
{
    const dcl_key_table *table = dcl_keys_of(from);
    for (size_t row = 0; row < table->count; row++)
        if (dcl_key_refers_to(&table->keys[row], to))
            return true;
    return false;
}
