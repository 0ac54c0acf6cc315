#include "workspace/project/matching.h"

#include "workspace/settings/config.h"

dcl_findings dcl_findings_selected(dcl_workspace *workspace, const dcl_result *result)
{
    DCL_VECTOR(const dcl_finding *) list = {0};
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++)
        if (dcl_config_selects(workspace, finding->rule->id))
            DCL_PUSH(workspace->scratch, list, finding);
    return (dcl_findings){list.items, list.count};
}

/* How many of the others are left that have this identity and, unless it is 0, fingerprint. */
static uint32_t *left(dcl_arena *arena, dcl_table *counts, uint64_t identity, uint64_t fingerprint)
{
    uint64_t key[] = {identity, fingerprint};
    uint32_t *count =
        dcl_table_place(arena, counts, dcl_arena_copy(arena, (dcl_text){(char *)key, sizeof key}));
    *count = *count == DCL_NONE ? 0 : *count;
    return count;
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
