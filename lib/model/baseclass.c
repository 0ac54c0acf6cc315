#include "model/baseclass.h"

#include "model/number.h"

typedef struct {
    dcl_arena *arena;
    dcl_baseclass *baseclass;
    dcl_table school_of; /* from a name to its place in the baseclass */
} builder;

static uint16_t read_alignment(const dcl_field *field)
{
    dcl_text word = dcl_text_unquote(dcl_field_value(field));
    for (unsigned bit = 0; bit < DCL_ALIGNMENT_COUNT; bit++)
        if (dcl_text_equal_any_case(word, dcl_text_of(dcl_alignment_word(bit))))
            return (uint16_t)(1U << bit);
    return DCL_ANY_ALIGNMENT;
}

static void set_thac0(dcl_baseclass *baseclass, const dcl_field *field)
{
    int32_t values[DCL_LEVEL_COUNT];
    baseclass->thac0_field = field;
    baseclass->thac0_extent = dcl_list_read(dcl_field_value(field), values, DCL_LEVEL_COUNT);
    for (size_t i = 0; i < DCL_LEVEL_COUNT; i++)
        baseclass->thac0[i] = (int8_t)dcl_wrap(values[i], INT8_MIN, INT8_MAX);
}

const dcl_hit_dice_line *dcl_baseclass_hit_dice(const dcl_baseclass *baseclass, uint32_t level)
{
    const dcl_hit_dice_line *lines = baseclass->hit_dice.items;
    uint32_t count = baseclass->hit_dice.count;
    /* The lines nearly always rise from level 1. */
    if (level - 1 < count && lines[level - 1].level == (int32_t)level)
        return &lines[level - 1];
    for (uint32_t i = 0; i < count; i++)
        if (lines[i].level == (int32_t)level)
            return &lines[i];
    return NULL;
}

static void add_hit_dice(builder *b, const dcl_field *field)
{
    int32_t values[4];
    dcl_list_extent extent = dcl_list_read(dcl_field_value(field), values, DCL_COUNT(values));
    if (values[0] < 1 || values[0] > DCL_LEVEL_COUNT)
        return;
    dcl_baseclass *baseclass = b->baseclass;
    dcl_hit_dice_line line = {values[0], values[1], values[2], values[3], extent, field};
    const dcl_hit_dice_line *earlier = dcl_baseclass_hit_dice(baseclass, (uint32_t)line.level);
    if (earlier)
        baseclass->hit_dice.items[earlier - baseclass->hit_dice.items] = line;
    else
        DCL_PUSH(b->arena, baseclass->hit_dice, line);
}

static dcl_school_lines *take_school(builder *b, dcl_text *rest)
{
    dcl_text name = dcl_text_take(rest, ',');
    uint32_t index = dcl_table_add(b->arena, &b->school_of, name, b->baseclass->schools.count);
    if (index != DCL_NONE)
        return &b->baseclass->schools.items[index];
    DCL_PUSH(b->arena, b->baseclass->schools,
             (dcl_school_lines){.name = name, .ability = DCL_TEXT("")});
    return &b->baseclass->schools.items[b->baseclass->schools.count - 1];
}

static dcl_list_extent write_list(dcl_school_lines *school, size_t offset, dcl_text list,
                                  uint8_t count)
{
    int32_t values[DCL_LEVEL_COUNT];
    dcl_list_extent extent = dcl_list_read(list, values, count);
    for (size_t i = 0, at = offset; i < count; i++, at++) {
        school->bytes[at] = (uint8_t)values[i];
        if ((i < extent.defined) != dcl_school_is_defined(school, at))
            school->undefined[at / 8] ^= (uint8_t)(1U << at % 8);
    }
    return extent;
}

static void add_spell_row(builder *b, const dcl_field *field)
{
    dcl_spell_row row = {.numbers = dcl_field_value(field), .field = field};
    dcl_slot level = dcl_slot_take(&row.numbers, 0);
    if (level.is_bad || level.value < 1 || level.value > DCL_LEVEL_COUNT)
        return;
    dcl_school_lines *school = take_school(b, &row.numbers);
    size_t offset = (size_t)(level.value - 1) * DCL_SPELL_LEVEL_COUNT;
    row.level = (uint8_t)level.value;
    row.extent = write_list(school, offset, row.numbers, DCL_LEVEL_COUNT);
    for (size_t i = 0; i < DCL_SPELL_LEVEL_COUNT && i < row.extent.written; i++)
        row.counts[i] = school->bytes[offset + i];
    DCL_PUSH(b->arena, school->rows, row);
}

static void add_prime_line(builder *b, const dcl_field *field)
{
    dcl_text rest = dcl_field_value(field);
    dcl_school_lines *school = take_school(b, &rest);
    school->ability = dcl_text_take(&rest, ',');
    if (field->use == DCL_USE_MOST_SPELLS) {
        write_list(school, DCL_SCHOOL_MOST_SPELLS, rest, DCL_SCORE_COUNT);
        school->most_spells = field;
    } else {
        write_list(school, DCL_SCHOOL_MOST_LEVEL, rest, DCL_SCORE_COUNT);
        memcpy(school->prime.values, school->bytes + DCL_SCHOOL_MOST_LEVEL, DCL_SCORE_COUNT);
        school->prime.field = field;
    }
}

static void add_bonus_spells(builder *b, const dcl_field *field)
{
    dcl_text rest = dcl_field_value(field);
    dcl_slot score = dcl_slot_take(&rest, 0), level = score;
    if (score.is_bad || score.value < 1 || score.value > DCL_SCORE_COUNT)
        return;
    while (rest.length > 0) {
        dcl_slot count = dcl_slot_take(&rest, level.value);
        level = dcl_slot_take(&rest, count.value);
        if (count.is_bad || level.is_bad)
            return;
        DCL_PUSH(b->arena, b->baseclass->bonus_spells,
                 (dcl_bonus_spell_line){(uint8_t)score.value, (uint8_t)count.value,
                                        (uint8_t)level.value, field});
    }
}

static void add_bonus_experience(builder *b, const dcl_field *field)
{
    dcl_text rest = dcl_field_value(field);
    dcl_bonus_experience_line line = {.ability = dcl_text_take(&rest, ','), .field = field};
    line.type = dcl_adjustment_type_take(&rest, ' ');
    line.extent = dcl_list_read(rest, line.values, DCL_SCORE_COUNT);
    DCL_PUSH(b->arena, b->baseclass->bonus_experience, line);
}

static void add_experience(builder *b, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field);
    DCL_PUSH(b->arena, b->baseclass->experience,
             (dcl_experience_line){dcl_slot_take(&value, 0).value, field});
}

dcl_baseclass dcl_baseclass_build(dcl_arena *arena, const dcl_database *database,
                                  const dcl_file_record *record)
{
    dcl_baseclass baseclass = {
        .record = record,
        .traits = dcl_traits_build(arena, database, record),
        .races = dcl_named_lines_of(arena, database, record, DCL_USE_ALLOWED_RACE),
        .thac0_extent.defined = DCL_LEVEL_COUNT};
    builder b = {.arena = arena, .baseclass = &baseclass};
    DCL_EACH_FIELD (field, database, record) {
        dcl_key_use use = field->use;
        if (use == DCL_USE_EXPERIENCE && !field->rejected)
            add_experience(&b, field);
        else if (use == DCL_USE_HIT_DICE)
            add_hit_dice(&b, field);
        else if (use == DCL_USE_SPELL_ROW)
            add_spell_row(&b, field);
        else if (use == DCL_USE_ALIGNMENT && !field->rejected)
            baseclass.alignments |= read_alignment(field);
        else if (use == DCL_USE_THAC0)
            set_thac0(&baseclass, field);
        else if (use == DCL_USE_MOST_SPELL_LEVEL || use == DCL_USE_MOST_SPELLS)
            add_prime_line(&b, field);
        else if (use == DCL_USE_BONUS_SPELL_ABILITY)
            baseclass.bonus_spell_ability = field;
        else if (use == DCL_USE_BONUS_SPELLS)
            add_bonus_spells(&b, field);
        else if (use == DCL_USE_BONUS_EXPERIENCE)
            add_bonus_experience(&b, field);
    }
    if (baseclass.alignments == 0)
        baseclass.alignments = DCL_ANY_ALIGNMENT;
    return baseclass;
}
