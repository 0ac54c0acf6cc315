/* Shared by the files that read the steps of record_layouts.def. */
#pragma once

#include "binary/record.h"

typedef struct dcl_record_reader dcl_record_reader;

/* Each adds the values of its step's key, and no others. */
typedef void dcl_step_reader(dcl_record_reader *r);

typedef struct dcl_record_step {
    const char *key; /* or NULL */
    dcl_step_reader *read;
    const char *text; /* a tag, or the stored order of a key's words */
    uint32_t number;  /* a size, a bit or a slot */
} dcl_record_step;

typedef DCL_VECTOR(dcl_stored_value) dcl_value_vector;

struct dcl_record_reader {
    dcl_arena *arena;
    dcl_stream *stream;
    dcl_kind kind;
    const dcl_record_step *step;
    const dcl_key *key; /* of that step */
    dcl_value_vector values;
    dcl_stored_record record;
    size_t text_size;

    /* What one step reads for later ones. */
    uint32_t bits;
    int32_t targeting;
    dcl_text target_slots[3];
    dcl_value_vector effect_scripts;
};

/* The most that text needs for a record's own lines, a line's key, a byte and a number. */
enum {
    DCL_RECORD_TEXT = 512,
    DCL_KEY_TEXT = 40,
    DCL_BYTE_TEXT = 3,
    DCL_NUMBER_TEXT = sizeof "-2147483648"
};

static inline dcl_text dcl_step_string(dcl_record_reader *r)
{
    dcl_text string = dcl_stream_string(r->stream);
    r->text_size += string.length * DCL_BYTE_TEXT;
    return string;
}

static inline void dcl_step_loss(dcl_record_reader *r, const char *what)
{
    dcl_record_add_loss(r->arena, &r->record, what);
}

/* ---- record.c ---- */

/* The place of the value, until the next is added. */
dcl_stored_value *dcl_step_add(dcl_record_reader *r, size_t number_count);
void dcl_step_add_word(dcl_record_reader *r, dcl_text word);

/* Without blanks, and empty for a star. */
dcl_text dcl_step_dice(dcl_record_reader *r);

/* ---- read_characters.c ---- */

dcl_step_reader dcl_step_skill_scripts, dcl_step_race_attributes, dcl_step_bonus_spells,
    dcl_step_schools, dcl_step_hit_dice, dcl_step_entries;

/* ---- read_world.c ---- */

dcl_step_reader dcl_step_word, dcl_step_double, dcl_step_float, dcl_step_picture,
    dcl_step_spare_picture, dcl_step_location, dcl_step_use_event, dcl_step_attack_message,
    dcl_step_attributes, dcl_step_target_slots, dcl_step_target_size, dcl_step_effects,
    dcl_step_effect_scripts, dcl_step_attack, dcl_step_race, dcl_step_money;

/* One entry of a class's or a monster's items. */
dcl_step_reader dcl_step_carried_item;
