/* Values that are some words and then a list of numbers. */
#include "model/decoder.h"

enum { LONGEST_LIST = 40 }; /* but for BonusSpells, which has no end and no sign */

static void note_misreading(dcl_decoder *decoder, dcl_slot slot, int32_t min, int32_t max)
{
    int32_t stored = dcl_wrap(slot.value, min, max);
    if (slot.has_odd_minus)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_MINUS, slot.text, stored);
    else if (slot.overflows || stored != slot.value)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_WRAPS, slot.text, stored);
}

typedef struct {
    uint32_t count;             /* how many slots were written */
    int32_t last;               /* what the next would repeat */
    const char *end;            /* of the last slot */
    int8_t bytes[LONGEST_LIST]; /* the first values, as a signed byte stores them */
} slot_list;

/* Goes on from `list->last`. A bad slot's fault runs from that slot to the value's end. */
static void read_slots(dcl_decoder *decoder, dcl_text rest, slot_list *list)
{
    const dcl_key *key = decoder->key;
    /* A small number fits every slot that takes a sign, so there is nothing to say about it. */
    if (key->min < 0)
        list->count = dcl_slots_take_small(&rest, list->bytes, key->slots - 1);
    if (list->count > 0)
        list->last = (int32_t)list->bytes[list->count - 1];
    list->end = rest.bytes;

    while (list->count < key->slots && rest.length > 0) {
        dcl_text from_here = rest;
        dcl_slot slot = dcl_slot_take(&rest, list->last);
        list->last = slot.value;
        list->end = slot.text.bytes + slot.text.length;
        if (list->count++ < LONGEST_LIST)
            list->bytes[list->count - 1] = (int8_t)dcl_wrap(slot.value, INT8_MIN, INT8_MAX);
        if (slot.is_bad) {
            dcl_decoder_reject(decoder, DCL_FAULT_BAD_SLOT, from_here);
            return;
        }
        note_misreading(decoder, slot, key->min, key->max);
        if (!slot.has_digits)
            dcl_decoder_note(decoder, DCL_FAULT_NUMBER_LEFT_OUT, slot.text, slot.value);
    }
}

static void keep_score_table(dcl_decoder *decoder, const slot_list *list)
{
    dcl_database *database = decoder->reader->database;
    dcl_score_table table = {.written = (uint8_t)list->count,
                             .end = (uint32_t)(list->end - decoder->value.bytes)};
    memcpy(table.values, list->bytes, sizeof table.values);
    for (uint32_t i = list->count; i > 0 && i < DCL_SCORE_COUNT && !decoder->field->rejected; i++)
        table.values[i] = table.values[i - 1];
    DCL_PUSH(database->arena, database->tables, table);
}

/* Only its first character counts. After a number, the name before it is what went wrong. */
static void check_sign(dcl_decoder *decoder, dcl_text name, dcl_text sign)
{
    if (sign.length > 0 && !dcl_text_has(dcl_text_of(decoder->key->signs), sign.bytes[0]) &&
        !dcl_is_plain_number(name))
        dcl_decoder_note(decoder, DCL_FAULT_ADJUSTMENT_SIGN, sign, 0);
}

/* As `Climb 80` does, which lacks its comma. */
static bool ends_in_number(dcl_text name)
{
    size_t start = name.length;
    while (start > 0 && dcl_is_digit(name.bytes[start - 1]))
        start--;
    return start < name.length && dcl_text_has(DCL_TEXT(" .;:="), dcl_text_at(name, start - 1));
}

void dcl_decode_list(dcl_decoder *decoder)
{
    const dcl_key *key = decoder->key;
    dcl_parts parts;
    dcl_split_into(key, decoder->value, &parts);
    dcl_text rest = parts.rest, term = parts.terms[0];
    for (size_t i = 0; key->shape && key->shape[i] && decoder->value.length > 0; i++) {
        dcl_kind kind = dcl_key_term(key, i);
        if (kind != DCL_KIND_NONE)
            dcl_decoder_refer(decoder, kind, DCL_FORM_TERM, parts.terms[i]);
    }

    if (key->signs)
        check_sign(decoder, parts.terms[1], parts.terms[2]);
    if (key->use == DCL_USE_OLD_BONUS) {
        dcl_text second = dcl_text_trim(dcl_text_slice(rest, 0, dcl_text_find(rest, ',')));
        if (dcl_text_among(second, dcl_standard_abilities, true))
            dcl_decoder_reject(decoder, DCL_FAULT_TUTORIAL_BONUS, second);
    }
    slot_list list = {0};
    read_slots(decoder, rest, &list);
    if (key->use == DCL_USE_SKILL && term.length == decoder->value.length && ends_in_number(term))
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_LEFT_OUT, rest, 0);
    if (key->use == DCL_USE_BONUS || key->use == DCL_USE_OLD_BONUS)
        keep_score_table(decoder, &list);
}

static int32_t take_level(dcl_decoder *decoder, dcl_text *rest)
{
    int32_t most = decoder->key->levels;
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
    take_level(decoder, &rest);
    slot_list list = {0};
    read_slots(decoder, decoder->value, &list);
    if (list.count < decoder->key->slots)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_LEFT_OUT,
                         dcl_text_from(decoder->value, decoder->value.length), list.last);
}

void dcl_decode_spell_levels(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    if (rest.length == 0)
        return;
    take_level(decoder, &rest);
    read_slots(decoder, dcl_split(decoder->key, decoder->value).rest, &(slot_list){0});
}

void dcl_decode_bonus_spells(dcl_decoder *decoder)
{
    dcl_text rest = decoder->value;
    slot_list list = {.last = take_level(decoder, &rest)};
    read_slots(decoder, rest, &list);
    if (list.count % 2 == 1)
        dcl_decoder_note(decoder, DCL_FAULT_NUMBER_LEFT_OUT, dcl_text_from(rest, rest.length),
                         list.last);

    enum { HIGHEST_SPELL_LEVEL = 9 };
    while (rest.length > 0 && decoder->fault == DCL_FAULT_NONE) {
        dcl_slot_take(&rest, 0);
        dcl_slot level = dcl_slot_take(&rest, 1);
        if (level.value < 1 || level.value > HIGHEST_SPELL_LEVEL)
            dcl_decoder_note(decoder, DCL_FAULT_SPELL_LEVEL, level.text, level.value);
    }
}

void dcl_decode_race_skill(dcl_decoder *decoder)
{
    if (decoder->value.length == 0)
        return;
    dcl_parts parts;
    dcl_split_into(decoder->key, decoder->value, &parts);
    dcl_text race = parts.terms[1], type = parts.terms[2];
    if (type.length > 1)
        dcl_decoder_reject(decoder, DCL_FAULT_BAD_SHAPE, type);
    /* With type I the second word is a skill. */
    if (!dcl_text_equal(type, DCL_TEXT("I"))) {
        dcl_decoder_refer(decoder, DCL_KIND_RACE, DCL_FORM_TERM, race);
        check_sign(decoder, race, type);
    }
    read_slots(decoder, parts.rest, &(slot_list){0});
}

void dcl_decode_equipment(dcl_decoder *decoder)
{
    if (decoder->value.length == 0)
        return;
    dcl_parts parts;
    dcl_split_into(decoder->key, decoder->value, &parts);
    dcl_decoder_refer(decoder, DCL_KIND_ITEM, DCL_FORM_TERM, parts.terms[0]);
    if (parts.terms[1].length == 0)
        return;
    dcl_slot quantity = dcl_slot_take(&parts.terms[1], 0);
    if (!quantity.is_bad)
        note_misreading(decoder, quantity, INT32_MIN, INT32_MAX);
}
