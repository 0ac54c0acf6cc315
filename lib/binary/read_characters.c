#include "binary/read_characters.h"

#include "model/number.h"

typedef struct {
    dcl_arena *arena;
    dcl_stream *stream;
    dcl_stored_record record;
    size_t text_size;
} reader;

enum { OBSOLETE_KEY_SIZE = 4 };

/* The most that text needs for a record's own lines, a line's key, a byte and a number. */
enum { RECORD_TEXT = 512, KEY_TEXT = 40, BYTE_TEXT = 3, NUMBER_TEXT = sizeof "-2147483648" };

static void count_text(reader *r, size_t size)
{
    r->text_size += size;
    if (r->text_size > DCL_MAX_FILE_SIZE)
        dcl_fail(dcl_arena_heap(r->arena), DCL_OVER_LIMIT,
                 "as text it could pass the file size limit of %d MiB", DCL_MAX_FILE_SIZE >> 20);
}

static dcl_text take_string(reader *r)
{
    dcl_text string = dcl_stream_string(r->stream);
    count_text(r, string.length * BYTE_TEXT);
    return string;
}

static dcl_stored_value *add(reader *r, dcl_key_use use, size_t number_count)
{
    count_text(r, KEY_TEXT + number_count * NUMBER_TEXT);
    return dcl_stored_add(r->arena, &r->record, use, number_count);
}

static dcl_stored_value *read_words(reader *r, dcl_key_use use, size_t word_count,
                                    size_t number_count)
{
    dcl_stored_value *value = add(r, use, number_count);
    while (value->word_count < word_count)
        dcl_stored_add_word(value, take_string(r));
    return value;
}

static void fill_numbers(reader *r, dcl_stored_value *value, size_t size)
{
    for (size_t i = 0; i < value->number_count; i++)
        value->numbers[i] = dcl_stream_signed(r->stream, size);
}

static void read_number(reader *r, dcl_key_use use)
{
    fill_numbers(r, add(r, use, 1), 4);
}

static void read_flag(reader *r, dcl_key_use use)
{
    add(r, use, 1)->numbers[0] = dcl_stream_signed(r->stream, 4) != 0;
}

static void read_names(reader *r, dcl_key_use use)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--)
        read_words(r, use, 1, 0);
}

static void read_dice(reader *r, dcl_key_use use)
{
    dcl_text dice = dcl_stream_dice(r->stream);
    count_text(r, dice.length * BYTE_TEXT);
    dcl_stored_add_word(add(r, use, 0), dcl_without_star(dcl_text_squeeze(r->arena, dice)));
}

static void read_requirements(reader *r)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_stream_expect(r->stream, "ABL1");
        fill_numbers(r, read_words(r, DCL_USE_REQUIREMENT, 1, 4), 2);
    }
}

static void read_special_abilities(reader *r)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--)
        read_words(r, DCL_USE_SPECIAL_ABILITY, 2, 0);
}

/* Names, a character that says how the numbers apply, and the numbers. */
static void read_adjustments(reader *r, dcl_key_use use, size_t names, size_t count, size_t size)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_stored_value *value = read_words(r, use, names, count);
        dcl_stored_add_word(value, dcl_stream_bytes(r->stream, 1));
        fill_numbers(r, value, size);
    }
}

static void read_skills(reader *r, dcl_kind kind)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--)
        fill_numbers(r, read_words(r, DCL_USE_SKILL, 1, 1), 4);
    read_adjustments(r, DCL_USE_SKILL_BY_SCORE, 2, DCL_SCORE_COUNT, 2);
    read_adjustments(r, DCL_USE_SKILL_BY_LEVEL, 2, DCL_LEVEL_COUNT, 2);
    read_adjustments(r, DCL_USE_SKILL_BY_RACE, 2, 1, 2);

    /* An import stores only empty ones, and only in a race. */
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        for (size_t i = 0; i < 3; i++)
            if (dcl_without_star(take_string(r)).length > 0 || kind != DCL_KIND_RACE)
                r->record.loss = "a script that changes a skill";
        if (kind == DCL_KIND_RACE)
            add(r, DCL_USE_SKILL_SCRIPT, 0);
    }
}

static void read_ability(reader *r)
{
    dcl_stream_expect(r->stream, "Abd0");
    r->record.name = dcl_without_star(take_string(r));
    dcl_text abbreviation = dcl_without_star(take_string(r));
    dcl_stored_add_word(add(r, DCL_USE_ABBREVIATION, 0), abbreviation);
    read_dice(r, DCL_USE_ROLL);
    read_special_abilities(r);
}

static void read_keyed_name(reader *r)
{
    dcl_stream_bytes(r->stream, OBSOLETE_KEY_SIZE);
    r->record.name = dcl_without_star(take_string(r));
}

static void read_class(reader *r)
{
    dcl_stream_expect(r->stream, "CL5");
    read_keyed_name(r);
    read_names(r, DCL_USE_BASECLASS);
    read_special_abilities(r);
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--)
        fill_numbers(r, read_words(r, DCL_USE_BONUS, 2, DCL_SCORE_COUNT), 1);
    read_dice(r, DCL_USE_STRENGTH_DICE);
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_stream_item item = dcl_stream_carried_item(r->stream);
        count_text(r, item.name.length * BYTE_TEXT);
        dcl_stored_value *value = add(r, DCL_USE_EQUIPMENT, 1);
        dcl_stored_add_word(value, item.name);
        value->numbers[0] = item.quantity;
    }
    dcl_stream_bytes(r->stream, DCL_READIED_ITEMS_SIZE);
    read_words(r, DCL_USE_HIT_DICE_BASECLASS, 1, 0);
}

/* Each name follows its length and a full stop: `13.Fighter/Thief`. */
static void add_allowed_classes(reader *r, dcl_text list)
{
    while (list.length > 0) {
        size_t length = list.length;
        dcl_text digits = dcl_text_take(&list, '.');
        bool is_counted = digits.length < length && dcl_is_plain_number(digits);
        length = (size_t)dcl_slot_take(&digits, 0).value;
        if (!is_counted || length > list.length) {
            r->record.loss = "a damaged list of classes";
            return;
        }
        dcl_stored_add_word(add(r, DCL_USE_ALLOWED_CLASS, 0), dcl_text_slice(list, 0, length));
        list = dcl_text_from(list, length);
    }
}

static void read_race_attributes(reader *r)
{
    dcl_stream_expect(r->stream, "RACE_DATA_ATTRIBUTES");
    r->record.takes_every_class = true;
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_text key = take_string(r);
        dcl_stream_bytes(r->stream, 1); /* flags */
        dcl_text value = take_string(r);
        if (dcl_text_equal(key, DCL_TEXT("AllowedClass"))) {
            r->record.takes_every_class = false;
            add_allowed_classes(r, dcl_without_star(value));
        } else {
            r->record.loss = "an attribute that has no key";
        }
    }
    if (r->record.takes_every_class)
        r->record.loss = "that it may take every class";
}

static void read_race(reader *r)
{
    read_keyed_name(r);
    read_dice(r, DCL_USE_WEIGHT);
    read_dice(r, DCL_USE_HEIGHT);
    read_dice(r, DCL_USE_AGE);
    read_dice(r, DCL_USE_MAX_AGE);
    read_requirements(r);
    read_dice(r, DCL_USE_MOVEMENT);
    read_flag(r, DCL_USE_CHANGE_CLASS);
    read_flag(r, DCL_USE_DWARF_RESISTANCE);
    read_flag(r, DCL_USE_GNOME_RESISTANCE);
    read_number(r, DCL_USE_NOTICE_DOOR);
    read_number(r, DCL_USE_SEARCH_DOOR);
    read_race_attributes(r);
    read_skills(r, DCL_KIND_RACE);
    read_special_abilities(r);
}

/* A score, a count and a spell level each, though the list is counted in bytes. */
static void read_bonus_spells(reader *r)
{
    uint32_t size = dcl_stream_unsigned(r->stream, 4);
    for (; size >= 3; size -= 3) {
        dcl_stored_value *value = add(r, DCL_USE_BONUS_SPELLS, 3);
        for (size_t i = 0; i < 3; i++)
            value->numbers[i] = (int32_t)dcl_stream_unsigned(r->stream, 1);
    }
    if (dcl_stream_bytes(r->stream, size).length > 0)
        r->record.loss = "an unfinished `BonusSpells`";
}

static void read_school(reader *r)
{
    dcl_school_lines school = {.name = take_string(r)};
    school.ability = take_string(r);
    memcpy(school.bytes, dcl_stream_bytes(r->stream, DCL_SCHOOL_SIZE).bytes, DCL_SCHOOL_SIZE);
    uint32_t first = r->record.values.count;
    dcl_stored_add_school(r->arena, &r->record, &school);
    for (uint32_t i = first; i < r->record.values.count; i++) {
        const dcl_stored_value *line = &r->record.values.items[i];
        count_text(r, KEY_TEXT + (line->words[0].length + line->words[1].length) * BYTE_TEXT +
                          line->number_count * sizeof "255");
    }
}

static void read_hit_dice(reader *r)
{
    for (size_t level = 1; level <= DCL_LEVEL_COUNT; level++) {
        int32_t sides = dcl_stream_signed(r->stream, 4);
        int32_t count = dcl_stream_signed(r->stream, 4);
        int32_t bonus = dcl_stream_signed(r->stream, 4);
        if (sides == 0 && count == 0 && bonus == 0)
            continue;
        dcl_stored_value *value = add(r, DCL_USE_HIT_DICE, 3);
        value->level = (uint8_t)level;
        memcpy(value->numbers, (int32_t[]){count, sides, bonus}, 3 * sizeof(int32_t));
    }
}

static void read_baseclass(reader *r)
{
    dcl_stream_expect(r->stream, "Bcd5");
    read_keyed_name(r);
    read_requirements(r);
    read_names(r, DCL_USE_ALLOWED_RACE);
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--)
        read_number(r, DCL_USE_EXPERIENCE);
    add(r, DCL_USE_ALIGNMENT, 1)->numbers[0] = dcl_stream_signed(r->stream, 2) & DCL_ANY_ALIGNMENT;
    fill_numbers(r, add(r, DCL_USE_THAC0, DCL_LEVEL_COUNT), 1);
    read_words(r, DCL_USE_BONUS_SPELL_ABILITY, 1, 0);
    read_bonus_spells(r);
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--)
        read_school(r);
    read_special_abilities(r);
    read_hit_dice(r);
    read_skills(r, DCL_KIND_BASECLASS);
    read_adjustments(r, DCL_USE_BONUS_EXPERIENCE, 1, DCL_SCORE_COUNT, 4);
}

/* DCL_NO_KEY for the sorts that the game gives to what it has compiled. */
static uint8_t sort_of_entry(uint32_t stored)
{
    switch (stored) {
    case 1:
        return DCL_ENTRY_SCRIPT;
    case 2:
        return DCL_ENTRY_CONSTANT;
    case 3:
        return DCL_ENTRY_VARIABLE;
    case 7:
        return DCL_ENTRY_TABLE;
    default:
        return DCL_NO_KEY;
    }
}

static void read_special_ability(reader *r)
{
    r->record.name = take_string(r);
    dcl_stream_expect(r->stream, "SPECIAL_ABILITIES_DB");
    for (uint32_t left = dcl_stream_unsigned(r->stream, 2); left > 0; left--) {
        dcl_stored_value *entry = read_words(r, DCL_USE_ENTRY, 1, 0);
        entry->sort = sort_of_entry(dcl_stream_unsigned(r->stream, 1));
        dcl_stored_add_word(entry, take_string(r));
        if (entry->sort == DCL_NO_KEY) {
            r->record.values.count--;
            r->record.is_compiled = true;
            r->record.loss = "a compiled script";
        }
    }
}

dcl_stored_record dcl_read_character_record(dcl_arena *arena, dcl_stream *stream, dcl_kind kind,
                                            size_t *text_size)
{
    static void (*const readers[DCL_KIND_COUNT])(reader *) = {
        [DCL_KIND_CLASS] = read_class,
        [DCL_KIND_BASECLASS] = read_baseclass,
        [DCL_KIND_RACE] = read_race,
        [DCL_KIND_ABILITY] = read_ability,
        [DCL_KIND_SPECIAL_ABILITY] = read_special_ability,
    };
    reader r = {.arena = arena, .stream = stream, .text_size = *text_size};
    count_text(&r, RECORD_TEXT);
    readers[kind](&r);
    *text_size = r.text_size;
    return r.record;
}
