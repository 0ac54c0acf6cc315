#include "play/unreliable.h"

#include "play/skill_names.h"
#include "syntax/line.h"

dcl_key_use dcl_field_meant_use(const dcl_database *database, const dcl_field *field)
{
    const dcl_key *key = dcl_field_meant_key(database, field);
    return key ? key->use : DCL_USE_NONE;
}

static dcl_text without_remark(dcl_text value)
{
    return dcl_text_trim(dcl_text_slice(value, 0, dcl_line_find_remark(value)));
}

dcl_text dcl_field_intended_value(const dcl_database *database, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field);
    if (dcl_field_is_inert(field))
        value = field->key == DCL_NO_KEY ? dcl_line_split(value).value
                                         : dcl_field_meant_value(database, field);
    return without_remark(value);
}

void dcl_add_unreliable_values(dcl_arena *arena, dcl_table *values, const dcl_database *database,
                               const dcl_file_record *record)
{
    /* A lost record has no fields, so this goes by the lines themselves. */
    for (uint32_t line = record->first_line; line <= record->last_line; line++) {
        dcl_pair pair = dcl_line_split(dcl_location_text(dcl_database_line(database, line)));
        if (pair.has_equals)
            dcl_table_add(arena, values, without_remark(pair.value), 0);
    }
    DCL_EACH_FIELD (field, database, record)
        dcl_table_add(arena, values, dcl_field_intended_value(database, field), 0);
}

static bool is_missing(dcl_design *design, const dcl_database *database,
                       const dcl_reference *reference)
{
    return !dcl_reference_is_in_dice(reference) &&
           dcl_design_look_up(design, reference->kind, dcl_reference_text(database, reference)) ==
               DCL_MISSING;
}

bool dcl_field_is_unreliable(dcl_design *design, const dcl_database *database,
                             const dcl_field *field)
{
    if (field->fault != DCL_FAULT_NONE)
        return true;
    DCL_EACH_REFERENCE (reference, database, field)
        if (is_missing(design, database, reference))
            return true;
    return false;
}

static void mark_unreliable(dcl_unreliable_parts *unreliable, const dcl_database *database,
                            const dcl_field *field)
{
    dcl_key_use use = dcl_field_meant_use(database, field);
    unreliable->abilities |= use == DCL_USE_REQUIREMENT;
    unreliable->alignments |= use == DCL_USE_ALIGNMENT;
    unreliable->races |= use == DCL_USE_ALLOWED_RACE;
    /* A line with a misread number still stands for its level. */
    bool is_broken = dcl_field_is_broken(field);
    unreliable->experience |= use == DCL_USE_EXPERIENCE && is_broken;
    unreliable->thac0 |= use == DCL_USE_THAC0;
    unreliable->hit_dice |= use == DCL_USE_HIT_DICE && is_broken;
    unreliable->spell_rows |= use == DCL_USE_SPELL_ROW && is_broken;
    unreliable->prime_lines |= use == DCL_USE_MOST_SPELL_LEVEL || use == DCL_USE_MOST_SPELLS;
    if (use != DCL_USE_SKILL && use != DCL_USE_SKILL_BY_SCORE && use != DCL_USE_SKILL_BY_LEVEL &&
        use != DCL_USE_SKILL_BY_RACE)
        return;
    uint32_t skills = dcl_skills_resembling(
        dcl_value_topic(dcl_field_key(database, field), dcl_field_intended_value(database, field)));
    unreliable->cap |= (skills & dcl_skill_bit(DCL_SKILL_CAP)) != 0;
    /* A mistyped `Skill` key is taken for one of the longer ones as easily as the reverse. */
    if (use == DCL_USE_SKILL || dcl_field_is_inert(field))
        unreliable->bases |= skills;
}

bool dcl_is_stray_key(const dcl_field *field)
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

dcl_unreliable_parts dcl_unreliable_parts_of(dcl_design *design, const dcl_database *database,
                                             const dcl_file_record *record)
{
    bool may_lack_any_line = record->is_merged || dcl_is_cut_short(database, record);
    dcl_unreliable_parts unreliable = {.cap = may_lack_any_line};
    DCL_EACH_FIELD (field, database, record) {
        if (field->fault != DCL_FAULT_NONE) {
            mark_unreliable(&unreliable, database, field);
            may_lack_any_line |= dcl_is_stray_key(field);
        }
    }
    if (may_lack_any_line)
        return (dcl_unreliable_parts){true, true, true, true,           true,
                                      true, true, true, unreliable.cap, UINT32_MAX};

    for (uint32_t i = 0; i < record->reference_count; i++) {
        const dcl_reference *reference = &database->references.items[record->first_reference + i];
        const dcl_field *field = dcl_reference_field(database, reference);
        if (field->use != DCL_USE_ALLOWED_CLASS && field->use != DCL_USE_SPECIAL_ABILITY &&
            is_missing(design, database, reference))
            mark_unreliable(&unreliable, database, field);
    }
    return unreliable;
}
