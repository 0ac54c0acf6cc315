/* Values that are some words and then a list of numbers. */
#include "model/decoder.h"
#include "model/number.h"

static void note_misreading(dcl_decoder *decoder, dcl_slot slot, int32_t min, int32_t max)
{
    int32_t stored = dcl_wrap(slot.value, min, max);
    if (slot.has_odd_minus)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_MINUS, slot.text, stored);
    else if (slot.overflows || stored != slot.value)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_WRAPS, slot.text, stored);
}

/* Returns how many slots were written. A fault's part runs from its slot to the value's end. */
static uint32_t read_slots(dcl_decoder *decoder, dcl_text rest, int32_t *last)
{
    const dcl_key *key = decoder->key;
    uint32_t count = 0;
    int32_t previous = *last;
    for (; count < key->slots && rest.length > 0; count++) {
        dcl_text from_here = rest;
        dcl_slot slot = dcl_slot_take(&rest, previous);
        if (slot.is_bad) {
            dcl_decoder_reject(decoder, DCL_FAULT_BAD_SLOT, from_here);
            break;
        }
        note_misreading(decoder, slot, key->min, key->max);
        if (!slot.has_digits)
            dcl_decoder_note(decoder, DCL_FAULT_NUMBER_LEFT_OUT, slot.text, slot.value);
        previous = slot.value;
    }
    *last = previous;
    return count;
}

static void read_numbers(dcl_decoder *decoder, dcl_text rest)
{
    int32_t last = 0;
    read_slots(decoder, rest, &last);
}

void dcl_decode_list(dcl_decoder *decoder)
{
    const dcl_key *key = decoder->key;
    dcl_text rest = decoder->value;
    if (rest.length == 0)
        return;
    for (size_t i = 0; key->terms && key->terms[i]; i++) {
        dcl_text term = dcl_text_take(&rest, ',');
        if (dcl_key_term(key, i) != DCL_KIND_NONE)
            dcl_decoder_refer(decoder, dcl_key_term(key, i), DCL_FORM_TERM, term);
    }

    if (key->use == DCL_USE_OLD_BONUS) {
        dcl_text second = dcl_text_trim(dcl_text_slice(rest, 0, dcl_text_find(rest, ',')));
        if (second.length > 2 && dcl_is_letter(second.bytes[0]))
            dcl_decoder_reject(decoder, DCL_FAULT_TUTORIAL_BONUS, second);
    }
    read_numbers(decoder, rest);
}

/* The first number of some lists is a level or a score, from 1 to `most`. */
static int32_t take_level(dcl_decoder *decoder, dcl_text *rest, int32_t most)
{
    dcl_text from_here = *rest;
    dcl_slot level = dcl_slot_take(rest, 0);
    if (level.is_bad) {
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SLOT, from_here);
    } else if (level.value < 1 || level.value > most) {
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_LEVEL, level.text);
        decoder->number = most;
    }
    return level.value;
}

void dcl_decode_hit_dice(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    take_level(decoder, &rest, 40);
    int32_t last = 0;
    if (read_slots(decoder, decoder->value, &last) < decoder->key->slots)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_LEFT_OUT,
                         dcl_text_from(decoder->value, decoder->value.length), last);
}

void dcl_decode_spell_levels(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length == 0)
        return;
    take_level(decoder, &rest, 40);
    dcl_text_take(&rest, ',');
    read_numbers(decoder, rest);
}

void dcl_decode_bonus_spells(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    int32_t last = take_level(decoder, &rest, DCL_SCORE_COUNT);
    if (read_slots(decoder, rest, &last) % 2 == 1)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_LEFT_OUT, dcl_text_from(rest, rest.length),
                         last);
}

void dcl_decode_race_skill(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length == 0)
        return;
    dcl_text_take(&rest, ',');
    dcl_text race = dcl_text_take(&rest, ',');
    dcl_text type = dcl_text_take(&rest, ',');
    if (type.length > 1)
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, type);
    /* With type I the second word is a skill. */
    if (!dcl_text_equal(type, DCL_TEXT("I")))
        dcl_decoder_refer(decoder, DCL_KIND_RACE, DCL_FORM_TERM, race);
    read_numbers(decoder, rest);
}

void dcl_decode_equipment(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length == 0)
        return;
    dcl_decoder_refer(decoder, DCL_KIND_ITEM, DCL_FORM_TERM, dcl_text_take(&rest, ','));
    dcl_slot quantity = dcl_slot_take(&rest, 0);
    if (!quantity.is_bad)
        note_misreading(decoder, quantity, INT32_MIN, INT32_MAX);
}
