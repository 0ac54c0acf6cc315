/* What the summaries of all scripts, the records and the levels say when they are taken together.
 */
#include "rules/scripts/scripts.h"

#include "design/levels.h"
#include "model/parts.h"

bool dcl_is_used_as(const dcl_check *check, dcl_text text, uint32_t uses)
{
    for (size_t kind = 0; kind < DCL_KIND_COUNT; kind++) {
        const dcl_script_summary *summary = check->scripts->summaries[kind];
        const dcl_script_text_use *use = summary ? dcl_summary_find(summary, text) : NULL;
        if (use && (use->uses & uses))
            return true;
    }
    return false;
}

void dcl_survey_families(dcl_check *check)
{
    for (size_t kind = 0; kind < DCL_KIND_COUNT; kind++) {
        const dcl_script_summary *summary = check->scripts->summaries[kind];
        for (uint32_t i = 0; summary && i < summary->scripts.count; i++) {
            const dcl_script_outline *script = &summary->scripts.items[i];
            if (!script->works || !script->hook)
                continue;
            dcl_family *family = &check->scripts->families[dcl_hook_family(script->hook)];
            family->reads |= script->runs_others ? UINT16_MAX : script->reads;
            family->sets |= script->runs_others ? UINT16_MAX : script->sets;
            family->sets_from_result |= script->reads & 1 ? script->sets : 0;
        }
    }
}

/* ---- What is put where ---- */

static dcl_placement *place(dcl_check *check, dcl_text ability)
{
    dcl_placements *all = check->scripts->placements;
    uint32_t *index = dcl_table_place(check->work, &all->numbers, ability);
    if (*index == DCL_NONE) {
        *index = all->abilities.count;
        DCL_PUSH(check->work, all->abilities, (dcl_placement){.name = ability});
    }
    return &all->abilities.items[*index];
}

/* The bytes of `value` are NULL if it is computed. */
static void put(dcl_check *check, dcl_text ability, dcl_subject subject, dcl_text value)
{
    dcl_placement *placement = place(check, ability);
    placement->on |= subject == DCL_SUBJECT_NONE ? 0 : DCL_ONLY(subject);
    placement->has_computed_value |= !value.bytes;
    /* Most abilities have one value for many records in a row. */
    dcl_given_value *last = placement->values;
    if (value.length == 0 || (last && dcl_text_equal(last->text, value)))
        return;
    placement->values = dcl_arena_raw(check->work, 1, sizeof *last);
    *placement->values = (dcl_given_value){value, last};
}

static void add_opening(dcl_check *check, dcl_text opening, dcl_subject subject)
{
    *dcl_table_tally(check->work, &check->scripts->placements->openings, opening) |=
        DCL_ONLY(subject);
}

static void add_scripts(dcl_check *check, const dcl_script_summary *summary)
{
    for (uint32_t i = 0; i < summary->puts.count; i++) {
        const dcl_put *one = &summary->puts.items[i];
        dcl_text name = dcl_summary_text(summary, one->name);
        dcl_text script = summary->scripts.items[one->script].name;
        if (one->type == DCL_PUT_OWN && dcl_is_used_as(check, script, DCL_TEXT_CALLED_AS_CALLER))
            add_opening(check, DCL_TEXT(""), one->subject);
        else if (one->type == DCL_PUT_OPENING)
            add_opening(check, name, one->subject);
        else if (one->type == DCL_PUT_PERHAPS)
            place(check, name)->perhaps_on |= DCL_ONLY(one->subject);
        else
            put(check, name, one->subject,
                one->value == DCL_NONE ? (dcl_text){0} : dcl_summary_text(summary, one->value));
    }
}

static void add_records(dcl_check *check, const dcl_database *database)
{
    DCL_EACH_RECORD (record, database) {
        bool is_in_game = dcl_is_in_game(record);
        for (uint32_t i = 0; i < record->reference_count; i++) {
            const dcl_reference *reference =
                &database->references.items[record->first_reference + i];
            if (reference->kind != DCL_KIND_SPECIAL_ABILITY)
                continue;
            dcl_text name = dcl_reference_text(database, reference);
            dcl_text value =
                dcl_field_parts(database, dcl_reference_field(database, reference)).terms[1];
            if (is_in_game)
                put(check, name, (dcl_subject)database->kind, value);
            else
                place(check, name);
        }
    }
}

static void add_levels(dcl_check *check)
{
    dcl_levels levels = dcl_design_levels(check->design, check->work);
    dcl_level_cursor cursor = {0};
    for (const dcl_level_entry *entry = NULL; (entry = dcl_levels_next(&levels, &cursor));) {
        if (entry->field == DCL_FIELD_SPECIAL_ABILITY)
            put(check, entry->reference.name, DCL_SUBJECT_CHARACTER,
                entry->parameter.document ? dcl_location_text(entry->parameter) : DCL_TEXT(""));
        else if (entry->field == DCL_FIELD_ATTRIBUTE)
            place(check, entry->reference.name)->perhaps_on |= DCL_ONLY(DCL_SUBJECT_EVENT);
    }
}

static dcl_placements *collect_placements(dcl_check *check)
{
    dcl_placements *all = check->scripts->placements = DCL_NEW(check->work, dcl_placements, 1);
    put(check, DCL_TEXT(DCL_ON_EVERY_COMBATANT), DCL_SUBJECT_COMBATANT, DCL_TEXT(""));
    add_levels(check);
    for (dcl_kind kind = DCL_KIND_NONE; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        const dcl_database *database = kind ? dcl_design_trusted(check->design, kind) : NULL;
        if (check->scripts->summaries[kind])
            add_scripts(check, check->scripts->summaries[kind]);
        if (database)
            add_records(check, database);
        else if (kind && dcl_design_has(check->design, kind))
            all->unread = kind;
    }
    return all;
}

const dcl_placements *dcl_placements_for(dcl_check *check, dcl_rule_id rule)
{
    if (!dcl_is_on(check, rule))
        return NULL;
    const dcl_placements *all = check->scripts->placements;
    all = all ? all : collect_placements(check);
    if (all->unread)
        dcl_skip(check, rule, all->unread);
    return all->unread ? NULL : all;
}

const dcl_placement *dcl_placement_of(const dcl_placements *all, dcl_text ability)
{
    uint32_t index = dcl_table_get(&all->numbers, ability);
    return index == DCL_NONE ? NULL : &all->abilities.items[index];
}

dcl_subjects dcl_openings_cover(const dcl_placements *all, dcl_text ability, size_t shortest)
{
    dcl_subjects subjects = 0;
    for (size_t end = shortest; end <= ability.length && end <= DCL_LONGEST_OPENING; end++) {
        uint32_t found = dcl_table_get(&all->openings, dcl_text_slice(ability, 0, end));
        subjects |= found == DCL_NONE ? 0 : found;
    }
    return subjects;
}
