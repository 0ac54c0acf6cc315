/* What differs between two designs. */
#include "dclint/compare.h"

#include <stdlib.h>

#include "workspace/project/matching.h"
#include "workspace/project/project.h"

typedef struct {
    dcl_workspace *workspace;
    dcl_arena *arena;
    const dcl_project *before, *after;
    dcl_notice_list notices;
} comparing;

typedef DCL_VECTOR(const dcl_finding *) finding_list;

static dcl_text decode(const comparing *c, const dcl_project *side, dcl_text text)
{
    return text.bytes ? dcl_code_page_decode(c->workspace, side->loaded.code_page, c->arena, text)
                      : text;
}

static const dcl_record_change *in_utf8(const comparing *c, const dcl_record_change *change)
{
    const dcl_key_change **keys = DCL_NEW(c->arena, const dcl_key_change *, change->key_count + 1);
    for (size_t i = 0; i < change->key_count; i++) {
        const dcl_key_change *key = change->keys[i];
        const dcl_project *side = key->after.bytes ? c->after : c->before;
        dcl_key_change *copy = DCL_NEW(c->arena, dcl_key_change, 1);
        *copy = (dcl_key_change){decode(c, side, key->key), decode(c, c->before, key->before),
                                 decode(c, c->after, key->after), decode(c, side, key->diff)};
        keys[i] = copy;
    }
    dcl_record_change *copy = DCL_NEW(c->arena, dcl_record_change, 1);
    *copy = *change;
    copy->name = decode(c, change->type == DCL_RECORD_REMOVED ? c->before : c->after, change->name);
    copy->keys = keys;
    return copy;
}

static bool has_kind(const dcl_outcome *outcome, dcl_kind kind)
{
    for (size_t i = 0; i < outcome->file_count; i++)
        if (outcome->files[i]->kind == kind)
            return true;
    return false;
}

/* Without a whole database, its records and findings would seem to have gone. */
static void require_readable(const comparing *c, const dcl_outcome *outcome)
{
    for (size_t i = 0; i < outcome->notice_count; i++)
        if (outcome->notices[i]->is_failure && outcome->notices[i]->type != DCL_NOTICE_BASELINE &&
            outcome->notices[i]->type != DCL_NOTICE_LIMIT)
            dcl_call_fail(c->workspace, DCL_UNREADABLE, "%s", outcome->notices[i]->message);
    bool has_text[DCL_KINDS] = {0};
    for (size_t i = 0; i < outcome->file_count; i++)
        has_text[outcome->files[i]->kind] |= outcome->files[i]->role != DCL_ROLE_SAVED;
    for (size_t i = 0; i < outcome->file_count; i++) {
        const dcl_file *file = outcome->files[i];
        if (file->failure && !dcl_file_is_level(file) && !has_text[file->kind])
            dcl_call_fail(c->workspace, DCL_UNREADABLE, "cannot read %s: %s", file->path,
                          file->failure);
    }
}

static void note(comparing *c, const char *message)
{
    dcl_notice_add(c->arena, &c->notices, DCL_NOTICE_SKIPPED, NULL, message);
}

static void note_gaps(comparing *c, const dcl_outcome *outcome, const dcl_outcome *other,
                      const char *which)
{
    DCL_EACH_KIND (kind)
        if (!has_kind(outcome, kind) && has_kind(other, kind))
            note(c, dcl_call_format(c->workspace, "the %s design has no %s database", which,
                                    dcl_kind_describe(kind)->noun));
    for (size_t i = 0; i < outcome->notice_count; i++) {
        const dcl_notice *notice = outcome->notices[i];
        if (notice->type != DCL_NOTICE_BASELINE)
            dcl_notice_add(c->arena, &c->notices, notice->type, NULL, notice->message);
    }
    if (outcome->omission_count > 0)
        note(c,
             dcl_call_format(c->workspace,
                             "the %s design has over %d findings, and the rest were not compared",
                             which, DCL_MAX_FINDINGS));
}

static dcl_findings all_findings(const comparing *c, const dcl_outcome *outcome)
{
    finding_list all = {0};
    for (size_t i = 0; i < outcome->finding_count; i++)
        DCL_PUSH(c->workspace->scratch, all, outcome->findings[i]);
    for (size_t i = 0; i < outcome->accepted_count; i++)
        DCL_PUSH(c->workspace->scratch, all, outcome->accepted[i]);
    return (dcl_findings){all.items, all.count};
}

static int finding_order(const void *left, const void *right)
{
    const dcl_finding *a = *(const dcl_finding *const *)left,
                      *b = *(const dcl_finding *const *)right;
    int order = strcmp(dcl_document_source(a->location.document)->name,
                       dcl_document_source(b->location.document)->name);
    if (order == 0 && a->location.span.start != b->location.span.start)
        order = a->location.span.start < b->location.span.start ? -1 : 1;
    return order ? order : strcmp(a->message, b->message);
}

static finding_list findings_only_in(const comparing *c, dcl_findings these, dcl_findings others)
{
    const bool *is_shared = dcl_findings_shared(c->workspace->scratch, these, others);
    finding_list only = {0};
    for (size_t i = 0; i < these.count; i++)
        if (!is_shared[i])
            DCL_PUSH(c->arena, only, these.items[i]);
    if (only.count > 1)
        qsort(only.items, only.count, sizeof(dcl_finding *), finding_order);
    return only;
}

static const dcl_comparison *compare(dcl_project *project, const dcl_project *old)
{
    dcl_workspace *workspace = project->workspace;
    comparing c = {workspace, dcl_arena_renew(workspace, &workspace->answer), old,
                   .after = project};
    const dcl_outcome *before = &old->loaded.outcome, *after = &project->loaded.outcome;
    require_readable(&c, before);
    require_readable(&c, after);
    dcl_result **result = dcl_call_answer(workspace);
    dcl_project_require(project, dcl_linter_compare(after->linter, before->linter, result));
    DCL_VECTOR(const dcl_record_change *) records = {0};
    const dcl_record_change *change = NULL;
    for (size_t i = 0; (change = dcl_result_record_change(*result, i)); i++)
        DCL_PUSH(c.arena, records, in_utf8(&c, change));

    dcl_findings had = all_findings(&c, before), has = all_findings(&c, after);
    finding_list added = findings_only_in(&c, has, had), removed = findings_only_in(&c, had, has);
    note_gaps(&c, before, after, "old");
    note_gaps(&c, after, before, "new");
    if (has_kind(before, DCL_KIND_NONE) || has_kind(after, DCL_KIND_NONE))
        note(&c, "of levels and game.dat, only the findings are compared");
    dcl_comparison *comparison = DCL_NEW(c.arena, dcl_comparison, 1);
    *comparison = (dcl_comparison){records.items, records.count, added.items,     removed.items,
                                   added.count,   removed.count, c.notices.items, c.notices.count};
    return comparison;
}

dcl_status dcl_project_compare(dcl_project *project, dcl_project *old,
                               const dcl_comparison **comparison)
{
    *comparison = NULL;
    const dcl_status status = dcl_project_check(project, &(const dcl_outcome *){NULL});
    if (status != DCL_OK)
        return status;
    const dcl_status of_old = dcl_project_check(old, &(const dcl_outcome *){NULL});
    if (of_old != DCL_OK && old->workspace == project->workspace)
        return of_old;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    if (of_old != DCL_OK)
        dcl_call_fail(project->workspace, of_old, "%s", dcl_workspace_error(old->workspace));
    *comparison = compare(project, old);
    return dcl_call_end(project->workspace);
}
