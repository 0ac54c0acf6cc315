/* Values that are split at their commas into parts of different sorts. */
#include "base/near.h"
#include "model/decoder.h"
#include "model/number.h"

/* A comma at the very start does not open a field. */
static dcl_text fields_of(dcl_text value)
{
    return dcl_text_from(value, dcl_text_at(value, 0) == ',');
}

static dcl_text field_at(dcl_text value, size_t index)
{
    dcl_text rest = fields_of(value);
    for (; index > 0; index--)
        dcl_text_take(&rest, ',');
    return dcl_text_take(&rest, ',');
}

/* False for a keyword, and for too few fields, which it rejects. */
static bool has_fields(dcl_decoder *decoder, size_t needed)
{
    if (dcl_decoder_is_keyword(decoder))
        return false;
    size_t count = 0;
    for (dcl_text rest = fields_of(decoder->value); rest.length > 0 && count < needed; count++)
        dcl_text_take(&rest, ',');
    if (count < needed)
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);
    return count == needed;
}

/* The editor takes anything here without complaint. */
static void expect_number(dcl_decoder *decoder, dcl_text text)
{
    text = dcl_text_trim(text);
    if (text.length > 0 && !dcl_is_plain_number(dcl_text_from(text, text.bytes[0] == '+')))
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_UNREAD, text, 0);
}

void dcl_decode_sprite(dcl_decoder *decoder)
{
    has_fields(decoder, 11);
}

void dcl_decode_attribute(dcl_decoder *decoder)
{
    dcl_text flags = decoder->value;
    dcl_text_take(&flags, ',');
    dcl_text_take(&flags, ',');
    flags = dcl_text_trim_start(flags);
    char digit = dcl_to_upper(dcl_text_at(flags, 2));
    if (!dcl_text_starts(flags, DCL_TEXT("0x")) ||
        !(dcl_is_digit(digit) || (digit >= 'A' && digit <= 'F')))
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);
}

void dcl_decode_special_ability(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length > 0)
        dcl_decoder_refer(decoder, DCL_KIND_SPECIAL_ABILITY, DCL_FORM_TERM,
                          dcl_text_take(&rest, ','));
}

void dcl_decode_loot(dcl_decoder *decoder)
{
    if (dcl_decoder_is_keyword(decoder))
        return;
    dcl_text rest = decoder->value;
    dcl_text item = dcl_text_take(&rest, ',');
    if (item.length == decoder->value.length)
        item = dcl_text_unquote(item);
    dcl_decoder_refer(decoder, DCL_KIND_ITEM, DCL_FORM_TERM, item);
    expect_number(decoder, rest);
}

void dcl_decode_money(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length == 0 || dcl_text_equal_any_case(rest, DCL_TEXT("none")))
        return;
    dcl_text coin = dcl_text_take(&rest, ',');
    if (coin.length == 0 || coin.length == decoder->value.length || dcl_is_plain_number(coin))
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);

    /* A design may name its own coins, so only a slip in a standard one is surely wrong. */
    if (!dcl_text_among(coin, dcl_standard_coins, false) && dcl_near_word(coin, dcl_standard_coins))
        dcl_decoder_reject(decoder, DCL_FAULT_NOT_A_WORD, coin);
    expect_number(decoder, rest);
}

void dcl_decode_attack(dcl_decoder *decoder)
{
    if (!has_fields(decoder, 4))
        return;
    for (size_t i = 0; i < 3; i++)
        expect_number(decoder, field_at(decoder->value, i));
    dcl_text spell = dcl_text_trim(field_at(decoder->value, 4));
    if (spell.length > 0 && !dcl_text_equal(spell, DCL_TEXT("No Spell")))
        dcl_decoder_refer(decoder, DCL_KIND_SPELL, DCL_FORM_TERM, spell);
}

dcl_text dcl_dice_text_of(const dcl_key *key, dcl_text value)
{
    return key->type == DCL_VALUE_EFFECT ? field_at(value, 1) : value;
}

dcl_text dcl_effect_attribute_of(dcl_text value)
{
    return dcl_text_trim(field_at(value, 0));
}

void dcl_decode_effect(dcl_decoder *decoder)
{
    if (!has_fields(decoder, 5))
        return;
    dcl_decode_dice_text(decoder, dcl_dice_text_of(decoder->key, decoder->value));
    for (int32_t part = 2; part < 5; part++) {
        dcl_text word = dcl_text_trim(field_at(decoder->value, (size_t)part));
        dcl_text read = dcl_text_squeeze(decoder->reader->scratch, word);
        if (word.length > 0 && !dcl_text_among(read, dcl_effect_words((size_t)part), true))
            dcl_decoder_note(decoder, DCL_FAULT_EFFECT_WORD, word, part);
    }
}
