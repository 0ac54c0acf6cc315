#include "model/value.h"

#include "model/dice.h"

const char *dcl_alignment_word(size_t index)
{
    return dcl_key_of_use(DCL_KIND_BASECLASS, DCL_USE_ALIGNMENT)->info.words[index + 1];
}

int32_t *dcl_value_add_numbers(dcl_arena *arena, dcl_stored_value *value, size_t count)
{
    value->number_count = (uint8_t)count;
    return value->numbers = DCL_NEW(arena, int32_t, count);
}

static void set_number(dcl_arena *arena, dcl_stored_value *value, int32_t number)
{
    *dcl_value_add_numbers(arena, value, 1) = number;
}

/* The place of a word in a list, or `otherwise`. */
static int32_t place_among(dcl_text word, const char *const *words, int32_t otherwise)
{
    for (int32_t i = 0; words[i]; i++)
        if (dcl_text_is_word(word, words[i]))
            return i;
    return otherwise;
}

static bool is_yes(dcl_text word)
{
    char first = dcl_to_upper(dcl_text_at(word, 0));
    return first == 'Y' || first == 'T';
}

static void read_word(dcl_arena *arena, dcl_stored_value *value, dcl_text text)
{
    const char *const *words = value->key->info.words;
    int32_t place = place_among(text, words, 0);
    dcl_value_add_word(value, dcl_text_of(words[place]));
    set_number(arena, value, strcmp(words[0], "yes") == 0 ? !place : place);
}

static int32_t read_flags(const dcl_key *key, dcl_text text)
{
    int32_t flags = 0;
    while (text.length > 0) {
        dcl_text word = dcl_text_trim(dcl_text_take(&text, '+'));
        if (!dcl_key_means_none(key, word))
            flags |= 1 << place_among(word, key->info.words, 0);
    }
    return flags;
}

static int32_t read_alignment(const dcl_key *key, dcl_text text)
{
    int32_t place = place_among(dcl_text_unquote(text), key->info.words, 0);
    return place > 0 ? 1 << (place - 1) : DCL_ANY_ALIGNMENT;
}

static void read_decimal(dcl_arena *arena, dcl_stored_value *value, dcl_text text)
{
    int64_t millionths = dcl_leading_millionths(text);
    int32_t *numbers = dcl_value_add_numbers(arena, value, 2);
    numbers[0] = (int32_t)(millionths / DCL_MILLION);
    numbers[1] = (int32_t)(millionths % DCL_MILLION);
}

static bool is_none(const dcl_key *key, dcl_text text)
{
    if (key->use == DCL_USE_ID_NAME || key->use == DCL_USE_AMMO_TYPE)
        return dcl_text_is_word(text, "NA") ||
               (key->use == DCL_USE_AMMO_TYPE && dcl_text_is_word(text, "none"));
    return key->info.words && dcl_key_means_none(key, text);
}

static dcl_text read_sound(dcl_arena *arena, dcl_text text)
{
    if (text.length == 0 || dcl_text_is_word(text, "DEFAULT"))
        return DCL_TEXT("DEFAULT");
    if (dcl_text_is_word(text, "none"))
        return DCL_TEXT("");
    return dcl_text_replace(arena, text, '/', DCL_TEXT("\\"));
}

/* Only six characters count, and the editor tells none apart but letters, digits and spaces. */
static dcl_text read_slot(dcl_arena *arena, dcl_text text)
{
    size_t length = text.length < 6 ? text.length : 6;
    char *slot = dcl_arena_raw(arena, length, 1);
    for (size_t i = 0; i < length; i++) {
        char c = dcl_to_upper(text.bytes[i]);
        slot[i] = (char)(dcl_is_upper(c) || dcl_is_digit(c) || c == ' ' ? c : '?');
    }
    return dcl_text_trim_end((dcl_text){slot, length});
}

static void read_picture(dcl_arena *arena, dcl_stored_value *value, dcl_text text)
{
    int32_t *numbers = dcl_value_add_numbers(arena, value, DCL_PICTURE_NUMBERS);
    bool is_icon = value->key->use == DCL_USE_ICON;
    dcl_value_add_word(value, DCL_TEXT(""));
    if (dcl_text_is_word(text, "none") || dcl_text_is_word(text, "NA") ||
        (text.length == 0 && !is_icon))
        return;
    dcl_parts parts;
    dcl_split_into(value->key, text, &parts);
    dcl_text file = dcl_text_squeeze(arena, parts.terms[0]);
    value->name =
        text.length == 0 || dcl_text_is_word(file, "DEFAULT") ? DCL_TEXT("DEFAULT") : file;
    numbers[DCL_PICTURE_LOOPS] = 1;
    numbers[DCL_PICTURE_FLAGS] = 6;
    for (size_t i = 1; i < parts.count; i++)
        numbers[i - 1] = dcl_leading_integer(dcl_text_squeeze(arena, parts.terms[i]), 0);
    if (parts.count == 6 && numbers[DCL_PICTURE_FRAMES] == 0)
        numbers[DCL_PICTURE_LOOPS] = numbers[DCL_PICTURE_FLAGS] = 0;
    numbers[DCL_PICTURE_UNSTORED] = 1;
    numbers[DCL_PICTURE_ALPHA] &= UINT16_MAX;
    if (is_icon && parts.count < DCL_MOST_TERMS) {
        numbers[DCL_PICTURE_FRAMES] = 2;
        numbers[DCL_PICTURE_WIDTH] = numbers[DCL_PICTURE_HEIGHT] = 48;
        numbers[DCL_PICTURE_FLAGS] &= ~4;
    }
}

static void read_raw(dcl_arena *arena, dcl_stored_value *value, dcl_text text)
{
    if (value->key->use == DCL_USE_ICON)
        read_picture(arena, value, text);
    else if (value->key->flags & DCL_KEY_FILE)
        dcl_value_add_word(value, read_sound(arena, text));
    else
        dcl_value_add_word(value, value->key->use == DCL_USE_SLOT ? read_slot(arena, text) : text);
}

static void read_formula(dcl_arena *arena, dcl_stored_value *value, const dcl_parts *parts)
{
    bool is_requirement = value->key->type == DCL_VALUE_REQUIREMENT;
    int32_t *numbers = dcl_value_add_numbers(arena, value, is_requirement ? 4 : 3);
    if (is_requirement)
        dcl_value_add_word(value, parts->terms[0]);
    for (size_t i = 0; i < value->number_count; i++) {
        int32_t number = dcl_signed_slot(parts->terms[i + is_requirement]).value;
        numbers[i] = is_requirement ? dcl_wrap(number, INT16_MIN, INT16_MAX) : number;
    }
}

static void read_list(dcl_arena *arena, dcl_stored_value *value, const dcl_parts *parts)
{
    const dcl_key *key = value->key;
    dcl_text no_sign = key->type == DCL_VALUE_RACE_SKILL ? DCL_TEXT("%") : DCL_TEXT(" ");
    for (size_t i = 0; key->shape && key->shape[i]; i++) {
        dcl_text term = parts->terms[i];
        if (key->shape[i] == '%')
            dcl_value_add_word(value, term.length ? dcl_text_slice(term, 0, 1) : no_sign);
        else if (key->shape[i] != '0')
            dcl_value_add_word(value, term);
    }
    int32_t *numbers = value->numbers = dcl_arena_raw(arena, key->slots, sizeof *numbers);
    value->number_count = (uint8_t)key->slots;
    dcl_list_extent extent = dcl_list_read(parts->rest, numbers, value->number_count);
    for (size_t i = 0; i < extent.defined && extent.has_large; i++)
        numbers[i] = dcl_wrap(numbers[i], key->min, key->max);
    value->written = extent.written;
    dcl_value_undefine_from(value, extent.defined);
}

/* The list opens with the level, which the next number may even repeat. */
static void read_hit_dice(dcl_arena *arena, dcl_stored_value *value, const dcl_parts *parts)
{
    read_list(arena, value, parts);
    int32_t level = *value->numbers++;
    value->level = level >= 1 && level <= value->key->levels ? (uint32_t)level : 0;
    value->number_count--;
    value->undefined >>= 1;
    value->written = 0;
}

static void read_attribute(dcl_arena *arena, dcl_stored_value *value, const dcl_parts *parts)
{
    dcl_text digits = DCL_TEXT("0123456789ABCDEF"), rest = dcl_text_trim_start(parts->terms[2]);
    size_t flags = 0, digit = 0;
    for (size_t at = 2; (digit = dcl_text_find(digits, dcl_to_upper(dcl_text_at(rest, at)))) < 16;
         at++)
        flags = (flags * 16 + digit) & UINT8_MAX;
    dcl_value_add_word(value, parts->terms[0]);
    dcl_value_add_word(value, parts->terms[1]);
    set_number(arena, value, (int32_t)flags);
}

static void read_quantity(dcl_arena *arena, dcl_stored_value *value, const dcl_parts *parts)
{
    dcl_text quantity = parts->terms[1];
    dcl_value_add_word(value, parts->terms[0]);
    if (value->key->type == DCL_VALUE_EQUIPMENT) {
        dcl_slot slot = dcl_slot_take(&quantity, 0);
        set_number(arena, value, slot.is_bad ? 1 : slot.value);
    } else {
        set_number(arena, value, dcl_leading_integer(quantity, 1));
    }
}

static void read_attack(dcl_arena *arena, dcl_stored_value *value, const dcl_parts *parts)
{
    int32_t *numbers = dcl_value_add_numbers(arena, value, 3);
    for (size_t i = 0; i < 3; i++)
        numbers[i] = dcl_leading_integer(dcl_text_squeeze(arena, parts->terms[i]), 0);
    dcl_text spell = dcl_text_trim_start(parts->terms[4]);
    dcl_value_add_word(value, dcl_text_trim_start(parts->terms[3]));
    dcl_value_add_word(value, dcl_text_equal(spell, DCL_NO_SPELL) ? DCL_TEXT("") : spell);
}

static void read_effect(dcl_arena *arena, dcl_stored_value *value, const dcl_parts *parts)
{
    const dcl_text *terms = parts->terms;
    dcl_value_add_word(value, dcl_text_squeeze(arena, terms[DCL_EFFECT_ATTRIBUTE]));
    dcl_value_add_word(value, dcl_text_squeeze(arena, terms[DCL_EFFECT_DICE]));
    dcl_value_add_word(value, dcl_text_trim_start(terms[DCL_EFFECT_THIRD_SCRIPT]));
    int32_t *numbers = dcl_value_add_numbers(arena, value, 3);
    numbers[DCL_UNIT] = place_among(dcl_text_squeeze(arena, terms[DCL_EFFECT_UNIT]),
                                    dcl_effect_words(DCL_EFFECT_UNIT), 0);
    numbers[DCL_IS_FOR_CASTER] = place_among(dcl_text_squeeze(arena, terms[DCL_EFFECT_WHOM]),
                                             dcl_effect_words(DCL_EFFECT_WHOM), 0) > 0;
    numbers[DCL_IS_CUMULATIVE] = true; /* whatever the line says */
}

static void read_parts(dcl_arena *arena, dcl_stored_value *value, dcl_text text)
{
    dcl_parts parts;
    dcl_split_into(value->key, text, &parts);
    switch (value->key->type) {
    case DCL_VALUE_DAMAGE:
    case DCL_VALUE_REQUIREMENT:
        read_formula(arena, value, &parts);
        break;
    case DCL_VALUE_ATTRIBUTE:
        read_attribute(arena, value, &parts);
        break;
    case DCL_VALUE_SPECIAL_ABILITY:
        dcl_value_add_word(value, parts.terms[0]);
        dcl_value_add_word(value, parts.terms[1]);
        break;
    case DCL_VALUE_EQUIPMENT:
    case DCL_VALUE_LOOT:
    case DCL_VALUE_MONEY:
        read_quantity(arena, value, &parts);
        break;
    case DCL_VALUE_ATTACK:
        read_attack(arena, value, &parts);
        break;
    case DCL_VALUE_EFFECT:
        read_effect(arena, value, &parts);
        break;
    case DCL_VALUE_HIT_DICE:
        read_hit_dice(arena, value, &parts);
        break;
    case DCL_VALUE_BONUS_SPELLS: /* each pair that follows makes a value of its own */
        value->level = dcl_leading_level(value->key, text);
        break;
    default:
        value->level = value->key->levels ? dcl_leading_level(value->key, text) : 0;
        read_list(arena, value, &parts);
    }
}

void dcl_value_read(dcl_arena *arena, const dcl_key *key, dcl_text text, dcl_stored_value *value)
{
    *value = (dcl_stored_value){.key = key, .name = DCL_TEXT("")};
    switch (key->type) {
    case DCL_VALUE_FREE:
        break;
    case DCL_VALUE_SCRIPT:
    case DCL_VALUE_TEXT:
        dcl_value_add_word(value, is_none(key, text) ? DCL_TEXT("") : dcl_text_unquote(text));
        break;
    case DCL_VALUE_DICE:
        dcl_value_add_word(value, is_none(key, text) ? DCL_TEXT("") : dcl_dice_clean(arena, text));
        break;
    case DCL_VALUE_RAW:
        read_raw(arena, value, text);
        break;
    case DCL_VALUE_INTEGER:
        set_number(arena, value, dcl_slot_take(&text, 0).value);
        break;
    case DCL_VALUE_DECIMAL:
        read_decimal(arena, value, text);
        break;
    case DCL_VALUE_BOOLEAN:
        set_number(arena, value, is_yes(text));
        break;
    case DCL_VALUE_WORD:
        read_word(arena, value, text);
        break;
    case DCL_VALUE_ALIGNMENT:
        set_number(arena, value, read_alignment(key, text));
        break;
    case DCL_VALUE_FLAGS:
        set_number(arena, value, read_flags(key, text));
        break;
    case DCL_VALUE_SPRITE:
        read_picture(arena, value, text);
        break;
    default:
        read_parts(arena, value, text);
    }
}

size_t dcl_value_defined_count(const dcl_stored_value *value)
{
    size_t count = 0;
    while (count < value->number_count && !(value->undefined >> count & 1))
        count++;
    return count;
}

bool dcl_value_is_zero_from(const dcl_stored_value *value, size_t first)
{
    for (size_t i = first; i < value->number_count; i++)
        if (value->numbers[i] != 0)
            return false;
    return true;
}

bool dcl_value_equal(const dcl_stored_value *a, const dcl_stored_value *b)
{
    if (a->key != b->key || a->level != b->level || a->undefined != b->undefined)
        return false;
    for (size_t i = 0; i < a->word_count; i++)
        if (!dcl_text_equal(a->words[i], b->words[i]))
            return false;
    return a->number_count == 0 ||
           memcmp(a->numbers, b->numbers, a->number_count * sizeof *a->numbers) == 0;
}
