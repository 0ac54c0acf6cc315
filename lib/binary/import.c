#include "binary/import.h"

#include "binary/stream.h"
#include "model/ability.h"
#include "model/class.h"
#include "model/dice.h"
#include "syntax/entry.h"

typedef struct {
    dcl_arena *arena;
    const dcl_database *database;
    const dcl_file_record *written;
    dcl_stored_record record;
} importer;

static dcl_stored_value *add(importer *m, dcl_key_use use, const dcl_field *field,
                             size_t number_count)
{
    dcl_stored_value *value = dcl_stored_add(m->arena, &m->record, use, number_count);
    value->field = field;
    return value;
}

static void set_extent(dcl_stored_value *value, size_t written, size_t defined)
{
    value->written = (uint8_t)written;
    value->undefined = UINT64_MAX << defined;
}

static void add_type(importer *m, dcl_stored_value *value, char type)
{
    dcl_stored_add_word(value, dcl_arena_copy(m->arena, (dcl_text){&type, 1}));
}

static void add_raw(importer *m, dcl_key_use use, const dcl_field *field)
{
    dcl_stored_add_word(add(m, use, field, 0), field ? dcl_field_value(field) : DCL_TEXT(""));
}

static void add_dice(importer *m, dcl_key_use use, const dcl_field *field)
{
    dcl_text dice = field ? dcl_dice_clean(m->arena, dcl_field_value(field)) : DCL_TEXT("");
    dcl_stored_add_word(add(m, use, field, 0), dcl_without_star(dice));
}

static void add_names(importer *m, dcl_key_use use, const dcl_named_lines *lines)
{
    for (uint32_t i = 0; i < lines->count; i++)
        if (!lines->items[i].earlier)
            dcl_stored_add_word(add(m, use, lines->items[i].field, 0), lines->items[i].name);
}

static void add_special_abilities(importer *m, const dcl_named_lines *lines)
{
    for (uint32_t i = 0; i < lines->count; i++) {
        const dcl_named_line *line = &lines->items[i];
        if (lines->distinct < lines->count && dcl_named_lines_find(lines, line->name) != line)
            continue;
        dcl_stored_value *value = add(m, DCL_USE_SPECIAL_ABILITY, line->field, 0);
        dcl_stored_add_word(value, line->name);
        dcl_stored_add_word(value, line->rest);
    }
}

static void add_adjustments(importer *m, dcl_key_use use, const dcl_traits *traits)
{
    for (uint32_t i = 0; i < traits->adjustments.count; i++) {
        const dcl_adjustment_line *line = &traits->adjustments.items[i];
        if (line->field->use != use)
            continue;
        dcl_stored_value *value = add(m, use, line->field, line->count);
        dcl_stored_add_word(value, line->skill);
        dcl_stored_add_word(value, line->source);
        add_type(m, value, line->type);
        for (size_t k = 0; k < line->count; k++)
            value->numbers[k] = line->values[k];
        set_extent(value, line->extent.written, line->extent.defined);
    }
}

static void add_traits(importer *m, const dcl_traits *traits)
{
    for (uint32_t i = 0; i < traits->requirements.count; i++) {
        const dcl_requirement_line *line = &traits->requirements.items[i];
        int32_t limits[] = {line->min, line->min_modifier, line->max, line->max_modifier};
        dcl_stored_value *value = add(m, DCL_USE_REQUIREMENT, line->field, DCL_COUNT(limits));
        dcl_stored_add_word(value, line->ability);
        memcpy(value->numbers, limits, sizeof limits);
    }
    for (uint32_t i = 0; i < traits->skills.count; i++) {
        const dcl_skill_line *line = &traits->skills.items[i];
        dcl_stored_value *value = add(m, DCL_USE_SKILL, line->field, 1);
        dcl_stored_add_word(value, line->name);
        value->numbers[0] = line->value;
    }
    add_adjustments(m, DCL_USE_SKILL_BY_SCORE, traits);
    add_adjustments(m, DCL_USE_SKILL_BY_LEVEL, traits);
    add_adjustments(m, DCL_USE_SKILL_BY_RACE, traits);
    add_special_abilities(m, &traits->special_abilities);
}

static void import_ability(importer *m)
{
    dcl_ability ability = dcl_ability_build(m->arena, m->database, m->written);
    dcl_stored_add_word(add(m, DCL_USE_ABBREVIATION, ability.abbreviation_field, 0),
                        dcl_without_star(ability.abbreviation));
    add_dice(m, DCL_USE_ROLL, ability.roll);
    add_special_abilities(m, &ability.special_abilities);
}

static void add_bonus(importer *m, const dcl_bonus_line *line)
{
    dcl_stored_value *value = add(m, DCL_USE_BONUS, line->field, DCL_SCORE_COUNT);
    dcl_stored_add_word(value, line->bonus.baseclass);
    dcl_stored_add_word(value, line->bonus.ability);
    for (size_t i = 0; i < DCL_SCORE_COUNT; i++)
        value->numbers[i] = (int32_t)line->bonus.values[i];
    set_extent(value, line->written, line->bonus.defined);
}

static void import_class(importer *m)
{
    dcl_class class = dcl_class_build(m->arena, m->database, m->written);
    add_names(m, DCL_USE_BASECLASS, &class.baseclasses);
    add_special_abilities(m, &class.special_abilities);
    for (uint32_t i = 0; i < class.bonus_count; i++)
        add_bonus(m, &class.bonuses[i]);
    add_dice(m, DCL_USE_STRENGTH_DICE, class.strength_dice);
    for (uint32_t i = 0; i < class.equipment.count; i++) {
        const dcl_named_line *line = &class.equipment.items[i];
        dcl_stored_value *value = add(m, DCL_USE_EQUIPMENT, line->field, 1);
        dcl_stored_add_word(value, line->name);
        value->numbers[0] = dcl_equipment_quantity(line);
    }
    add_raw(m, DCL_USE_HIT_DICE_BASECLASS, class.hit_dice_baseclass);
}

static void add_race_number(importer *m, dcl_key_use use, dcl_race_number number)
{
    add(m, use, number.field, 1)->numbers[0] = number.value;
}

static void add_race_flag(importer *m, dcl_key_use use, dcl_race_number flag)
{
    bool is_own = flag.field && flag.field->line >= m->written->first_line;
    dcl_stored_value *value = add(m, use, is_own ? flag.field : NULL, 1);
    value->numbers[0] = flag.value;
    value->undefined = !flag.field;
}

static void import_race(importer *m, dcl_race_flags carried)
{
    dcl_race race = dcl_race_build(m->arena, m->database, m->written, &carried);
    add_dice(m, DCL_USE_WEIGHT, race.weight);
    add_dice(m, DCL_USE_HEIGHT, race.height);
    add_dice(m, DCL_USE_AGE, race.age);
    add_dice(m, DCL_USE_MAX_AGE, race.max_age);
    add_dice(m, DCL_USE_MOVEMENT, race.movement);
    add_race_flag(m, DCL_USE_CHANGE_CLASS, race.flags.change_class);
    add_race_flag(m, DCL_USE_DWARF_RESISTANCE, race.flags.dwarf_resistance);
    add_race_flag(m, DCL_USE_GNOME_RESISTANCE, race.flags.gnome_resistance);
    add_race_number(m, DCL_USE_NOTICE_DOOR, race.notice_door);
    add_race_number(m, DCL_USE_SEARCH_DOOR, race.search_door);
    add_names(m, DCL_USE_ALLOWED_CLASS, &race.classes);
    add_traits(m, &race.traits);
    DCL_EACH_FIELD (field, m->database, m->written)
        if (field->use == DCL_USE_SKILL_SCRIPT)
            add(m, DCL_USE_SKILL_SCRIPT, field, 0);
}

static void add_level_tables(importer *m, const dcl_baseclass *baseclass)
{
    for (uint32_t i = 0; i < baseclass->experience.count; i++) {
        const dcl_experience_line *line = &baseclass->experience.items[i];
        add(m, DCL_USE_EXPERIENCE, line->field, 1)->numbers[0] = line->points;
    }

    dcl_stored_value *thac0 = add(m, DCL_USE_THAC0, baseclass->thac0_field, DCL_LEVEL_COUNT);
    for (size_t i = 0; i < DCL_LEVEL_COUNT; i++)
        thac0->numbers[i] = (int32_t)baseclass->thac0[i];
    set_extent(thac0, baseclass->thac0_extent.written, baseclass->thac0_extent.defined);

    for (uint32_t i = 0; i < baseclass->hit_dice.count; i++) {
        const dcl_hit_dice_line *line = &baseclass->hit_dice.items[i];
        int32_t dice[] = {line->count, line->sides, line->bonus};
        dcl_stored_value *value = add(m, DCL_USE_HIT_DICE, line->field, DCL_COUNT(dice));
        value->level = (uint8_t)line->level;
        memcpy(value->numbers, dice, sizeof dice);
        /* The line's first number was its level. The export never shortens this list. */
        set_extent(value, 0, line->extent.defined - 1U);
    }
}

static void add_spells(importer *m, const dcl_baseclass *baseclass)
{
    add_raw(m, DCL_USE_BONUS_SPELL_ABILITY, baseclass->bonus_spell_ability);
    for (uint32_t i = 0; i < baseclass->bonus_spells.count; i++) {
        const dcl_bonus_spell_line *line = &baseclass->bonus_spells.items[i];
        int32_t triple[] = {line->score, line->count, line->spell_level};
        memcpy(add(m, DCL_USE_BONUS_SPELLS, line->field, DCL_COUNT(triple))->numbers, triple,
               sizeof triple);
    }
    for (uint32_t i = 0; i < baseclass->schools.count; i++)
        dcl_stored_add_school(m->arena, &m->record, &baseclass->schools.items[i]);
}

static void add_bonus_experience(importer *m, const dcl_bonus_experience_line *line)
{
    dcl_stored_value *value = add(m, DCL_USE_BONUS_EXPERIENCE, line->field, DCL_SCORE_COUNT);
    dcl_stored_add_word(value, line->ability);
    add_type(m, value, line->type);
    memcpy(value->numbers, line->values, sizeof line->values);
    set_extent(value, line->extent.written, line->extent.defined);
}

static const dcl_field *first_alignment(const importer *m)
{
    DCL_EACH_FIELD (field, m->database, m->written)
        if (field->use == DCL_USE_ALIGNMENT)
            return field;
    return NULL;
}

static void import_baseclass(importer *m)
{
    dcl_baseclass baseclass = dcl_baseclass_build(m->arena, m->database, m->written);
    add_names(m, DCL_USE_ALLOWED_RACE, &baseclass.races);
    add(m, DCL_USE_ALIGNMENT, first_alignment(m), 1)->numbers[0] = baseclass.alignments;
    add_level_tables(m, &baseclass);
    add_spells(m, &baseclass);
    add_traits(m, &baseclass.traits);
    for (uint32_t i = 0; i < baseclass.bonus_experience.count; i++)
        add_bonus_experience(m, &baseclass.bonus_experience.items[i]);
}

/* A repeated key replaces. `places` has the keys so far. */
static void add_entries(importer *m, const dcl_file_record *record, dcl_table *places)
{
    DCL_EACH_FIELD (field, m->database, record) {
        if (dcl_field_is_inert(field) || field->key == DCL_ENTRY_NAME)
            continue;
        dcl_text key = dcl_location_text(dcl_field_key_location(m->database, field));
        key = dcl_entry_join(m->arena, dcl_entry_bare_key(key));
        uint32_t place = dcl_table_add(m->arena, places, key, m->record.values.count);
        dcl_stored_value *entry = place < m->record.values.count ? &m->record.values.items[place]
                                                                 : add(m, DCL_USE_ENTRY, field, 0);
        *entry = (dcl_stored_value){
            .use = DCL_USE_ENTRY,
            .sort = field->key,
            .words = {key, dcl_entry_join(m->arena, dcl_field_value(field))},
            .word_count = 2,
            .field = record == m->written ? field : NULL,
        };
    }
}

/* The entries of records without a name leak into the next. */
static void import_special_ability(importer *m)
{
    const dcl_file_record *first = m->written;
    while (first > m->database->records.items &&
           (first[-1].fate == DCL_FATE_NAMELESS || first[-1].fate == DCL_FATE_LOST))
        first--;
    dcl_table places = {0};
    for (; first <= m->written; first++)
        add_entries(m, first, &places);
}

dcl_stored_record dcl_import_record(dcl_arena *arena, const dcl_database *database,
                                    const dcl_file_record *record, dcl_race_flags carried)
{
    importer m = {arena, database, record, {.name = record->name}};
    DCL_RESERVE(arena, m.record.values, record->field_count + 2);
    if (database->kind == DCL_KIND_CLASS)
        import_class(&m);
    else if (database->kind == DCL_KIND_BASECLASS)
        import_baseclass(&m);
    else if (database->kind == DCL_KIND_RACE)
        import_race(&m, carried);
    else if (database->kind == DCL_KIND_ABILITY)
        import_ability(&m);
    else
        import_special_ability(&m);
    return m.record;
}
