#include "rules/run.h"

#include <stdlib.h>

#include "rules/classes/classes.h"
#include "rules/design/design.h"
#include "rules/house_rules.h"
#include "rules/levels/levels.h"
#include "rules/lines/lines.h"
#include "rules/play/play.h"
#include "rules/scripts/scripts.h"
#include "rules/suppression.h"

/* How many names a run may scan for suggestions that no index finds: some tens of milliseconds. */
enum { SUGGESTION_BUDGET = 10 * 1000 * 1000 };

static void check_meaning(dcl_check *check, const dcl_file_record *record, uint32_t first_finding)
{
    dcl_kind kind = check->database->kind;
    if (kind == DCL_KIND_CLASS || kind == DCL_KIND_BASECLASS)
        dcl_check_name(check, record);
    if (kind == DCL_KIND_ABILITY)
        dcl_check_ability_name(check, record);
    if (kind == DCL_KIND_SPELL)
        dcl_check_spell(check, record);
    /* Stray lines with no name are no class, and get no finding for what they lack. */
    if (kind == DCL_KIND_CLASS && record->fate != DCL_FATE_NAMELESS) {
        dcl_class class = dcl_class_build(check->scratch, check->database, record);
        dcl_check_class(check, &class);
        dcl_check_bonuses(check, &class);
        dcl_check_class_in_play(check, &class);
        dcl_check_pasted_prose(check, &class, first_finding);
    }
}

static void check_records(dcl_check *check)
{
    const dcl_database *database = check->database;
    uint32_t fault = 0;
    DCL_EACH_RECORD (record, database) {
        uint32_t first_finding = check->findings.count;
        for (; fault < database->faults.count &&
               database->faults.items[fault].field < record->first_field + record->field_count;
             fault++) {
            dcl_check_fault(check, &database->faults.items[fault], record);
            dcl_arena_reset(check->scratch);
        }
        dcl_check_record(check, record);
        dcl_check_references(check, record);
        if (record->fate != DCL_FATE_LOST && !dcl_file_record_is_scaffolding(record))
            check_meaning(check, record, first_finding);
        dcl_arena_reset(check->scratch);
    }
}

static void check_database(dcl_check *check, const dcl_database *database)
{
    check->database = database;
    check->uses = NULL;
    check->planned_names = (dcl_table){0};
    memset(check->is_out_of_reach, 0, sizeof check->is_out_of_reach);
    memset(check->undecided, 0, sizeof check->undecided);

    if (database->is_legible)
        dcl_check_conflicts(check);
    dcl_check_header(check);
    if (database->is_legible) {
        dcl_check_bytes(check);
        check_records(check);
        dcl_check_in_play(check);
        dcl_check_scripts(check);
        dcl_check_house_rules(check);
        dcl_check_imported(check);
    }
    dcl_check_suppressions(check);
    check->is_in_conflict = NULL;
}

static void check_joined(dcl_check *check, dcl_kind kind)
{
    const dcl_document *text = check->design->files[kind].text;
    if (!text || text->source.reference_only || !dcl_design_joined(check->design, kind))
        return;
    /* Its comments are copies of the fragments', where any that is unused is reported. */
    check->database = dcl_design_joined(check->design, kind);
    dcl_check_joined(check);
}

void dcl_findings_move_to_files(dcl_arena *arena, const dcl_finding_list *findings)
{
    for (uint32_t i = 0; i < findings->count; i++) {
        dcl_finding *finding = findings->items[i];
        finding->location = dcl_location_in_file(finding->location);
        finding->related = dcl_location_in_file(finding->related);
        if (finding->fix) {
            dcl_fix *fix = DCL_NEW(arena, dcl_fix, 1);
            *fix = dcl_fix_in_files(arena, *finding->fix);
            finding->fix = fix;
        }
    }
}

static int finding_order(const void *left, const void *right)
{
    const dcl_finding *a = *(dcl_finding *const *)left, *b = *(dcl_finding *const *)right;
    int order = dcl_location_order(a->location, b->location);
    if (order == 0)
        order = (a->rule > b->rule) - (a->rule < b->rule);
    return order ? order : strcmp(a->message, b->message);
}

dcl_check dcl_check_design(dcl_design *design, const dcl_settings *settings, dcl_arena *arena)
{
    dcl_heap *heap = dcl_arena_heap(arena);
    dcl_check check = {.design = design,
                       .settings = settings,
                       .arena = arena,
                       .work = dcl_arena_new(heap),
                       .scratch = dcl_arena_new(heap),
                       .suggestion_budget = SUGGESTION_BUDGET};

    /* Reading them all in full first spares reading any for its names as well. */
    const dcl_database *databases[DCL_KIND_COUNT] = {0};
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++)
        if (dcl_design_reports_on(design, kind))
            databases[kind] = dcl_design_database(design, kind);
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        if (databases[kind])
            check_database(&check, databases[kind]);
        check_joined(&check, kind);
    }
    dcl_check_level_files(&check);
    dcl_findings_move_to_files(arena, &check.findings);

    if (check.findings.count > 1)
        qsort(check.findings.items, check.findings.count, sizeof(dcl_finding *), finding_order);
    dcl_arena_free(check.work);
    dcl_arena_free(check.scratch);
    return check;
}
