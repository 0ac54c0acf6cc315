#include "design/script_names.h"

#include "script/source.h"
#include "syntax/entry.h"

static void add_shift(dcl_script_name_set *set, dcl_arena *arena, dcl_text value)
{
    dcl_text skill = dcl_text_take(&value, ',');
    dcl_text_take(&value, ',');
    if (dcl_text_has(DCL_TEXT("+-"), dcl_text_at(value, 0)))
        dcl_table_add(arena, &set->shifted, skill, 0);
}

static void add_names(dcl_script_name_set *set, dcl_design *design, dcl_arena *arena, dcl_kind kind,
                      dcl_holds holds)
{
    const dcl_database *database = dcl_design_trusted(design, kind);
    if (!database) {
        set->lacking = kind;
        return;
    }
    uint8_t sort = holds == DCL_HOLDS_SCRIPT ? DCL_ENTRY_SCRIPT : DCL_ENTRY_TABLE;
    for (uint32_t i = 0; i < database->fields.count; i++) {
        const dcl_field *field = &database->fields.items[i];
        dcl_text value = dcl_field_value(field);
        if (holds == DCL_HOLDS_SKILL && field->use == DCL_USE_SKILL)
            dcl_name_set_add(arena, &set->names, dcl_text_take(&value, ','));
        else if (field->use >= DCL_USE_SKILL_BY_SCORE && field->use <= DCL_USE_SKILL_BY_RACE)
            add_shift(set, arena, value);
        else if (holds != DCL_HOLDS_SKILL && field->key == sort)
            dcl_name_set_add(arena, &set->names,
                             dcl_entry_bare_key(dcl_field_entry_key(database, field)));
    }
}

dcl_script_name_set dcl_design_script_names(dcl_design *design, dcl_arena *arena, dcl_holds holds)
{
    dcl_script_name_set set = {0};
    if (holds == DCL_HOLDS_SKILL) {
        add_names(&set, design, arena, DCL_KIND_RACE, holds);
        add_names(&set, design, arena, DCL_KIND_BASECLASS, holds);
    } else {
        add_names(&set, design, arena, DCL_KIND_SPECIAL_ABILITY, holds);
    }
    return set;
}
