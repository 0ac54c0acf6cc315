#include "model/decoder.h"

#include "model/dice.h"
#include "syntax/line.h"

void dcl_decoder_note(dcl_decoder *decoder, dcl_fault_code fault, dcl_text part, int32_t number)
{
    if (decoder->fault != DCL_FAULT_NONE)
        return;
    decoder->fault = fault;
    decoder->part = part;
    decoder->number = number;
}

void dcl_decoder_reject(dcl_decoder *decoder, dcl_fault_code fault, dcl_text part)
{
    if (!decoder->field->rejected)
        decoder->fault = DCL_FAULT_NONE;
    decoder->field->rejected = true;
    dcl_decoder_note(decoder, decoder->value.length ? fault : DCL_FAULT_BLANK, part, 0);
}

DCL_HOT void dcl_decoder_refer(dcl_decoder *decoder, dcl_kind kind, dcl_form form, dcl_text name)
{
    dcl_database *database = decoder->reader->database;
    uint32_t start = (uint32_t)dcl_text_offset(decoder->value, name);
    if (name.length > 0)
        DCL_PUSH(database->arena, database->references,
                 (dcl_reference){database->fields.count - 1,
                                 {start, start + (uint32_t)name.length},
                                 (uint8_t)kind,
                                 (uint8_t)form});
    else if (decoder->key->flags & DCL_KEY_CHECKED)
        dcl_decoder_reject(decoder, DCL_FAULT_BLANK, name);
    else if (!(decoder->key->flags & DCL_KEY_CLASS_RULE))
        dcl_decoder_note(decoder, DCL_FAULT_BLANK, name, 0);
}

bool dcl_decoder_is_keyword(const dcl_decoder *decoder)
{
    if (decoder->value.length == 0)
        return !(decoder->key->flags & DCL_KEY_REQUIRED);
    return dcl_text_among(decoder->value, decoder->key->info.words, true) != NULL;
}

static void decode_name(dcl_decoder *decoder)
{
    if (!decoder->key->shape || decoder->key->use == DCL_USE_ICON ||
        dcl_decoder_is_keyword(decoder))
        return;
    bool is_text = decoder->key->type == DCL_VALUE_TEXT;
    dcl_decoder_refer(decoder, dcl_key_term(decoder->key, 0),
                      is_text ? DCL_FORM_TEXT : DCL_FORM_RAW,
                      is_text ? dcl_text_unquote(decoder->value) : decoder->value);
}

void dcl_decode_dice_text(dcl_decoder *decoder, dcl_text text)
{
    dcl_arena_reset(decoder->reader->scratch);
    dcl_dice dice = dcl_dice_read(decoder->reader->scratch, text);
    if (!dice.is_valid) {
        dcl_decoder_reject(decoder, dice.fault, dice.part);
        return;
    }
    dcl_decoder_note(decoder, dice.fault, dice.part, 0);
    decoder->field->leaves_percent =
        dice.has_range && dice.range.exact && (dice.range.min < 0 || dice.range.max > 100);
    for (uint32_t i = 0; i < dice.names.count; i++) {
        dcl_dice_name name = dice.names.items[i];
        dcl_decoder_refer(decoder, name.kind, name.is_quoted ? DCL_FORM_QUOTED_DICE : DCL_FORM_DICE,
                          name.text);
    }
}

static void decode_dice(dcl_decoder *decoder)
{
    if (!dcl_decoder_is_keyword(decoder))
        dcl_decode_dice_text(decoder, decoder->value);
}

/* A remark is the cause of whatever else is wrong with its value. */
static void find_remark(dcl_decoder *decoder)
{
    size_t remark = dcl_line_find_remark(decoder->value);
    if (remark == decoder->value.length && decoder->field->rejected)
        remark = dcl_text_search(decoder->value, DCL_TEXT("//"));
    if (remark < decoder->value.length) {
        decoder->fault = DCL_FAULT_REMARK;
        decoder->part = dcl_text_from(decoder->value, remark);
    }
}

/* Other programs start a remark with ` # ` or ` ; `. In a name, nothing else would show it up. */
static void find_foreign_remark(dcl_decoder *decoder)
{
    dcl_text name = decoder->value;
    for (size_t at = 1; at + 2 < name.length && name.bytes[0] != '"'; at++) {
        if ((name.bytes[at] == '#' || name.bytes[at] == ';') && dcl_is_blank(name.bytes[at - 1]) &&
            dcl_is_blank(name.bytes[at + 1]) && dcl_is_letter(name.bytes[at + 2]))
            dcl_decoder_note(decoder, DCL_FAULT_REMARK, dcl_text_from(name, at), 0);
    }
}

/* Like a remark, this is the cause of anything else. Text pasted from a web page often has it. */
static void find_invisible_edge(dcl_decoder *decoder)
{
    dcl_text value = decoder->value;
    if (dcl_is_plain(value.bytes[0]) && dcl_is_plain(value.bytes[value.length - 1]))
        return;
    dcl_text culprit = dcl_text_invisible_edge(value);
    /* A text value loses the white space around it, as dice do. */
    bool is_trimmed = decoder->key->type == DCL_VALUE_TEXT || decoder->key->type == DCL_VALUE_DICE;
    if ((is_trimmed ? dcl_text_trim_space(culprit) : culprit).length > 0) {
        decoder->fault = DCL_FAULT_INVISIBLE;
        decoder->part = culprit;
    }
}

static void find_race_qualifier(dcl_decoder *decoder)
{
    dcl_text name = dcl_text_unquote(decoder->value);
    if (dcl_text_has(name, '|'))
        dcl_decoder_note(decoder, DCL_FAULT_RACE_QUALIFIER,
                         dcl_text_from(name, dcl_text_find(name, '|')), 0);
}

/* The export escapes only punctuation, so a backslash before a letter was meant as itself. */
static void find_lost_backslash(dcl_decoder *decoder)
{
    const dcl_database *database = decoder->reader->database;
    for (uint32_t i = database->escapes.count;
         i-- > 0 && database->escapes.items[i].field == database->fields.count - 1;) {
        size_t at = database->escapes.items[i].offset;
        if (dcl_is_letter(dcl_text_at(decoder->value, at)) ||
            dcl_is_digit(dcl_text_at(decoder->value, at)))
            dcl_decoder_note(decoder, DCL_FAULT_LOST_BACKSLASH,
                             dcl_text_slice(decoder->value, at, at + 1), 0);
    }
}

void dcl_decode(dcl_reader *reader, dcl_field *field, bool has_slash)
{
    static void (*const decoders[DCL_VALUE_TYPE_COUNT])(dcl_decoder *) = {
        [DCL_VALUE_TEXT] = decode_name,
        [DCL_VALUE_RAW] = decode_name,
        [DCL_VALUE_INTEGER] = dcl_decode_integer,
        [DCL_VALUE_DECIMAL] = dcl_decode_decimal,
        [DCL_VALUE_BOOLEAN] = dcl_decode_word,
        [DCL_VALUE_WORD] = dcl_decode_word,
        [DCL_VALUE_ALIGNMENT] = dcl_decode_word,
        [DCL_VALUE_FLAGS] = dcl_decode_flags,
        [DCL_VALUE_DAMAGE] = dcl_decode_damage,
        [DCL_VALUE_DICE] = decode_dice,
        [DCL_VALUE_REQUIREMENT] = dcl_decode_requirement,
        [DCL_VALUE_SPRITE] = dcl_decode_sprite,
        [DCL_VALUE_ATTRIBUTE] = dcl_decode_attribute,
        [DCL_VALUE_SPECIAL_ABILITY] = dcl_decode_special_ability,
        [DCL_VALUE_LIST] = dcl_decode_list,
        [DCL_VALUE_HIT_DICE] = dcl_decode_hit_dice,
        [DCL_VALUE_SPELL_LEVELS] = dcl_decode_spell_levels,
        [DCL_VALUE_BONUS_SPELLS] = dcl_decode_bonus_spells,
        [DCL_VALUE_RACE_SKILL] = dcl_decode_race_skill,
        [DCL_VALUE_EQUIPMENT] = dcl_decode_equipment,
        [DCL_VALUE_LOOT] = dcl_decode_loot,
        [DCL_VALUE_MONEY] = dcl_decode_money,
        [DCL_VALUE_ATTACK] = dcl_decode_attack,
        [DCL_VALUE_EFFECT] = dcl_decode_effect,
    };
    const dcl_key *key = dcl_field_key(reader->database, field);
    if (!decoders[key->type])
        return;
    dcl_decoder decoder = {
        .reader = reader, .field = field, .key = key, .value = dcl_field_value(field)};
    decoders[key->type](&decoder);
    if (key->use == DCL_USE_NAME)
        find_foreign_remark(&decoder);
    if (key->use == DCL_USE_NAME && reader->database->kind == DCL_KIND_RACE)
        find_race_qualifier(&decoder);
    if (key->flags & DCL_KEY_FILE)
        find_lost_backslash(&decoder);
    if (decoder.value.length > 0)
        find_invisible_edge(&decoder);
    if (has_slash)
        find_remark(&decoder);
    if (decoder.fault != DCL_FAULT_NONE)
        dcl_reader_add_fault(reader, decoder.fault, decoder.part, decoder.number);
}
