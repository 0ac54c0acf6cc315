/* Comparing the records of two linters. */
#include "api/linter.h"

/* Reading may fail, and a failure goes back to a call on the linter that reads. */
static dcl_status read_databases(dcl_linter *linter, dcl_stored_source *sources)
{
    DCL_ENTER(&linter->heap);
    DCL_EACH_KIND (kind)
        sources[kind] = dcl_design_stored_source(&linter->design, kind);
    return dcl_heap_leave(&linter->heap);
}

static dcl_result *compare(dcl_linter *linter, const dcl_stored_source *before)
{
    dcl_result *result = dcl_result_new(linter);
    DCL_EACH_KIND (kind)
        dcl_record_changes_add(result->arena, kind, before[kind],
                               dcl_design_stored_source(&linter->design, kind), &result->changes);
    return result;
}

dcl_status dcl_linter_compare(dcl_linter *linter, dcl_linter *old, dcl_result **result)
{
    *result = NULL;
    dcl_stored_source before[DCL_KIND_COUNT] = {0};
    const dcl_status status = read_databases(old, before);
    if (status != DCL_OK && old == linter)
        return status;
    DCL_ENTER(&linter->heap);
    if (status != DCL_OK) {
        linter->heap.error.location = dcl_linter_error(old)->location;
        dcl_fail(&linter->heap, status, "%s", dcl_linter_error(old)->message);
    }
    return dcl_result_hand_over(compare(linter, before), result);
}

const dcl_record_change *dcl_result_record_change(const dcl_result *result, size_t index)
{
    return DCL_ITEM(result->changes, index);
}
