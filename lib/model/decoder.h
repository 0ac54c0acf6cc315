/* Decoders judge one value as the editor does, and note the names that it refers to. */
#pragma once

#include "model/parts.h"
#include "model/reader.h"

typedef struct dcl_decoder {
    dcl_reader *reader;
    dcl_field *field;
    const dcl_key *key;
    dcl_text value;
    dcl_fault_code fault;
    dcl_text part;
    int32_t number;
} dcl_decoder;

/* `field` is the reader's newest. Only a value with a slash can hold a remark. */
void dcl_decode(dcl_reader *reader, dcl_field *field, bool has_slash);

/* A line keeps its first fault, except that a rejection outweighs a misreading. */
void dcl_decoder_note(dcl_decoder *decoder, dcl_fault_code fault, dcl_text part, int32_t number);
void dcl_decoder_reject(dcl_decoder *decoder, dcl_fault_code fault, dcl_text part);
void dcl_decoder_refer(dcl_decoder *decoder, dcl_kind kind, dcl_form form, dcl_text name);

/* Whether the value is blank, or one of the key's words in any case. */
bool dcl_decoder_is_keyword(const dcl_decoder *decoder);

void dcl_decode_dice_text(dcl_decoder *decoder, dcl_text text);

/* decode_scalar.c */
void dcl_decode_integer(dcl_decoder *decoder);
void dcl_decode_decimal(dcl_decoder *decoder);
void dcl_decode_word(dcl_decoder *decoder);
void dcl_decode_flags(dcl_decoder *decoder);
void dcl_decode_damage(dcl_decoder *decoder);
void dcl_decode_requirement(dcl_decoder *decoder);

/* decode_list.c */
void dcl_decode_list(dcl_decoder *decoder);
void dcl_decode_hit_dice(dcl_decoder *decoder);
void dcl_decode_spell_levels(dcl_decoder *decoder);
void dcl_decode_bonus_spells(dcl_decoder *decoder);
void dcl_decode_race_skill(dcl_decoder *decoder);
void dcl_decode_equipment(dcl_decoder *decoder);

/* decode_parts.c */
void dcl_decode_sprite(dcl_decoder *decoder);
void dcl_decode_attribute(dcl_decoder *decoder);
void dcl_decode_special_ability(dcl_decoder *decoder);
void dcl_decode_loot(dcl_decoder *decoder);
void dcl_decode_money(dcl_decoder *decoder);
void dcl_decode_attack(dcl_decoder *decoder);
void dcl_decode_effect(dcl_decoder *decoder);
