#include "json/json.h"

static json_t *special_abilities_json(dcl_code_page *code_page, const dcl_record *record)
{
    json_t *list = json_array();
    const dcl_special_ability *special = NULL;
    for (size_t i = 0; (special = dcl_record_special_ability(record, i)); i++)
        json_array_append_new(list,
                              json_pack("{so so}", "name", text_json(code_page, special->name),
                                        "parameter", text_json(code_page, special->parameter)));
    return list;
}

static json_t *bonuses_json(dcl_code_page *code_page, const dcl_record *class)
{
    json_t *list = json_array();
    const dcl_bonus *bonus = NULL;
    for (size_t i = 0; (bonus = dcl_class_bonus(class, i)); i++) {
        json_t *values = json_array();
        for (size_t k = 0; k < DCL_SCORE_COUNT; k++)
            json_array_append_new(values, k < bonus->defined ? json_integer(bonus->values[k])
                                                             : json_null());
        json_array_append_new(
            list, json_pack("{so so so}", "baseclass", text_json(code_page, bonus->baseclass),
                            "ability", text_json(code_page, bonus->ability), "values", values));
    }
    return list;
}

static json_t *class_json(dcl_code_page *code_page, const dcl_record *class)
{
    json_t *equipment = json_array(), *baseclasses = json_array();
    const dcl_equipment *item = NULL;
    for (size_t i = 0; (item = dcl_class_equipment(class, i)); i++)
        json_array_append_new(equipment,
                              json_pack("{so si}", "item", text_json(code_page, item->item),
                                        "quantity", (int)item->quantity));
    const dcl_text *baseclass = NULL;
    for (size_t i = 0; (baseclass = dcl_class_baseclass(class, i)); i++)
        json_array_append_new(baseclasses, text_json(code_page, *baseclass));

    const dcl_range *range = dcl_class_strength_range(class);
    return json_pack("{so so so so so so so}", "hit_dice_bonuses", bonuses_json(code_page, class),
                     "hit_dice_baseclass",
                     text_json(code_page, dcl_class_hit_dice_baseclass(class)),
                     "strength_bonus_dice", text_json(code_page, dcl_class_strength_dice(class)),
                     "strength_bonus_range",
                     range ? json_pack("{si si sb}", "min", (int)range->min, "max", (int)range->max,
                                       "exact", range->exact)
                           : json_null(),
                     "starting_equipment", equipment, "baseclasses", baseclasses,
                     "special_abilities", special_abilities_json(code_page, class));
}

/* A number that the editor leaves undefined is null. */
static json_t *numbers_json(dcl_numbers numbers)
{
    json_t *list = json_array();
    for (size_t i = 0; i < numbers.count; i++)
        json_array_append_new(list,
                              i < numbers.defined ? json_integer(numbers.values[i]) : json_null());
    return list;
}

static json_t *type_json(dcl_code_page *code_page, char type)
{
    return text_json(code_page, (dcl_text){&type, 1});
}

/* What races and baseclasses both have. */
static json_t *traits_json(dcl_code_page *code_page, const dcl_record *record)
{
    json_t *limits = json_array(), *skills = json_array(), *adjustments = json_array();
    const dcl_requirement *limit = NULL;
    for (size_t i = 0; (limit = dcl_record_requirement(record, i)); i++)
        json_array_append_new(
            limits, json_pack("{so si si si si}", "ability", text_json(code_page, limit->ability),
                              "min", (int)limit->min, "min_modifier", (int)limit->min_modifier,
                              "max", (int)limit->max, "max_modifier", (int)limit->max_modifier));
    const dcl_skill *skill = NULL;
    for (size_t i = 0; (skill = dcl_record_skill(record, i)); i++)
        json_array_append_new(skills,
                              json_pack("{so si}", "name", text_json(code_page, skill->name),
                                        "value", (int)skill->value));
    const dcl_skill_adjustment *change = NULL;
    for (size_t i = 0; (change = dcl_record_skill_adjustment(record, i)); i++)
        json_array_append_new(adjustments, json_pack("{so ss so so so}", "skill",
                                                     text_json(code_page, change->skill), "by",
                                                     dcl_kind_describe(change->by)->id, "source",
                                                     text_json(code_page, change->source), "type",
                                                     type_json(code_page, change->type), "values",
                                                     numbers_json(change->numbers)));
    return json_pack("{so so so so}", "ability_requirements", limits, "skills", skills,
                     "skill_adjustments", adjustments, "special_abilities",
                     special_abilities_json(code_page, record));
}

static json_t *school_json(dcl_code_page *code_page, const dcl_school *school)
{
    json_t *slots = json_array();
    for (size_t i = 0; i < DCL_LEVEL_COUNT; i++)
        json_array_append_new(slots, numbers_json(school->slots[i]));
    return json_pack("{so so so so so}", "name", text_json(code_page, school->name), "ability",
                     text_json(code_page, school->ability), "slots", slots, "max_spell_level",
                     numbers_json(school->max_spell_level), "max_spells",
                     numbers_json(school->max_spells));
}

static json_t *baseclass_json(dcl_code_page *code_page, const dcl_baseclass_values *values)
{
    json_t *dice = json_array(), *schools = json_array();
    json_t *spells = json_array(), *experience = json_array();
    for (size_t i = 0; i < values->hit_dice_count; i++)
        json_array_append_new(dice, numbers_json(values->hit_dice[i].numbers));
    for (size_t i = 0; i < values->school_count; i++)
        json_array_append_new(schools, school_json(code_page, &values->schools[i]));
    for (size_t i = 0; i < values->bonus_spell_count; i++) {
        const dcl_bonus_spells *bonus = &values->bonus_spells[i];
        json_array_append_new(spells, json_pack("{si si si}", "score", bonus->score, "count",
                                                bonus->count, "spell_level", bonus->spell_level));
    }
    for (size_t i = 0; i < values->experience_bonus_count; i++) {
        const dcl_experience_bonus *bonus = &values->experience_bonuses[i];
        json_array_append_new(experience, json_pack("{so so so}", "ability",
                                                    text_json(code_page, bonus->ability), "type",
                                                    type_json(code_page, bonus->type), "values",
                                                    numbers_json(bonus->numbers)));
    }
    return json_pack("{so so so so so so so so so}", "allowed_races",
                     names_json(code_page, values->allowed_races, values->allowed_race_count),
                     "alignments", alignments_json(values->alignments), "experience",
                     numbers_json(values->experience), "thac0", numbers_json(values->thac0),
                     "hit_dice", dice, "schools", schools, "spell_bonus_ability",
                     text_json(code_page, values->spell_bonus_ability), "bonus_spells", spells,
                     "experience_bonuses", experience);
}

static json_t *race_json(dcl_code_page *code_page, const dcl_race_values *values)
{
    return json_pack(
        "{so so so so so so sb sb sb si si}", "weight", text_json(code_page, values->weight),
        "height", text_json(code_page, values->height), "age", text_json(code_page, values->age),
        "max_age", text_json(code_page, values->max_age), "movement",
        text_json(code_page, values->movement), "allowed_classes",
        names_json(code_page, values->allowed_classes, values->allowed_class_count), "change_class",
        values->change_class, "dwarf_resistance", values->dwarf_resistance, "gnome_resistance",
        values->gnome_resistance, "find_secret_door", (int)values->find_secret_door,
        "find_secret_door_searching", (int)values->find_secret_door_searching);
}

static void add_values(json_t *object, dcl_code_page *code_page, dcl_kind kind,
                       const dcl_record *record)
{
    const dcl_ability_values *ability = dcl_record_ability(record);
    if (kind == DCL_KIND_CLASS)
        json_object_update_new(object, class_json(code_page, record));
    if (kind == DCL_KIND_BASECLASS)
        json_object_update_new(object, baseclass_json(code_page, dcl_record_baseclass(record)));
    if (kind == DCL_KIND_RACE)
        json_object_update_new(object, race_json(code_page, dcl_record_race(record)));
    if (kind == DCL_KIND_BASECLASS || kind == DCL_KIND_RACE)
        json_object_update_new(object, traits_json(code_page, record));
    if (ability)
        json_object_update_new(object,
                               json_pack("{so so so}", "abbreviation",
                                         text_json(code_page, ability->abbreviation), "roll",
                                         text_json(code_page, ability->roll), "special_abilities",
                                         special_abilities_json(code_page, record)));
}

json_t *record_place_json(const in_play *design, const dcl_record *record)
{
    json_t *object =
        json_pack("{so}", "name", text_json(design->code_page, dcl_record_name(record)));
    dcl_location place = dcl_record_location(record);
    if (place.document && design->folder)
        json_object_set_new(object, "file", json_path(dcl_document_source(place.document)->name));
    if (place.document && design->file->role != DCL_ROLE_SAVED)
        json_object_set_new(object, "line", json_integer(line_of(place)));
    return object;
}

json_t *record_values_json(const in_play *design, const dcl_record *record)
{
    json_t *object = json_object();
    add_values(object, design->code_page, design->file->kind, record);
    size_t position = in_play_find(design, record);
    if (position != SIZE_MAX)
        json_object_set_new(object, "in_play", playable_json(design, design->file->kind, position));
    return object;
}
