#include "api/values.h"

#include <stdlib.h>

#include "model/dice.h"

/* The model keeps each list as narrow as the editor does. */
#define DEFINE_WIDENING(name, type)                                                                \
    static dcl_numbers name(dcl_arena *arena, const type *narrow, size_t count, size_t defined)    \
    {                                                                                              \
        int32_t *values = DCL_NEW(arena, int32_t, count);                                          \
        for (size_t i = 0; i < defined; i++)                                                       \
            values[i] = (int32_t)narrow[i];                                                        \
        return (dcl_numbers){values, count, defined};                                              \
    }

DEFINE_WIDENING(numbers_of_8, int8_t)
DEFINE_WIDENING(numbers_of_bytes, uint8_t)
DEFINE_WIDENING(numbers_of_16, int16_t)
DEFINE_WIDENING(numbers_of_32, int32_t)

static int special_ability_order(const void *a, const void *b)
{
    return dcl_text_compare(((const dcl_special_ability *)a)->name,
                            ((const dcl_special_ability *)b)->name);
}

void dcl_record_set_special_abilities(dcl_arena *arena, dcl_record *record,
                                      const dcl_named_lines *lines)
{
    dcl_special_ability *kept = DCL_NEW(arena, dcl_special_ability, lines->distinct);
    uint32_t count = 0;
    for (uint32_t i = 0; i < lines->count; i++)
        if (dcl_named_lines_find(lines, lines->items[i].name) == &lines->items[i])
            kept[count++] = (dcl_special_ability){lines->items[i].name, lines->items[i].rest};
    qsort(kept, count, sizeof *kept, special_ability_order);
    record->special_abilities.items = kept;
    record->special_abilities.count = count;
}

static dcl_skill_adjustment adjustment_of(dcl_arena *arena, const dcl_database *database,
                                          const dcl_adjustment_line *line)
{
    return (dcl_skill_adjustment){
        .skill = line->skill,
        .by = dcl_key_term(dcl_field_key(database, line->field), 1),
        .source = line->source,
        .type = line->type,
        .numbers = numbers_of_16(arena, line->values, line->count, line->extent.defined),
        .location = dcl_location_in_file(dcl_field_location(database, line->field))};
}

static void set_traits(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                       const dcl_traits *traits)
{
    record->requirements.items = DCL_NEW(arena, dcl_requirement, traits->requirements.count);
    for (uint32_t i = 0; i < traits->requirements.count; i++) {
        const dcl_requirement_line *line = &traits->requirements.items[i];
        record->requirements.items[record->requirements.count++] = (dcl_requirement){
            line->ability,      line->min,
            line->max,          line->min_modifier,
            line->max_modifier, dcl_location_in_file(dcl_field_location(database, line->field))};
    }
    record->skills.items = DCL_NEW(arena, dcl_skill, traits->skills.count);
    for (uint32_t i = 0; i < traits->skills.count; i++) {
        const dcl_skill_line *line = &traits->skills.items[i];
        record->skills.items[record->skills.count++] =
            (dcl_skill){line->name, line->value,
                        dcl_location_in_file(dcl_field_location(database, line->field))};
    }
    record->adjustments.items = DCL_NEW(arena, dcl_skill_adjustment, traits->adjustments.count);
    for (uint32_t i = 0; i < traits->adjustments.count; i++)
        record->adjustments.items[record->adjustments.count++] =
            adjustment_of(arena, database, &traits->adjustments.items[i]);
    dcl_record_set_special_abilities(arena, record, &traits->special_abilities);
}

static dcl_numbers experience_of(dcl_arena *arena, const dcl_baseclass *baseclass)
{
    uint32_t count = baseclass->experience.count;
    int32_t *points = DCL_NEW(arena, int32_t, count);
    for (uint32_t i = 0; i < count; i++)
        points[i] = baseclass->experience.items[i].points;
    return (dcl_numbers){points, count, count};
}

static const dcl_hit_dice *hit_dice_of(dcl_arena *arena, const dcl_database *database,
                                       const dcl_baseclass *baseclass)
{
    dcl_hit_dice *rising = DCL_NEW(arena, dcl_hit_dice, baseclass->hit_dice.count);
    for (uint32_t level = 1, count = 0; level <= DCL_LEVEL_COUNT; level++) {
        const dcl_hit_dice_line *line = dcl_baseclass_hit_dice(baseclass, level);
        if (!line)
            continue;
        int32_t four[] = {line->level, line->count, line->sides, line->bonus};
        rising[count++] =
            (dcl_hit_dice){numbers_of_32(arena, four, DCL_COUNT(four), line->extent.defined),
                           dcl_location_in_file(dcl_field_location(database, line->field))};
    }
    return rising;
}

static dcl_numbers part_of_school(dcl_arena *arena, const dcl_school_lines *school, size_t offset,
                                  size_t count)
{
    size_t defined = 0;
    while (defined < count && dcl_school_is_defined(school, offset + defined))
        defined++;
    return numbers_of_bytes(arena, school->bytes + offset, count, defined);
}

static const dcl_school *schools_of(dcl_arena *arena, const dcl_baseclass *baseclass)
{
    dcl_school *schools = DCL_NEW(arena, dcl_school, baseclass->schools.count);
    for (uint32_t i = 0; i < baseclass->schools.count; i++) {
        const dcl_school_lines *lines = &baseclass->schools.items[i];
        schools[i] = (dcl_school){
            .name = lines->name,
            .ability = lines->ability,
            .max_spell_level = part_of_school(arena, lines, DCL_SCHOOL_MOST_LEVEL, DCL_SCORE_COUNT),
            .max_spells = part_of_school(arena, lines, DCL_SCHOOL_MOST_SPELLS, DCL_SCORE_COUNT)};
        for (size_t level = 0; level < DCL_LEVEL_COUNT; level++)
            schools[i].slots[level] =
                part_of_school(arena, lines, level * DCL_SPELL_LEVEL_COUNT, DCL_SPELL_LEVEL_COUNT);
    }
    return schools;
}

static const dcl_bonus_spells *bonus_spells_of(dcl_arena *arena, const dcl_database *database,
                                               const dcl_baseclass *baseclass)
{
    dcl_bonus_spells *bonuses = DCL_NEW(arena, dcl_bonus_spells, baseclass->bonus_spells.count);
    for (uint32_t i = 0; i < baseclass->bonus_spells.count; i++) {
        const dcl_bonus_spell_line *line = &baseclass->bonus_spells.items[i];
        bonuses[i] =
            (dcl_bonus_spells){line->score, line->count, line->spell_level,
                               dcl_location_in_file(dcl_field_location(database, line->field))};
    }
    return bonuses;
}

static const dcl_experience_bonus *experience_bonuses_of(dcl_arena *arena,
                                                         const dcl_database *database,
                                                         const dcl_baseclass *baseclass)
{
    uint32_t count = baseclass->bonus_experience.count;
    dcl_experience_bonus *bonuses = DCL_NEW(arena, dcl_experience_bonus, count);
    for (uint32_t i = 0; i < count; i++) {
        const dcl_bonus_experience_line *line = &baseclass->bonus_experience.items[i];
        bonuses[i] = (dcl_experience_bonus){
            line->ability, line->type,
            numbers_of_32(arena, line->values, DCL_SCORE_COUNT, line->extent.defined),
            dcl_location_in_file(dcl_field_location(database, line->field))};
    }
    return bonuses;
}

void dcl_record_set_baseclass(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                              const dcl_baseclass *baseclass)
{
    set_traits(arena, record, database, &baseclass->traits);
    const dcl_field *ability = baseclass->bonus_spell_ability;
    record->baseclass = DCL_NEW(arena, dcl_baseclass_values, 1);
    *record->baseclass = (dcl_baseclass_values){
        .allowed_races = dcl_named_lines_names(arena, &baseclass->races),
        .allowed_race_count = baseclass->races.distinct,
        .alignments = baseclass->alignments,
        .experience = experience_of(arena, baseclass),
        .thac0 =
            numbers_of_8(arena, baseclass->thac0, DCL_LEVEL_COUNT, baseclass->thac0_extent.defined),
        .hit_dice = hit_dice_of(arena, database, baseclass),
        .hit_dice_count = baseclass->hit_dice.count,
        .schools = schools_of(arena, baseclass),
        .school_count = baseclass->schools.count,
        .spell_bonus_ability = ability ? dcl_field_value(ability) : DCL_TEXT(""),
        .bonus_spells = bonus_spells_of(arena, database, baseclass),
        .bonus_spell_count = baseclass->bonus_spells.count,
        .experience_bonuses = experience_bonuses_of(arena, database, baseclass),
        .experience_bonus_count = baseclass->bonus_experience.count};
}

static dcl_text dice_of(dcl_arena *arena, const dcl_field *field)
{
    return field ? dcl_dice_clean(arena, dcl_field_value(field)) : DCL_TEXT("");
}

void dcl_record_set_race(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                         const dcl_race *race)
{
    set_traits(arena, record, database, &race->traits);
    record->race = DCL_NEW(arena, dcl_race_values, 1);
    *record->race =
        (dcl_race_values){.weight = dice_of(arena, race->weight),
                          .height = dice_of(arena, race->height),
                          .age = dice_of(arena, race->age),
                          .max_age = dice_of(arena, race->max_age),
                          .movement = dice_of(arena, race->movement),
                          .allowed_classes = dcl_named_lines_names(arena, &race->classes),
                          .allowed_class_count = race->classes.distinct,
                          .change_class = race->flags.change_class.value,
                          .dwarf_resistance = race->flags.dwarf_resistance.value,
                          .gnome_resistance = race->flags.gnome_resistance.value,
                          .find_secret_door = race->notice_door.value,
                          .find_secret_door_searching = race->search_door.value};
}

void dcl_record_set_ability(dcl_arena *arena, dcl_record *record, const dcl_ability *ability)
{
    dcl_record_set_special_abilities(arena, record, &ability->special_abilities);
    record->ability = DCL_NEW(arena, dcl_ability_values, 1);
    *record->ability = (dcl_ability_values){ability->abbreviation, dice_of(arena, ability->roll)};
}
