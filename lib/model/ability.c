#include "model/ability.h"

dcl_ability dcl_ability_build(dcl_arena *arena, const dcl_database *database,
                              const dcl_file_record *record)
{
    dcl_ability ability = {
        .record = record,
        .abbreviation = DCL_TEXT(""),
        .special_abilities = dcl_named_lines_of(arena, database, record, DCL_USE_SPECIAL_ABILITY)};
    DCL_EACH_FIELD (field, database, record) {
        if (field->use == DCL_USE_ABBREVIATION) {
            ability.abbreviation = dcl_text_unquote(dcl_field_value(field));
            ability.abbreviation_field = field;
        } else if (field->use == DCL_USE_ROLL) {
            ability.roll = field;
        }
    }
    return ability;
}
