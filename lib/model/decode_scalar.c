/* Values that are one number, word or formula. */
#include "model/decoder.h"
#include "model/number.h"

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

/* Takes the next character if it is one of `any`. */
static bool take(dcl_text *rest, const char *any)
{
    bool matches = rest->length > 0 && dcl_text_has(dcl_text_of(any), rest->bytes[0]);
    *rest = dcl_text_from(*rest, matches);
    return matches;
}

static bool take_run(dcl_text *rest, const char *any)
{
    size_t length = rest->length;
    while (take(rest, any))
        continue;
    return rest->length < length;
}

static const char decimal_digits[] = "0123456789";

/* The grammar of C's strtod, which cannot be called because it follows the host's locale. */
static bool is_decimal(dcl_text rest)
{
    static const char *const words[] = {"inf", "infinity", "nan", NULL};
    take(&rest, "+-");
    if (dcl_text_among(rest, words, true))
        return true;
    bool is_hex = dcl_text_starts_any_case(rest, DCL_TEXT("0x"));
    const char *digits = is_hex ? "0123456789abcdefABCDEF" : decimal_digits;
    rest = dcl_text_from(rest, is_hex ? 2 : 0);
    bool has_digits = take_run(&rest, digits);
    if (take(&rest, "."))
        has_digits |= take_run(&rest, digits);
    if (take(&rest, is_hex ? "pP" : "eE")) {
        take(&rest, "+-");
        has_digits &= take_run(&rest, decimal_digits);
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

static bool take_after_blanks(dcl_text *rest, const char *any)
{
    *rest = dcl_text_trim_start(*rest);
    return take(rest, any);
}

/* An optional sign and digits, with blanks before each. It must be stored between the limits. */
static bool take_number(dcl_decoder *decoder, dcl_text *rest, int32_t min, int32_t max,
                        bool must_fit)
{
    bool is_negative = take_after_blanks(rest, "-");
    if (!is_negative)
        take(rest, "+");
    dcl_text digits = *rest = dcl_text_trim_start(*rest);
    if (!take_run(rest, decimal_digits))
        return false;
    digits.length -= rest->length;

    dcl_slot slot = dcl_slot_take(&digits, 0);
    int64_t value = is_negative ? -(int64_t)slot.value : slot.value;
    bool fits = value >= min && value <= max;
    if (!fits || slot.overflows)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_WRAPS, slot.text, dcl_wrap(value, min, max));
    return fits || !must_fit;
}

void dcl_decode_damage(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length == 0)
        return;
    bool has_dice = take_number(decoder, &rest, 0, UINT8_MAX, true) &&
                    take_after_blanks(&rest, "dD*") &&
                    take_number(decoder, &rest, 0, UINT8_MAX, true);
    char sign = dcl_text_at(dcl_text_trim_start(rest), 0);
    if (!has_dice || (sign != '+' && sign != '-') ||
        !take_number(decoder, &rest, INT32_MIN, INT32_MAX, false) || rest.length > 0)
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);
}

/* A score, and the number in brackets that may follow it. */
static bool take_score(dcl_decoder *decoder, dcl_text *rest)
{
    /* The game cuts a baseclass's limits to 8 bits when it uses them. */
    bool is_narrow = decoder->reader->database->kind == DCL_KIND_BASECLASS;
    int32_t min = is_narrow ? 0 : INT16_MIN, max = is_narrow ? UINT8_MAX : INT16_MAX;
    if (!take_number(decoder, rest, min, max, false))
        return false;
    return !take_after_blanks(rest, "(") ||
           (take_number(decoder, rest, min, max, false) && take_after_blanks(rest, ")"));
}

static bool is_in_ability_name(char c, size_t index)
{
    return dcl_is_letter(c) || c == '$' || (index > 0 && dcl_is_digit(c));
}

void dcl_decode_requirement(dcl_decoder *decoder)
{
    dcl_text value = decoder->value, ability = {value.bytes, 0};
    while (is_in_ability_name(dcl_text_at(value, ability.length), ability.length))
        ability.length++;
    /* Without a name, the editor takes the first character for one. */
    dcl_text rest = dcl_text_from(value, ability.length ? ability.length : value.length > 0);

    if (!take_score(decoder, &rest) || !take(&rest, "/") || !take_score(decoder, &rest)) {
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, value);
        return;
    }
    dcl_decoder_refer(decoder, DCL_KIND_ABILITY, DCL_FORM_TERM, ability);
    if (rest.length > 0)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_UNREAD, dcl_text_trim(rest), 0);
}
