/* The steps of the character databases that need more than their key's row says. */
#include "binary/record_reader.h"

#include "model/school.h"

/* An import stores only empty ones, and only in a race. */
void dcl_step_skill_scripts(dcl_record_reader *r)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        for (size_t i = 0; i < 3; i++)
            if (dcl_without_star(dcl_step_string(r)).length > 0 || r->kind != DCL_KIND_RACE)
                dcl_step_loss(r, "a script that changes a skill");
        if (r->kind == DCL_KIND_RACE)
            dcl_step_add(r, 0);
    }
}

/* Each name follows its length and a full stop: `13.Fighter/Thief`. */
static void add_allowed_classes(dcl_record_reader *r, dcl_text list)
{
    while (list.length > 0) {
        size_t length = list.length;
        dcl_text digits = dcl_text_take(&list, '.');
        bool is_counted = digits.length < length && dcl_is_plain_number(digits);
        length = (size_t)dcl_slot_take(&digits, 0).value;
        if (!is_counted || length > list.length) {
            dcl_step_loss(r, "a damaged list of classes");
            return;
        }
        dcl_step_add_word(r, dcl_text_slice(list, 0, length));
        list = dcl_text_from(list, length);
    }
}

void dcl_step_race_attributes(dcl_record_reader *r)
{
    r->record.takes_every_class = true;
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_text key = dcl_step_string(r);
        dcl_stream_bytes(r->stream, 1); /* flags */
        dcl_text value = dcl_step_string(r);
        if (dcl_text_equal(key, DCL_TEXT("AllowedClass"))) {
            r->record.takes_every_class = false;
            add_allowed_classes(r, dcl_without_star(value));
        } else {
            dcl_step_loss(r, "an attribute that has no key");
        }
    }
    if (r->record.takes_every_class)
        dcl_step_loss(r, "that it may take every class");
}

/* A score, a count and a spell level each, though the list is counted in bytes. */
void dcl_step_bonus_spells(dcl_record_reader *r)
{
    uint32_t size = dcl_stream_unsigned(r->stream, 4);
    for (; size >= 3; size -= 3) {
        dcl_stored_value *value = dcl_step_add(r, 3);
        for (size_t i = 0; i < 3; i++)
            value->numbers[i] = (int32_t)dcl_stream_unsigned(r->stream, 1);
    }
    if (dcl_stream_bytes(r->stream, size).length > 0)
        dcl_step_loss(r, "an unfinished `BonusSpells`");
}

void dcl_step_schools(dcl_record_reader *r)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_stored_school school = {.name = dcl_step_string(r)};
        school.ability = dcl_step_string(r);
        memcpy(school.bytes, dcl_stream_bytes(r->stream, DCL_SCHOOL_SIZE).bytes, DCL_SCHOOL_SIZE);
        DCL_RESERVE(r->arena, r->values, DCL_MOST_SCHOOL_VALUES);
        dcl_stored_list lines = {r->values.items + r->values.count, 0};
        dcl_school_add_values(r->arena, &school, &lines);
        r->values.count += lines.count;
        DCL_EACH_VALUE (line, lines)
            r->text_size += DCL_KEY_TEXT +
                            (line->words[0].length + line->words[1].length) * DCL_BYTE_TEXT +
                            line->number_count * sizeof "255";
    }
}

void dcl_step_hit_dice(dcl_record_reader *r)
{
    for (uint32_t level = 1; level <= DCL_LEVEL_COUNT; level++) {
        int32_t sides = dcl_stream_signed(r->stream, 4);
        int32_t count = dcl_stream_signed(r->stream, 4);
        int32_t bonus = dcl_stream_signed(r->stream, 4);
        if (sides == 0 && count == 0 && bonus == 0)
            continue;
        dcl_stored_value *value = dcl_step_add(r, 3);
        value->level = level;
        memcpy(value->numbers, (int32_t[]){count, sides, bonus}, 3 * sizeof(int32_t));
    }
}

void dcl_step_entries(dcl_record_reader *r)
{
    /* The game has other numbers for what it has compiled. */
    static const uint8_t sorts[UINT8_MAX + 1] = {[1] = DCL_ENTRY_SCRIPT,
                                                 [2] = DCL_ENTRY_CONSTANT,
                                                 [3] = DCL_ENTRY_VARIABLE,
                                                 [7] = DCL_ENTRY_TABLE};
    for (uint32_t left = dcl_stream_unsigned(r->stream, 2); left > 0; left--) {
        dcl_stored_value *entry = dcl_step_add(r, 0);
        dcl_value_add_word(entry, dcl_step_string(r));
        uint8_t sort = sorts[dcl_stream_unsigned(r->stream, 1)];
        dcl_value_add_word(entry, dcl_step_string(r));
        entry->key = &r->record.index->table->keys[sort];
        if (sort == DCL_ENTRY_NAME) {
            r->values.count--;
            r->record.is_compiled = true;
            dcl_step_loss(r, "a compiled script");
        }
    }
}
