#include "api/record.h"

dcl_text dcl_record_name(const dcl_record *record)
{
    return record->name;
}

dcl_text dcl_record_shown_name(const dcl_record *record)
{
    return record->shown_name;
}

bool dcl_record_is_stored(const dcl_record *record)
{
    return record->is_stored;
}

dcl_location dcl_record_location(const dcl_record *record)
{
    return record->location;
}

dcl_location dcl_record_name_location(const dcl_record *record)
{
    return record->name_location;
}

const dcl_field_info *dcl_record_field(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->fields, index);
}

const dcl_bonus *dcl_class_bonus(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->bonuses, index);
}

dcl_text dcl_class_hit_dice_baseclass(const dcl_record *record)
{
    return record->hit_dice_baseclass;
}

dcl_text dcl_class_strength_dice(const dcl_record *record)
{
    return record->strength_dice;
}

const dcl_range *dcl_class_strength_range(const dcl_record *record)
{
    return record->has_strength_range ? &record->strength_range : NULL;
}

const dcl_equipment *dcl_class_equipment(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->equipment, index);
}

const dcl_text *dcl_class_baseclass(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->baseclasses, index);
}

const dcl_special_ability *dcl_class_special_ability(const dcl_record *record, size_t index)
{
    bool is_other_kind = record->baseclass || record->race || record->ability;
    return is_other_kind ? NULL : dcl_record_special_ability(record, index);
}

const dcl_special_ability *dcl_record_special_ability(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->special_abilities, index);
}

const dcl_requirement *dcl_record_requirement(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->requirements, index);
}

const dcl_skill *dcl_record_skill(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->skills, index);
}

const dcl_skill_adjustment *dcl_record_skill_adjustment(const dcl_record *record, size_t index)
{
    return DCL_ITEM(record->adjustments, index);
}

const dcl_baseclass_values *dcl_record_baseclass(const dcl_record *record)
{
    return record->baseclass;
}

const dcl_race_values *dcl_record_race(const dcl_record *record)
{
    return record->race;
}

const dcl_ability_values *dcl_record_ability(const dcl_record *record)
{
    return record->ability;
}
