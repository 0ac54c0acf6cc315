#include "play/doubts.h"

#include "play/skill_names.h"

dcl_key_use dcl_field_meant_use(const dcl_database *database, const dcl_field *field)
{
    return field->key == DCL_NO_KEY ? DCL_USE_NONE : dcl_field_key(database, field)->use;
}

dcl_text dcl_field_intended_value(const dcl_database *database, const dcl_field *field)
{
    return dcl_field_is_inert(field) ? dcl_field_meant_value(database, field)
                                     : dcl_field_value(field);
}

static bool is_missing(dcl_design *design, const dcl_database *database,
                       const dcl_reference *reference)
{
    return !dcl_reference_is_in_dice(reference) &&
           dcl_design_look_up(design, reference->kind, dcl_reference_text(database, reference)) ==
               DCL_MISSING;
}

bool dcl_field_is_in_doubt(dcl_design *design, const dcl_database *database, const dcl_field *field)
{
    if (field->fault != DCL_FAULT_NONE)
        return true;
    DCL_EACH_REFERENCE (reference, database, field)
        if (is_missing(design, database, reference))
            return true;
    return false;
}

static void doubt_line(dcl_doubts *doubts, const dcl_database *database, const dcl_field *field)
{
    dcl_key_use use = dcl_field_meant_use(database, field);
    doubts->abilities |= use == DCL_USE_REQUIREMENT;
    doubts->alignments |= use == DCL_USE_ALIGNMENT;
    doubts->races |= use == DCL_USE_ALLOWED_RACE;
    doubts->experience |= use == DCL_USE_EXPERIENCE;
    doubts->thac0 |= use == DCL_USE_THAC0;
    doubts->hit_dice |= use == DCL_USE_HIT_DICE;
    doubts->spell_rows |= use == DCL_USE_SPELL_ROW;
    doubts->prime_lines |= use == DCL_USE_MOST_SPELL_LEVEL;
    if (use != DCL_USE_SKILL && use != DCL_USE_SKILL_BY_SCORE && use != DCL_USE_SKILL_BY_LEVEL &&
        use != DCL_USE_SKILL_BY_RACE)
        return;
    dcl_text rest = dcl_field_intended_value(database, field);
    uint32_t skills = dcl_skills_resembling(dcl_text_take(&rest, ','));
    doubts->cap |= (skills & dcl_skill_bit(DCL_SKILL_CAP)) != 0;
    /* A mistyped `Skill` key is taken for one of the longer ones as easily as the reverse. */
    if (use == DCL_USE_SKILL || dcl_field_is_inert(field))
        doubts->bases |= skills;
}

/* A key that resembles none, as opposed to a remark, could have been meant as any. */
static bool is_stray_key(const dcl_field *field)
{
    return field->fault == DCL_FAULT_UNKNOWN_KEY && field->key == DCL_NO_KEY &&
           dcl_is_letter(dcl_text_at(dcl_text_trim_start(dcl_field_value(field)), 0));
}

bool dcl_is_cut_short(const dcl_database *database, const dcl_file_record *record)
{
    const dcl_file_record *next = record + 1;
    return next < database->records.items + database->records.count && next->name.length == 0 &&
           (next->fate == DCL_FATE_LOST || (!record->has_end && next->field_count > 0));
}

dcl_doubts dcl_doubts_of(dcl_design *design, const dcl_database *database,
                         const dcl_file_record *record)
{
    bool may_lack_any_line = record->is_merged || dcl_is_cut_short(database, record);
    dcl_doubts doubts = {.cap = may_lack_any_line};
    DCL_EACH_FIELD (field, database, record) {
        if (field->fault != DCL_FAULT_NONE) {
            doubt_line(&doubts, database, field);
            may_lack_any_line |= is_stray_key(field);
        }
    }
    if (may_lack_any_line)
        return (dcl_doubts){true, true, true, true, true, true, true, true, doubts.cap, UINT32_MAX};

    for (uint32_t i = 0; i < record->reference_count; i++) {
        const dcl_reference *reference = &database->references.items[record->first_reference + i];
        const dcl_field *field = dcl_reference_field(database, reference);
        if (field->use != DCL_USE_ALLOWED_CLASS && field->use != DCL_USE_SPECIAL_ABILITY &&
            is_missing(design, database, reference))
            doubt_line(&doubts, database, field);
    }
    return doubts;
}
