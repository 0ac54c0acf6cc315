#include "workspace/project/matching.h"

#include "workspace/project/project.h"

dcl_findings dcl_findings_selected(dcl_workspace *workspace, const dcl_result *result)
{
    DCL_VECTOR(const dcl_finding *) list = {0};
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++)
        if (dcl_config_selects(workspace, finding->rule->id))
            DCL_PUSH(workspace->scratch, list, finding);
    return (dcl_findings){list.items, list.count};
}

void dcl_old_check_release(dcl_workspace *workspace)
{
    dcl_result_free(workspace->old_result);
    dcl_linter_free(workspace->old_linter);
    workspace->old_result = NULL;
    workspace->old_linter = NULL;
}

const dcl_result *dcl_old_check(dcl_project *project, const dcl_outcome *old)
{
    dcl_workspace *workspace = project->workspace;
    dcl_old_check_release(workspace);
    dcl_linter *linter = workspace->old_linter =
        dcl_call_new_linter(workspace, dcl_code_page_is_utf8(project->loaded.code_page));
    dcl_config_apply(workspace, project->loaded.config, linter);
    bool has_text[DCL_KIND_COUNT] = {0}, is_reported[DCL_KIND_COUNT] = {0}, is_checked = true;
    for (size_t i = 0; i < old->file_count; i++) {
        has_text[old->files[i]->kind] |= old->files[i]->role != DCL_ROLE_SAVED;
        is_reported[old->files[i]->kind] |= old->files[i]->is_checked;
    }
    const dcl_document *document = NULL;
    for (size_t i = 0; is_checked && (document = dcl_linter_document(old->linter, i)); i++) {
        dcl_source source = *dcl_document_source(document);
        source.borrowed = true;
        /* An old copy often lies in a folder that is excluded as a whole. */
        if (!is_reported[source.kind])
            source.reference_only = source.role == DCL_ROLE_SAVED && has_text[source.kind];
        is_checked = dcl_call_succeeded(workspace, dcl_linter_set_document(linter, &source));
    }
    if (!is_checked ||
        !dcl_call_succeeded(workspace, dcl_linter_check(linter, &workspace->old_result)))
        dcl_call_fail(workspace, DCL_REFUSED, "the old design cannot be checked: %s",
                      dcl_project_decode(project, dcl_text_of(dcl_linter_error(linter)->message)));
    return workspace->old_result;
}

/* How many of the others are left that have this identity and, unless it is 0, fingerprint. */
static uint32_t *left(dcl_arena *arena, dcl_table *counts, uint64_t identity, uint64_t fingerprint)
{
    uint64_t key[] = {identity, fingerprint};
    return dcl_table_tally(arena, counts,
                           dcl_arena_copy(arena, (dcl_text){(char *)key, sizeof key}));
}

static bool take(uint32_t *count)
{
    bool has_one = *count > 0;
    *count -= has_one;
    return has_one;
}

bool *dcl_findings_shared(dcl_arena *arena, dcl_findings these, dcl_findings others)
{
    dcl_table counts = {0};
    for (size_t i = 0; i < others.count; i++) {
        ++*left(arena, &counts, others.items[i]->identity, others.items[i]->fingerprint);
        ++*left(arena, &counts, others.items[i]->identity, 0);
    }
    bool *is_shared = DCL_NEW(arena, bool, these.count + 1);
    for (size_t i = 0; i < these.count; i++) {
        const dcl_finding *finding = these.items[i];
        is_shared[i] = take(left(arena, &counts, finding->identity, finding->fingerprint)) &&
                       take(left(arena, &counts, finding->identity, 0));
    }
    for (size_t i = 0; i < these.count; i++)
        is_shared[i] = is_shared[i] || take(left(arena, &counts, these.items[i]->identity, 0));
    return is_shared;
}
