/* Values that are one number, word or formula. */
#include "model/decoder.h"

void dcl_decode_integer(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length == 0)
        return;
    dcl_slot slot = dcl_slot_take(&rest, 0);
    if (slot.text.length < decoder->value.length || slot.has_odd_minus)
        dcl_decoder_reject(decoder, DCL_FAULT_NOT_INTEGER, decoder->value);
    else if (slot.value < decoder->key->min || slot.value > decoder->key->max)
        dcl_decoder_reject(decoder, DCL_FAULT_OUT_OF_RANGE, decoder->value);
    else if (slot.overflows)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_WRAPS, decoder->value, slot.value);
}

/* The grammar of C's strtod, which cannot be called because it follows the host's locale. */
static bool is_decimal(dcl_text rest)
{
    static const char *const words[] = {"inf", "infinity", "nan", NULL};
    dcl_take_one_of(&rest, "+-");
    if (dcl_text_among(rest, words, true))
        return true;
    bool is_hex = dcl_text_starts_any_case(rest, DCL_TEXT("0x"));
    const char *digits = is_hex ? "0123456789abcdefABCDEF" : DCL_DIGITS;
    rest = dcl_text_from(rest, is_hex ? 2 : 0);
    bool has_digits = dcl_take_run_of(&rest, digits);
    if (dcl_take_one_of(&rest, "."))
        has_digits |= dcl_take_run_of(&rest, digits);
    if (dcl_take_one_of(&rest, is_hex ? "pP" : "eE")) {
        dcl_take_one_of(&rest, "+-");
        has_digits &= dcl_take_run_of(&rest, DCL_DIGITS);
    }
    return has_digits && rest.length == 0;
}

void dcl_decode_decimal(dcl_decoder *decoder)
{
    if (decoder->value.length > 0 && !is_decimal(decoder->value))
        dcl_decoder_reject(decoder, DCL_FAULT_NOT_DECIMAL, decoder->value);
}

void dcl_decode_word(dcl_decoder *decoder)
{
    const dcl_key *key = decoder->key;
    bool is_alignment = key->type == DCL_VALUE_ALIGNMENT;
    dcl_text word = is_alignment ? dcl_text_unquote(decoder->value) : decoder->value;
    if ((word.length > 0 || is_alignment) &&
        !dcl_text_among(word, key->info.words, key->type != DCL_VALUE_WORD))
        dcl_decoder_reject(decoder, DCL_FAULT_NOT_A_WORD, decoder->value);
}

void dcl_decode_flags(dcl_decoder *decoder)
{
    for (dcl_text rest = decoder->value; rest.length > 0;) {
        dcl_text word = dcl_text_trim(dcl_text_take(&rest, '+'));
        if (!dcl_text_among(word, decoder->key->info.words, true))
            dcl_decoder_reject(decoder, DCL_FAULT_NOT_A_WORD, word.length ? word : decoder->value);
    }
}

/* Notes a number that is stored as another. Returns whether it lies between the limits. */
static bool check_number(dcl_decoder *decoder, dcl_text number, int32_t min, int32_t max)
{
    dcl_slot slot = dcl_signed_slot(number);
    bool fits = slot.value >= min && slot.value <= max;
    if (!fits || slot.overflows)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_WRAPS, slot.text,
                         dcl_wrap(slot.value, min, max));
    return fits;
}

void dcl_decode_damage(dcl_decoder *decoder)
{
    if (decoder->value.length == 0)
        return;
    dcl_parts parts;
    dcl_split_into(decoder->key, decoder->value, &parts);
    if (parts.count > 0 && check_number(decoder, parts.terms[0], 0, UINT8_MAX) &&
        check_number(decoder, parts.terms[1], 0, UINT8_MAX))
        check_number(decoder, parts.terms[2], INT32_MIN, INT32_MAX);
    else
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);
}

void dcl_decode_requirement(dcl_decoder *decoder)
{
    dcl_parts parts;
    dcl_split_into(decoder->key, decoder->value, &parts);
    if (parts.count == 0) {
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);
        return;
    }
    /* The game cuts a baseclass's limits to 8 bits when it uses them. */
    bool is_narrow = decoder->reader->database->kind == DCL_KIND_BASECLASS;
    for (size_t i = 1; i < parts.count; i++)
        if (parts.terms[i].length > 0)
            check_number(decoder, parts.terms[i], is_narrow ? 0 : INT16_MIN,
                         is_narrow ? UINT8_MAX : INT16_MAX);
    dcl_text ability = parts.terms[0];
    if (!dcl_is_letter(ability.bytes[0]) && ability.bytes[0] != '$')
        ability.length = 0;
    dcl_decoder_refer(decoder, DCL_KIND_ABILITY, DCL_FORM_TERM, ability);
    if (parts.rest.length > 0)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_UNREAD, dcl_text_trim(parts.rest), 0);
}
