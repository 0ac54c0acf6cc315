/* The public view of a record. */
#pragma once

#include "api/linter.h"
#include "dclint/play.h"
#include "model/stored.h"

struct dcl_record {
    dcl_text name, shown_name;
    bool is_stored;
    dcl_location location, name_location;
    DCL_VECTOR(dcl_field_info) fields;

    DCL_VECTOR(dcl_bonus) bonuses;
    dcl_text hit_dice_baseclass, strength_dice;
    bool has_strength_range;
    dcl_range strength_range;
    DCL_VECTOR(dcl_equipment) equipment;
    DCL_VECTOR(dcl_text) baseclasses;
    DCL_VECTOR(dcl_special_ability) special_abilities;

    DCL_VECTOR(dcl_requirement) requirements;
    DCL_VECTOR(dcl_skill) skills;
    DCL_VECTOR(dcl_skill_adjustment) adjustments;
    dcl_baseclass_values *baseclass;
    dcl_race_values *race;
    dcl_ability_values *ability;
};

/* The record keeps pointing into `stored`, whose memory must last as long as `arena`. */
void dcl_record_set_values(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                           const dcl_stored_record *stored);
