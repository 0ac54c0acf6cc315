#pragma once

#include "api/linter.h"
#include "dclint/play.h"

#define DCL_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count;                                                                            \
    }

struct dcl_record {
    dcl_text name, shown_name;
    bool is_stored;
    dcl_location location, name_location;
    DCL_ARRAY(dcl_field_info) fields;

    DCL_ARRAY(dcl_bonus) bonuses;
    dcl_text hit_dice_baseclass, strength_dice;
    bool has_strength_range;
    dcl_range strength_range;
    DCL_ARRAY(dcl_equipment) equipment;
    DCL_ARRAY(dcl_text) baseclasses;
    DCL_ARRAY(dcl_special_ability) special_abilities;

    DCL_ARRAY(dcl_requirement) requirements;
    DCL_ARRAY(dcl_skill) skills;
    DCL_ARRAY(dcl_skill_adjustment) adjustments;
    dcl_baseclass_values *baseclass;
    dcl_race_values *race;
    dcl_ability_values *ability;
};
