#include "rules/design/spell.h"

#include "rules/report.h"
#include "syntax/line.h"

void dcl_check_spell(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    unsigned effects = 0;
    DCL_EACH_FIELD (field, database, record) {
        /* An effect that is rejected has its own finding, so it counts here. */
        const dcl_key *key = dcl_field_meant_key(database, field);
        if (key && key->use == DCL_USE_EFFECT)
            effects +=
                field->length > 0 && !dcl_text_among(dcl_field_value(field), key->info.words, true);
        if (field->use != DCL_USE_EFFECT_SCRIPT || field->length == 0)
            continue;

        dcl_location place = dcl_field_key_location(database, field);
        dcl_text name = dcl_location_text(place);
        unsigned number = dcl_line_cut_number(&name);
        if (effects == 0)
            dcl_report(
                check, DCL_RULE_ORPHAN_SCRIPT, place,
                "there is no effect above this script, so the editor drops it\nput it below the "
                "`spell effect` that it is for, or delete it");
        else if (number > effects)
            dcl_report(
                check, DCL_RULE_ORPHAN_SCRIPT, place,
                "this script is for effect %u, but the last effect above it is number %u, so the "
                "editor drops it\ngive it its effect's number, and put it below that effect",
                number, effects);
    }
}
