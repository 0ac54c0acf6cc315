#include "workspace/state.h"

void *dcl_map_get(const dcl_map *map, const char *name)
{
    uint32_t index = dcl_table_get(&map->table, dcl_text_of(name));
    return index == DCL_NONE ? NULL : map->values.items[index];
}

void dcl_map_add(dcl_arena *arena, dcl_map *map, const char *name, void *value)
{
    DCL_RESERVE(arena, map->values, 1);
    *dcl_table_place(arena, &map->table, dcl_text_of(name)) = map->values.count;
    DCL_PUSH(arena, map->values, value);
}

dcl_status dcl_call_end(dcl_workspace *workspace)
{
    for (uint32_t i = 0; i < workspace->answers.count; i++)
        dcl_result_free(workspace->answers.items[i]);
    memset(&workspace->answers, 0, sizeof workspace->answers);
    dcl_linter_free(workspace->trial);
    workspace->trial = NULL;
    json_decref(workspace->json);
    workspace->json = NULL;
    if (workspace->heap.status == DCL_NO_MEMORY)
        workspace->error = "out of memory";
    return dcl_heap_leave(&workspace->heap);
}

void dcl_call_fail(dcl_workspace *workspace, dcl_status status, const char *format, ...)
{
    /* The heap's own message has no room for two long paths. */
    dcl_arena *arena = dcl_arena_renew(workspace, &workspace->error_arena);
    va_list arguments;
    va_start(arguments, format);
    workspace->error = dcl_arena_vformat(arena, format, arguments);
    va_end(arguments);
    dcl_fail(&workspace->heap, status, "%s", workspace->error);
}

char *dcl_call_format(dcl_workspace *workspace, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = dcl_arena_vformat(workspace->scratch, format, arguments);
    va_end(arguments);
    return text;
}

dcl_result **dcl_call_answer(dcl_workspace *workspace)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    DCL_PUSH(workspace->scratch, workspace->answers, NULL);
    return &workspace->answers.items[workspace->answers.count - 1];
}

dcl_linter *dcl_call_new_linter(dcl_workspace *workspace, bool utf8)
{
    dcl_linter *linter = dcl_linter_new(&(dcl_options){
        .size = sizeof(dcl_options), .allocator = &workspace->heap.allocator, .utf8 = utf8});
    if (!linter)
        dcl_fail_memory(&workspace->heap);
    return linter;
}

dcl_linter *dcl_call_linter(dcl_workspace *workspace, bool utf8)
{
    dcl_linter *linter = dcl_call_new_linter(workspace, utf8);
    dcl_linter_free(workspace->trial);
    return workspace->trial = linter;
}

bool dcl_call_succeeded(dcl_workspace *workspace, dcl_status status)
{
    if (status == DCL_NO_MEMORY)
        dcl_fail_memory(&workspace->heap);
    return status == DCL_OK;
}

dcl_arena *dcl_arena_renew(dcl_workspace *workspace, dcl_arena **arena)
{
    dcl_arena *fresh = dcl_arena_new(&workspace->heap);
    dcl_arena_keep(fresh);
    dcl_arena_free(*arena);
    return *arena = fresh;
}

const char *dcl_string_copy(dcl_arena *arena, const char *string)
{
    return string ? dcl_arena_copy(arena, dcl_text_of(string)).bytes : NULL;
}

bool dcl_string_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}
