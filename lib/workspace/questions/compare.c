/* What differs between two designs. */
#include "dclint/compare.h"

#include "workspace/project/matching.h"
#include "workspace/project/project.h"

typedef struct {
    dcl_workspace *workspace;
    dcl_arena *arena;
    dcl_project *project; /* the newer */
    dcl_notice_list notices;
} comparing;

typedef DCL_VECTOR(const dcl_finding *) finding_list;

static dcl_text decode(const comparing *c, dcl_text text)
{
    dcl_code_page *code_page = c->project->loaded.code_page;
    return text.bytes ? dcl_code_page_decode(c->workspace, code_page, c->arena, text) : text;
}

static const dcl_record_change *in_utf8(const comparing *c, const dcl_record_change *change)
{
    const dcl_key_change **keys = DCL_NEW(c->arena, const dcl_key_change *, change->key_count + 1);
    for (size_t i = 0; i < change->key_count; i++) {
        const dcl_key_change *key = change->keys[i];
        dcl_key_change *copy = DCL_NEW(c->arena, dcl_key_change, 1);
        *copy = (dcl_key_change){decode(c, key->key), decode(c, key->before), decode(c, key->after),
                                 decode(c, key->diff)};
        keys[i] = copy;
    }
    dcl_record_change *copy = DCL_NEW(c->arena, dcl_record_change, 1);
    *copy = *change;
    copy->name = decode(c, change->name);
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
            (outcome->notices[i]->type != DCL_NOTICE_LIMIT || !outcome->result))
            dcl_call_fail(c->workspace, DCL_UNREADABLE, "%s", outcome->notices[i]->message);
    bool has_text[DCL_KIND_COUNT] = {0};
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
                      const dcl_result *result, const char *which)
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
    if (dcl_result_omission(result, 0))
        note(c,
             dcl_call_format(c->workspace,
                             "the %s design has over %d findings, and the rest were not compared",
                             which, DCL_MAX_FINDINGS));
}

/* Without those of a database that the new design excludes, which would seem to have gone. */
static dcl_findings old_findings(comparing *c, const dcl_result *result)
{
    const dcl_outcome *after = &c->project->loaded.outcome;
    bool is_there[DCL_KIND_COUNT] = {0}, is_checked[DCL_KIND_COUNT] = {0};
    for (size_t i = 0; i < after->file_count; i++) {
        is_there[after->files[i]->kind] = true;
        is_checked[after->files[i]->kind] |= after->files[i]->is_checked;
    }
    DCL_EACH_KIND (kind)
        if (is_there[kind] && !is_checked[kind])
            note(c, dcl_call_format(c->workspace,
                                    "the new design's %s database is excluded, so only its records "
                                    "were compared",
                                    dcl_kind_describe(kind)->noun));
    dcl_findings all = dcl_findings_selected(c->workspace, result);
    finding_list kept = {0};
    for (size_t i = 0; i < all.count; i++)
        if (is_checked[all.items[i]->kind] || !is_there[all.items[i]->kind])
            DCL_PUSH(c->workspace->scratch, kept, all.items[i]);
    return (dcl_findings){kept.items, kept.count};
}

static finding_list findings_only_in(const comparing *c, dcl_findings these, dcl_findings others)
{
    const bool *is_shared = dcl_findings_shared(c->workspace->scratch, these, others);
    finding_list only = {0};
    for (size_t i = 0; i < these.count; i++)
        if (!is_shared[i])
            DCL_PUSH(c->arena, only, dcl_finding_in_utf8(c->project, c->arena, these.items[i]));
    return only;
}

static const dcl_comparison *compare(dcl_project *project, dcl_project *old)
{
    dcl_workspace *workspace = project->workspace;
    comparing c = {workspace, dcl_arena_renew(workspace, &workspace->answer), .project = project};
    const dcl_outcome *before = &old->loaded.outcome, *after = &project->loaded.outcome;
    require_readable(&c, before);
    require_readable(&c, after);
    dcl_result **result = dcl_call_answer(workspace);
    dcl_project_require(project, dcl_linter_compare(after->linter, before->linter, result));
    DCL_VECTOR(const dcl_record_change *) records = {0};
    const dcl_record_change *change = NULL;
    for (size_t i = 0; (change = dcl_result_record_change(*result, i)); i++)
        DCL_PUSH(c.arena, records, in_utf8(&c, change));

    const dcl_result *of_old = dcl_old_check(project, before);
    dcl_findings had = old_findings(&c, of_old);
    dcl_findings has = dcl_findings_selected(workspace, after->result);
    finding_list added = findings_only_in(&c, has, had), removed = findings_only_in(&c, had, has);
    note_gaps(&c, before, after, of_old, "old");
    note_gaps(&c, after, before, after->result, "new");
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
    const dcl_status of_old = dcl_project_load(old, &(const dcl_outcome *){NULL});
    if (of_old != DCL_OK && old->workspace == project->workspace)
        return of_old;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    if (of_old != DCL_OK)
        dcl_call_fail(project->workspace, of_old, "%s", dcl_workspace_error(old->workspace));
    *comparison = compare(project, old);
    return dcl_call_end(project->workspace);
}
