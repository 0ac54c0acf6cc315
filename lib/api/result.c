#include "api/linter.h"

dcl_result *dcl_result_new(dcl_linter *linter)
{
    dcl_arena *arena = dcl_arena_new(&linter->heap);
    dcl_result *result = DCL_NEW(arena, dcl_result, 1);
    result->arena = arena;
    return result;
}

dcl_status dcl_result_hand_over(dcl_result *result, dcl_result **out)
{
    dcl_arena_keep(result->arena);
    *out = result;
    return dcl_heap_leave(dcl_arena_heap(result->arena));
}

void dcl_result_free(dcl_result *result)
{
    if (result)
        dcl_arena_free(result->arena);
}

const dcl_finding *dcl_result_finding(const dcl_result *result, size_t index)
{
    return index < result->findings.count ? result->findings.items[index] : NULL;
}

const dcl_omission *dcl_result_omission(const dcl_result *result, size_t index)
{
    return DCL_ITEM(result->omissions, index);
}

bool dcl_result_skipped(const dcl_result *result, dcl_kind kind)
{
    return dcl_kind_describe(kind) && result->skipped[kind];
}

dcl_import dcl_result_import(const dcl_result *result)
{
    return result->import;
}

const uint32_t *dcl_result_error_lines(const dcl_result *result, size_t *count)
{
    *count = result->error_lines.count;
    return result->error_lines.items;
}

const dcl_record *dcl_result_record(const dcl_result *result, size_t index)
{
    return index < result->records.count ? result->records.items[index] : NULL;
}

const dcl_text *dcl_result_name(const dcl_result *result, size_t index)
{
    return DCL_ITEM(result->names, index);
}

const dcl_mention *dcl_result_mention(const dcl_result *result, size_t index)
{
    return DCL_ITEM(result->mentions, index);
}

const dcl_fix *dcl_result_fix(const dcl_result *result)
{
    return result->fix;
}

const dcl_token *dcl_result_token(const dcl_result *result, size_t index)
{
    return DCL_ITEM(result->tokens, index);
}

const dcl_cursor *dcl_result_cursor(const dcl_result *result)
{
    return result->cursor;
}
