#include "rules/run.h"

#include <stdlib.h>

#include "findings/fingerprint.h"
#include "rules/classes/classes.h"
#include "rules/design/design.h"
#include "rules/house_rules.h"
#include "rules/levels/levels.h"
#include "rules/lines/lines.h"
#include "rules/play/play.h"
#include "rules/scripts/scripts.h"
#include "rules/suppression.h"
#include "rules/world/world.h"

static void check_meaning(dcl_check *check, const dcl_file_record *record, uint32_t first_finding)
{
    dcl_kind kind = check->database->kind;
    if (kind == DCL_KIND_CLASS || kind == DCL_KIND_BASECLASS)
        dcl_check_name(check, record);
    if (kind == DCL_KIND_ABILITY)
        dcl_check_ability_name(check, record);
    /* Stray lines with no name are no class, and get no finding for what they lack. */
    if (kind == DCL_KIND_CLASS && record->fate != DCL_FATE_NAMELESS) {
        dcl_class class = dcl_class_build(check->scratch, check->database, record);
        dcl_check_class(check, &class);
        dcl_check_bonuses(check, &class);
        dcl_check_class_in_play(check, &class);
        dcl_check_pasted_prose(check, &class, first_finding);
    }
}

static bool has_meaning(const dcl_file_record *record)
{
    return record->fate != DCL_FATE_LOST && !dcl_file_record_is_scaffolding(record);
}

/* These rules look at no other database, so a record that they once let pass will always pass. */
static void check_by_itself(dcl_check *check, const dcl_file_record *record)
{
    size_t attempts = check->attempts;
    dcl_check_record(check, record);
    if (check->database->kind == DCL_KIND_SPELL && has_meaning(record))
        dcl_check_spell(check, record);
    ((dcl_file_record *)record)->is_quiet = check->attempts == attempts;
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
        if (!record->is_quiet)
            check_by_itself(check, record);
        if (record->fate != DCL_FATE_LOST)
            dcl_check_quotes(check, record);
        dcl_check_references(check, record);
        if (has_meaning(record))
            check_meaning(check, record, first_finding);
        dcl_arena_reset(check->scratch);
    }
}

/* Every database's come before all else, as the scripts of all are checked in one go. */
static void check_conflicts(dcl_check *check, const dcl_database *database)
{
    check->database = database;
    if (database && database->is_legible)
        dcl_check_conflicts(check);
}

/* The rules on what a database itself says. */
static void check_content(dcl_check *check, const dcl_database *database)
{
    check->database = database;
    check->uses = NULL;
    check->planned_names = (dcl_table){0};
    memset(check->is_out_of_reach, 0, sizeof check->is_out_of_reach);
    memset(check->undecided, 0, sizeof check->undecided);

    dcl_check_header(check);
    if (database->is_legible) {
        dcl_check_bytes(check);
        check_records(check);
        dcl_check_in_play(check);
        dcl_check_world(check);
        dcl_check_scripts(check);
        dcl_check_parameters(check);
        dcl_check_house_rules(check);
    }
}

static void check_database(dcl_check *check, const dcl_database *database)
{
    check_content(check, database);
    if (database->is_legible)
        dcl_check_imported(check);
    dcl_check_suppressions(check);
}

static bool reports_on_joined(const dcl_design *design, dcl_kind kind)
{
    const dcl_kind_files *files = &design->files[kind];
    return files->fragment_count > 0 && files->text && !files->text->source.reference_only &&
           !files->awaits_join;
}

static void check_joined(dcl_check *check, dcl_kind kind)
{
    dcl_design *design = check->design;
    if (!reports_on_joined(design, kind) ||
        (!dcl_design_joined_differs(design, kind) &&
         dcl_design_text(design, kind)->header == DCL_HEADER_EXACT))
        return;
    check->database = dcl_design_joined(design, kind);
    dcl_check_joined(check);
}

static dcl_check new_check(dcl_design *design, const dcl_settings *settings, dcl_arena *arena,
                           dcl_arena *work, dcl_arena *scratch)
{
    return (dcl_check){.design = design,
                       .settings = settings,
                       .arena = arena,
                       .work = work,
                       .scratch = scratch,
                       .suggestion_budget = DCL_HINT_BUDGET};
}

/* How many findings of this rule, record and line have been seen. */
static uint32_t *tally_of(dcl_arena *arena, dcl_table *tallies, const dcl_finding *finding)
{
    dcl_text line = dcl_location_text(dcl_location_whole_line(finding->location));
    uint64_t *key = DCL_NEW(arena, uint64_t, 1);
    *key = dcl_fingerprint_line(finding, dcl_text_trim_space(line)) +
           finding->location.document->source.kind;
    return dcl_table_tally(arena, tallies, (dcl_text){(const char *)key, sizeof *key});
}

/* Its fix would not reach the fragments, and the design that it was found in does not last. */
static void adopt_from_joined(dcl_check *check, dcl_finding *finding)
{
    size_t advice = (size_t)(finding->advice - finding->message);
    finding->message =
        dcl_arena_format(check->arena, "%s (only the joined file has this)", finding->message);
    finding->advice = finding->message + advice;
    finding->record_name = dcl_arena_copy(check->arena, finding->record_name);
    finding->fix = NULL;
    finding->renamed_kind = DCL_KIND_NONE;
    finding->old_name = finding->new_name = DCL_TEXT("");
    if (finding->related.document != finding->location.document)
        dcl_relate(finding, (dcl_location){0}, NULL);
    DCL_PUSH(check->arena, check->findings, finding);
}

/* The editor imports the joined files, so where they differ they are checked as they stand. */
static void check_as_joined(dcl_check *check)
{
    bool differs[DCL_KIND_COUNT] = {0}, is_needed = false;
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        differs[kind] = reports_on_joined(check->design, kind) &&
                        dcl_design_joined_differs(check->design, kind);
        is_needed |= differs[kind];
    }
    /* Past the limit, there is no telling which findings the fragments have too. */
    if (!is_needed || check->omissions.count > 0)
        return;
    dcl_design *design = DCL_NEW(check->work, dcl_design, 1);
    dcl_design_copy(design, check->design, check->work);
    for (uint32_t i = design->documents.count; i-- > 0;) {
        const dcl_source *source = &design->documents.items[i]->source;
        if (source->role == DCL_ROLE_FRAGMENT && differs[source->kind])
            dcl_design_remove(design, source->name);
    }
    dcl_check joined =
        new_check(design, check->settings, check->arena, check->work, check->scratch);
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++)
        if (differs[kind])
            check_conflicts(&joined, dcl_design_text(design, kind));
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++)
        if (differs[kind])
            check_content(&joined, dcl_design_text(design, kind));

    dcl_table tallies = {0};
    for (uint32_t i = 0; i < check->findings.count && joined.findings.count > 0; i++)
        ++*tally_of(check->work, &tallies, check->findings.items[i]);
    for (uint32_t i = 0; i < joined.findings.count; i++) {
        dcl_finding *finding = joined.findings.items[i];
        const dcl_document *file = finding->location.document;
        uint32_t *tally = tally_of(check->work, &tallies, finding);
        if (*tally > 0)
            --*tally;
        else if (file == design->files[file->source.kind].text && differs[file->source.kind])
            adopt_from_joined(check, finding);
    }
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
    dcl_check check = new_check(design, settings, arena, dcl_arena_new(heap), dcl_arena_new(heap));

    /* Reading them all in full first spares reading any for its names as well. */
    const dcl_database *databases[DCL_KIND_COUNT] = {0};
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        if (dcl_design_reports_on(design, kind))
            databases[kind] = dcl_design_database(design, kind);
        check_conflicts(&check, databases[kind]);
    }
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        if (databases[kind])
            check_database(&check, databases[kind]);
        check_joined(&check, kind);
    }
    dcl_check_level_files(&check);
    check_as_joined(&check);
    dcl_findings_move_to_files(arena, &check.findings);

    if (check.findings.count > 1)
        qsort(check.findings.items, check.findings.count, sizeof(dcl_finding *), finding_order);
    dcl_arena_free(check.work);
    dcl_arena_free(check.scratch);
    return check;
}
