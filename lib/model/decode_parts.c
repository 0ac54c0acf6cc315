/* Values that are split at their commas into parts of different sorts. */
#include "base/near.h"
#include "model/decoder.h"

/* False for a keyword, and for too few terms, which it rejects. */
static bool split(dcl_decoder *decoder, size_t needed, dcl_parts *parts)
{
    if (dcl_decoder_is_keyword(decoder))
        return false;
    dcl_split_into(decoder->key, decoder->value, parts);
    if (parts->count < needed)
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);
    return parts->count >= needed;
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
    dcl_parts parts;
    split(decoder, DCL_MOST_TERMS, &parts);
}

void dcl_decode_attribute(dcl_decoder *decoder)
{
    dcl_text flags = dcl_text_trim_start(dcl_split(decoder->key, decoder->value).terms[2]);
    char digit = dcl_to_upper(dcl_text_at(flags, 2));
    if (!dcl_text_starts(flags, DCL_TEXT("0x")) ||
        !(dcl_is_digit(digit) || (digit >= 'A' && digit <= 'F')))
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);
}

void dcl_decode_special_ability(dcl_decoder *decoder)
{
    if (decoder->value.length > 0)
        dcl_decoder_refer(decoder, DCL_KIND_SPECIAL_ABILITY, DCL_FORM_TERM,
                          dcl_value_topic(decoder->key, decoder->value));
}

void dcl_decode_loot(dcl_decoder *decoder)
{
    dcl_parts parts;
    if (!split(decoder, 0, &parts))
        return;
    dcl_decoder_refer(decoder, DCL_KIND_ITEM, DCL_FORM_TERM, parts.terms[0]);
    expect_number(decoder, parts.terms[1]);
}

void dcl_decode_money(dcl_decoder *decoder)
{
    if (dcl_key_means_none(decoder->key, decoder->value))
        return;
    dcl_parts parts;
    dcl_split_into(decoder->key, decoder->value, &parts);
    dcl_text coin = parts.terms[0];
    if (coin.length == 0 || coin.length == decoder->value.length || dcl_is_plain_number(coin))
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, decoder->value);

    /* A design may name its own coins, so only a slip in a standard one is surely wrong. */
    if (!dcl_text_among(coin, dcl_standard_coins, false) && dcl_near_word(coin, dcl_standard_coins))
        dcl_decoder_reject(decoder, DCL_FAULT_NOT_A_WORD, coin);
    expect_number(decoder, parts.terms[1]);
}

void dcl_decode_attack(dcl_decoder *decoder)
{
    dcl_parts parts;
    if (!split(decoder, 4, &parts))
        return;
    for (size_t i = 0; i < 3; i++)
        expect_number(decoder, parts.terms[i]);
    dcl_text spell = dcl_text_trim(parts.terms[4]);
    if (spell.length > 0 && !dcl_text_equal(spell, DCL_NO_SPELL))
        dcl_decoder_refer(decoder, DCL_KIND_SPELL, DCL_FORM_TERM, spell);
}

void dcl_decode_effect(dcl_decoder *decoder)
{
    dcl_parts parts;
    if (!split(decoder, DCL_EFFECT_ACTIVATE, &parts))
        return;
    dcl_decode_dice_text(decoder, parts.terms[DCL_EFFECT_DICE]);
    for (int32_t part = DCL_EFFECT_UNIT; part < DCL_EFFECT_ACTIVATE; part++) {
        dcl_text word = dcl_text_trim(parts.terms[part]);
        dcl_text read = dcl_text_squeeze(decoder->reader->scratch, word);
        if (word.length > 0 && !dcl_text_among(read, dcl_effect_words((size_t)part), true))
            dcl_decoder_note(decoder, DCL_FAULT_EFFECT_WORD, word, part);
    }
}
