/* The values of a stored class, baseclass, race or ability, in the public structs. */
#include "api/record.h"

#include <stdlib.h>

#include "model/dice.h"
#include "model/school.h"

typedef struct {
    dcl_arena *arena;
    const dcl_database *database;
    const dcl_stored_record *stored;
} view;

/* Makes an array with one item for each `value` of a use. */
#define FILL(array, length, type, use, ...)                                                        \
    do {                                                                                           \
        dcl_stored_list list = dcl_stored_values(v->stored, use);                                  \
        type *made = DCL_NEW(v->arena, type, list.count); /* NOLINT(bugprone-macro-parentheses) */ \
        (array) = made;                                                                            \
        (length) = list.count;                                                                     \
        DCL_EACH_VALUE (value, list)                                                               \
            *made++ = __VA_ARGS__;                                                                 \
    } while (0)

static dcl_location place_of(const view *v, const dcl_stored_value *value)
{
    return dcl_location_in_file(dcl_field_location(v->database, value->field));
}

static dcl_numbers numbers_of(const dcl_stored_value *value)
{
    return (dcl_numbers){value->numbers, value->number_count, dcl_value_defined_count(value)};
}

static int special_ability_order(const void *a, const void *b)
{
    return dcl_text_compare(((const dcl_special_ability *)a)->name,
                            ((const dcl_special_ability *)b)->name);
}

static dcl_bonus bonus_of(const dcl_stored_value *value)
{
    dcl_bonus bonus = {.baseclass = value->words[0], .ability = value->words[1]};
    bonus.defined = (uint8_t)dcl_value_defined_count(value);
    for (size_t i = 0; i < DCL_SCORE_COUNT; i++)
        bonus.values[i] = (int8_t)value->numbers[i];
    return bonus;
}

static void set_class(const view *v, dcl_record *record)
{
    FILL(record->bonuses.items, record->bonuses.count, dcl_bonus, DCL_USE_BONUS, bonus_of(value));
    FILL(record->equipment.items, record->equipment.count, dcl_equipment, DCL_USE_EQUIPMENT,
         (dcl_equipment){value->name, value->numbers[0]});
    FILL(record->baseclasses.items, record->baseclasses.count, dcl_text, DCL_USE_BASECLASS,
         value->name);
    record->hit_dice_baseclass = dcl_stored_word(v->stored, DCL_USE_HIT_DICE_BASECLASS);
    const dcl_stored_value *strength = dcl_stored_value_of(v->stored, DCL_USE_STRENGTH_DICE);
    record->strength_dice = strength->name;
    if (strength->field) {
        dcl_dice dice = dcl_dice_read(v->arena, dcl_field_value(strength->field));
        record->has_strength_range = dice.has_range;
        record->strength_range = dice.range;
    }
}

/* What races and baseclasses both hold. */
static void set_traits(const view *v, dcl_record *record)
{
    FILL(record->requirements.items, record->requirements.count, dcl_requirement,
         DCL_USE_REQUIREMENT,
         (dcl_requirement){value->name, value->numbers[DCL_MIN_SCORE],
                           value->numbers[DCL_MAX_SCORE], value->numbers[DCL_MIN_MODIFIER],
                           value->numbers[DCL_MAX_MODIFIER], place_of(v, value)});
    FILL(record->skills.items, record->skills.count, dcl_skill, DCL_USE_SKILL,
         (dcl_skill){value->name, value->numbers[0], place_of(v, value)});

    dcl_value_pointers lines = dcl_stored_adjustments(v->arena, v->stored);
    record->adjustments.items = DCL_NEW(v->arena, dcl_skill_adjustment, lines.count);
    for (uint32_t i = 0; i < lines.count; i++) {
        const dcl_stored_value *line = lines.items[i];
        record->adjustments.items[record->adjustments.count++] =
            (dcl_skill_adjustment){.skill = line->name,
                                   .by = dcl_key_term(line->key, 1),
                                   .source = line->source,
                                   .type = dcl_value_sign(line),
                                   .numbers = numbers_of(line),
                                   .location = place_of(v, line)};
    }
}

static dcl_hit_dice hit_dice_of(const view *v, const dcl_stored_value *line)
{
    int32_t *four = DCL_NEW(v->arena, int32_t, 4);
    four[0] = (int32_t)line->level;
    memcpy(four + 1, line->numbers, 3 * sizeof *four);
    return (dcl_hit_dice){{four, 4, 1 + dcl_value_defined_count(line)}, place_of(v, line)};
}

static int level_order(const void *a, const void *b)
{
    return ((const dcl_hit_dice *)a)->numbers.values[0] -
           ((const dcl_hit_dice *)b)->numbers.values[0];
}

static dcl_numbers part_of_school(const view *v, const dcl_stored_school *school, size_t offset,
                                  size_t count)
{
    int32_t *values = DCL_NEW(v->arena, int32_t, count);
    size_t defined = 0;
    for (; defined < count && !school->is_undefined[offset + defined]; defined++)
        values[defined] = school->bytes[offset + defined];
    return (dcl_numbers){values, count, defined};
}

static const dcl_school *schools_of(const view *v)
{
    dcl_school *schools = DCL_NEW(v->arena, dcl_school, v->stored->school_count);
    for (uint32_t i = 0; i < v->stored->school_count; i++) {
        const dcl_stored_school *stored = &v->stored->schools[i];
        schools[i] = (dcl_school){
            .name = stored->name,
            .ability = stored->ability,
            .max_spell_level = part_of_school(v, stored, DCL_SCHOOL_MOST_LEVEL, DCL_SCORE_COUNT),
            .max_spells = part_of_school(v, stored, DCL_SCHOOL_MOST_SPELLS, DCL_SCORE_COUNT)};
        for (size_t level = 0; level < DCL_LEVEL_COUNT; level++)
            schools[i].slots[level] =
                part_of_school(v, stored, level * DCL_SPELL_LEVEL_COUNT, DCL_SPELL_LEVEL_COUNT);
    }
    return schools;
}

static void set_baseclass(const view *v, dcl_baseclass_values *values)
{
    *values = (dcl_baseclass_values){
        .alignments = (uint16_t)dcl_stored_number(v->stored, DCL_USE_ALIGNMENT),
        .thac0 = numbers_of(dcl_stored_value_of(v->stored, DCL_USE_THAC0)),
        .schools = schools_of(v),
        .school_count = v->stored->school_count,
        .spell_bonus_ability = dcl_stored_word(v->stored, DCL_USE_BONUS_SPELL_ABILITY)};
    FILL(values->allowed_races, values->allowed_race_count, dcl_text, DCL_USE_ALLOWED_RACE,
         value->name);
    FILL(values->experience.values, values->experience.count, int32_t, DCL_USE_EXPERIENCE,
         value->numbers[0]);
    values->experience.defined = values->experience.count;
    FILL(values->bonus_spells, values->bonus_spell_count, dcl_bonus_spells, DCL_USE_BONUS_SPELLS,
         (dcl_bonus_spells){(uint8_t)value->numbers[0], (uint8_t)value->numbers[1],
                            (uint8_t)value->numbers[2], place_of(v, value)});
    FILL(values->experience_bonuses, values->experience_bonus_count, dcl_experience_bonus,
         DCL_USE_BONUS_EXPERIENCE,
         (dcl_experience_bonus){value->name, value->words[1].bytes[0], numbers_of(value),
                                place_of(v, value)});
    dcl_hit_dice *rising = NULL;
    FILL(rising, values->hit_dice_count, dcl_hit_dice, DCL_USE_HIT_DICE, hit_dice_of(v, value));
    qsort(rising, values->hit_dice_count, sizeof *rising, level_order);
    values->hit_dice = rising;
}

static void set_race(const view *v, dcl_race_values *values)
{
    const dcl_stored_record *race = v->stored;
    *values = (dcl_race_values){
        .weight = dcl_stored_word(race, DCL_USE_WEIGHT),
        .height = dcl_stored_word(race, DCL_USE_HEIGHT),
        .age = dcl_stored_word(race, DCL_USE_AGE),
        .max_age = dcl_stored_word(race, DCL_USE_MAX_AGE),
        .movement = dcl_stored_word(race, DCL_USE_MOVEMENT),
        .change_class = dcl_stored_number(race, DCL_USE_CHANGE_CLASS),
        .dwarf_resistance = dcl_stored_number(race, DCL_USE_DWARF_RESISTANCE),
        .gnome_resistance = dcl_stored_number(race, DCL_USE_GNOME_RESISTANCE),
        .find_secret_door = dcl_stored_number(race, DCL_USE_NOTICE_DOOR),
        .find_secret_door_searching = dcl_stored_number(race, DCL_USE_SEARCH_DOOR)};
    FILL(values->allowed_classes, values->allowed_class_count, dcl_text, DCL_USE_ALLOWED_CLASS,
         value->name);
}

void dcl_record_set_values(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                           const dcl_stored_record *stored)
{
    const view *v = &(view){arena, database, stored};
    FILL(record->special_abilities.items, record->special_abilities.count, dcl_special_ability,
         DCL_USE_SPECIAL_ABILITY, (dcl_special_ability){value->name, value->words[1]});
    qsort(record->special_abilities.items, record->special_abilities.count,
          sizeof(dcl_special_ability), special_ability_order);
    if (database->kind == DCL_KIND_CLASS) {
        set_class(v, record);
    } else if (database->kind == DCL_KIND_BASECLASS) {
        set_traits(v, record);
        set_baseclass(v, record->baseclass = DCL_NEW(arena, dcl_baseclass_values, 1));
    } else if (database->kind == DCL_KIND_RACE) {
        set_traits(v, record);
        set_race(v, record->race = DCL_NEW(arena, dcl_race_values, 1));
    } else {
        record->ability = DCL_NEW(arena, dcl_ability_values, 1);
        *record->ability = (dcl_ability_values){dcl_stored_word(stored, DCL_USE_ABBREVIATION),
                                                dcl_stored_word(stored, DCL_USE_ROLL)};
    }
}
