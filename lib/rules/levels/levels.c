/* Looks up each name that the game acts on. The rest may be anything. */
#include "rules/levels/levels.h"

#include "rules/design/design.h"
#include "rules/dropped.h"
#include "rules/scripts/scripts.h"

/* The editor offers lists here, so the name was right once: its record was renamed or deleted. */
static const char *advice_for(dcl_check *check, const dcl_level_entry *entry, dcl_hint hint)
{
    const char *noun = dcl_kind_noun(entry->reference.kind), *near = dcl_show(check, hint.name);
    const char *first = entry->field == DCL_FIELD_ITEM ? " before you next save in the editor" : "";
    if (hint.type == DCL_HINT_DROPPED || hint.type == DCL_HINT_TEMPLATE)
        return dcl_phrase(check, "one was meant to have this name, so mend that one%s",
                          *first ? first : " first");
    if (dcl_hint_is_one_name(hint))
        return dcl_phrase(check,
                          "if you mean `%s`, choose that there in the editor, or give it this name "
                          "back%s",
                          near, first);
    return dcl_phrase(check, "put that %s back in its database%s, or choose another there%s", noun,
                      first, *first ? "" : " in the editor");
}

static void report_missing(dcl_check *check, const dcl_level_entry *entry)
{
    const dcl_level_reference *reference = &entry->reference;
    bool may_be_made_up = reference->kind == DCL_KIND_SPECIAL_ABILITY;
    dcl_hint hint = dcl_design_hint(check->design, reference->kind, reference->name,
                                    may_be_made_up ? &(size_t){0} : &check->suggestion_budget);
    if ((may_be_made_up && !dcl_hint_is_one_slip(hint)) || dcl_hint_is_explained(hint))
        return;
    dcl_finding *finding =
        dcl_report(check, dcl_rule_for_missing(reference->kind), reference->location,
                   "there is no %s named `%s`, so %s\n%s", dcl_kind_noun(reference->kind),
                   dcl_show(check, reference->name), dcl_level_consequence(check, entry),
                   advice_for(check, entry, hint));
    if (dcl_level_crashes_without(entry))
        dcl_finding_raise_impact(finding, DCL_IMPACT_STOPS);
    if (hint.dropped.document)
        dcl_relate(finding, hint.dropped, "its record");
}

static void check_record(dcl_check *check, const dcl_level_entry *entry)
{
    const dcl_level_reference *reference = &entry->reference;
    dcl_presence presence = dcl_design_look_up(check->design, reference->kind, reference->name);
    if (presence == DCL_UNKNOWN)
        dcl_skip(check, dcl_rule_for_missing(reference->kind), reference->kind);
    else if (presence == DCL_MISSING)
        report_missing(check, entry);
    else
        dcl_check_survives_import(check, reference->kind, reference->name, reference->location);
}

typedef struct {
    dcl_name_set ids;
    dcl_near_index *near; /* NULL until one is missing */
} npc_list;

static void check_npc(dcl_check *check, npc_list *npcs, const dcl_level_entry *entry)
{
    dcl_text name = entry->reference.name;
    if (dcl_table_has(&npcs->ids.table, name))
        return;
    const dcl_text_list *ids = &npcs->ids.list;
    if (!npcs->near)
        npcs->near = dcl_near_index_new(check->work, ids->items, ids->count);
    uint32_t near = dcl_near_index_find(npcs->near, name, &check->suggestion_budget).index;
    dcl_report(check, DCL_RULE_UNKNOWN_NPC, entry->reference.location,
               "the design has no NPC with the id `%s`, so %s\n%s", dcl_show(check, name),
               dcl_level_consequence(check, entry),
               near == DCL_NONE || !ids->items
                   ? "in the editor, add that NPC to the design, or choose another there"
                   : dcl_phrase(check, "if you mean `%s`, choose that there in the editor",
                                dcl_show(check, ids->items[near])));
}

void dcl_check_level_files(dcl_check *check)
{
    dcl_levels levels = dcl_design_levels(check->design, check->work);
    check->database = NULL;
    npc_list npcs = {0};
    for (size_t i = 0; levels.game && i < levels.game->reference_count; i++)
        if (levels.game->references[i]->use == DCL_LEVEL_DEFINES)
            dcl_name_set_add(check->work, &npcs.ids, levels.game->references[i]->name);

    const dcl_level_entry *entry = NULL;
    for (dcl_level_cursor cursor = {0}; (entry = dcl_levels_next(&levels, &cursor));) {
        const dcl_level_reference *reference = &entry->reference;
        if (reference->use != DCL_LEVEL_LIVE || !dcl_location_is_reported(reference->location))
            continue;
        if (reference->sort == DCL_LEVEL_RECORD)
            check_record(check, entry);
        else if (reference->sort == DCL_LEVEL_NPC && levels.game)
            check_npc(check, &npcs, entry);
        dcl_arena_reset(check->scratch);
    }
    if (levels.files.count > 0)
        dcl_check_scripts(check);
}
