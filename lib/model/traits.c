#include "model/traits.h"

#include "model/number.h"

dcl_text dcl_list_number_text(dcl_text list, uint32_t index)
{
    dcl_text number = dcl_text_take(&list, ',');
    for (; index > 0 && list.length > 0; index--)
        number = dcl_text_take(&list, ',');
    return dcl_text_trim(number);
}

/* The line is known to be well formed, so whatever stands before the digits is punctuation. */
static int16_t take_number(dcl_text *rest)
{
    bool is_negative = false;
    for (; rest->length > 0 && !dcl_is_digit(rest->bytes[0]); *rest = dcl_text_from(*rest, 1))
        is_negative |= rest->bytes[0] == '-';
    int64_t value = 0;
    for (; dcl_is_digit(dcl_text_at(*rest, 0)); *rest = dcl_text_from(*rest, 1))
        value = (value * 10 + rest->bytes[0] - '0') & UINT16_MAX;
    return (int16_t)dcl_wrap(is_negative ? -value : value, INT16_MIN, INT16_MAX);
}

static void take_score(dcl_text *rest, int16_t *score, int16_t *modifier)
{
    *score = take_number(rest);
    if (dcl_text_at(dcl_text_trim_start(*rest), 0) == '(')
        *modifier = take_number(rest);
}

static void add_requirement(dcl_arena *arena, dcl_traits *traits, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field);
    dcl_requirement_line line = {.ability = dcl_text_slice(value, 0, 1), .field = field};
    if (dcl_is_letter(value.bytes[0]) || value.bytes[0] == '$') {
        for (char c = 0; dcl_is_letter(c = dcl_text_at(value, line.ability.length)) ||
                         dcl_is_digit(c) || c == '$';)
            line.ability.length++;
    }
    dcl_text rest = dcl_text_from(value, line.ability.length);
    take_score(&rest, &line.min, &line.min_modifier);
    take_score(&rest, &line.max, &line.max_modifier);

    uint32_t earlier =
        dcl_table_add(arena, &traits->requirement_of, line.ability, traits->requirements.count);
    if (earlier == DCL_NONE)
        DCL_PUSH(arena, traits->requirements, line);
    else
        traits->requirements.items[earlier] = line;
}

const dcl_requirement_line *dcl_traits_requirement(const dcl_traits *traits, dcl_text ability)
{
    uint32_t index = dcl_table_get(&traits->requirement_of, ability);
    return index == DCL_NONE ? NULL : &traits->requirements.items[index];
}

static dcl_skill_line read_skill(const dcl_field *field)
{
    dcl_text rest = dcl_field_value(field);
    dcl_skill_line line = {.name = dcl_text_take(&rest, ','), .field = field};
    dcl_list_read(rest, &line.value, 1);
    return line;
}

char dcl_adjustment_type_take(dcl_text *rest, char if_blank)
{
    dcl_text word = dcl_text_take(rest, ',');
    return (char)(word.length > 0 ? word.bytes[0] : if_blank);
}

static dcl_adjustment_line read_adjustment(const dcl_database *database, const dcl_field *field)
{
    dcl_adjustment_line line = {.numbers = dcl_field_value(field),
                                .field = field,
                                .count = (uint8_t)dcl_field_key(database, field)->slots};
    line.skill = dcl_text_take(&line.numbers, ',');
    line.source = dcl_text_take(&line.numbers, ',');
    line.type =
        dcl_adjustment_type_take(&line.numbers, field->use == DCL_USE_SKILL_BY_RACE ? '%' : ' ');
    int32_t values[DCL_LEVEL_COUNT];
    line.extent = dcl_list_read(line.numbers, values, line.count);
    for (uint8_t i = 0; i < line.count; i++)
        line.values[i] = (int16_t)dcl_wrap(values[i], INT16_MIN, INT16_MAX);
    return line;
}

static bool is_stored_adjustment(const dcl_field *field)
{
    return field->use == DCL_USE_SKILL_BY_SCORE || field->use == DCL_USE_SKILL_BY_LEVEL ||
           (field->use == DCL_USE_SKILL_BY_RACE && !field->rejected);
}

dcl_traits dcl_traits_build(dcl_arena *arena, const dcl_database *database,
                            const dcl_file_record *record)
{
    dcl_traits traits = {.special_abilities =
                             dcl_named_lines_of(arena, database, record, DCL_USE_SPECIAL_ABILITY)};
    DCL_EACH_FIELD (field, database, record) {
        if (field->use == DCL_USE_REQUIREMENT && !field->rejected)
            add_requirement(arena, &traits, field);
        else if (field->use == DCL_USE_SKILL)
            DCL_PUSH(arena, traits.skills, read_skill(field));
        else if (is_stored_adjustment(field))
            DCL_PUSH(arena, traits.adjustments, read_adjustment(database, field));
    }
    return traits;
}
