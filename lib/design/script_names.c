#include "design/script_names.h"

#include "model/parts.h"
#include "script/source.h"
#include "syntax/entry.h"

static void add_shift(dcl_script_name_set *set, dcl_arena *arena, const dcl_database *database,
                      const dcl_field *adjustment)
{
    dcl_parts parts = dcl_field_parts(database, adjustment);
    if (dcl_text_has(DCL_TEXT("+-"), dcl_text_at(parts.terms[2], 0)))
        dcl_table_add(arena, &set->shifted, parts.terms[0], 0);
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
        if (holds == DCL_HOLDS_SKILL && field->use == DCL_USE_SKILL)
            dcl_name_set_add(arena, &set->names, dcl_field_parts(database, field).terms[0]);
        else if (field->use >= DCL_USE_SKILL_BY_SCORE && field->use <= DCL_USE_SKILL_BY_RACE)
            add_shift(set, arena, database, field);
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
