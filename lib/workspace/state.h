/* What a workspace holds, and how a public call starts and ends: see base/heap.h. */
#pragma once

#include <jansson.h>

#include "base/kinds.h"
#include "base/table.h"
#include "dclint/workspace.h"

/* Pointers by name, in the order of adding. It borrows the names, and starts zeroed. */
typedef struct dcl_map {
    dcl_table table;
    DCL_VECTOR(void *) values;
} dcl_map;

/* NULL if it is absent. */
void *dcl_map_get(const dcl_map *map, const char *name);
void dcl_map_add(dcl_arena *arena, dcl_map *map, const char *name, void *value);

/* What has been learnt of files and folders. It is forgotten whole. */
typedef struct dcl_view {
    dcl_arena *arena;
    uint64_t revision;
    dcl_map entries, folders, folders_as_spelt;
    DCL_VECTOR(const char *) touched; /* the keys of the buffers that have changed since */
    const char *chosen_design;
} dcl_view;

struct dcl_workspace {
    dcl_heap heap;
    dcl_arena *arena;
    dcl_workspace_options options;
    dcl_files files;
    dcl_codec codec;
    uint64_t revisions; /* the last that was given to anything */

    dcl_view view;
    dcl_buffer listing;
    dcl_map overlays, code_pages, configs, baselines;
    DCL_VECTOR(dcl_project *) projects;
    dcl_map projects_by_request;
    struct dcl_recording *recording;
    dcl_arena *history, *writing, *answer; /* what was last given of each */
    dcl_linter *old_linter;                /* the design that dcl_old_check() was last given */
    dcl_result *old_result;

    dcl_arena *error_arena;
    const char *error;

    /* These end with the current call. */
    dcl_arena *scratch;
    json_t *json;
    dcl_linter *trial;
    DCL_VECTOR(dcl_result *) answers;
};

/* Opens a public call, which must end with `return dcl_call_end()`. Calls do not nest. */
#define DCL_CALL(workspace, on_failure)                                                            \
    do {                                                                                           \
        dcl_heap_clear_error(&(workspace)->heap);                                                  \
        if (setjmp((workspace)->heap.escape))                                                      \
            return on_failure;                                                                     \
        (workspace)->scratch = dcl_arena_new(&(workspace)->heap);                                  \
    } while (0)

dcl_status dcl_call_end(dcl_workspace *workspace);

_Noreturn void dcl_call_fail(dcl_workspace *workspace, dcl_status status, const char *format, ...)
    DCL_PRINTF(3, 4);

/* Text that lasts until the call ends. */
char *dcl_call_format(dcl_workspace *workspace, const char *format, ...) DCL_PRINTF(2, 3);

/* A place for a result that is freed when the call ends. Fill it before asking for another. */
dcl_result **dcl_call_answer(dcl_workspace *workspace);

/* A linter that lasts until the next is asked for, or the call ends. */
dcl_linter *dcl_call_linter(dcl_workspace *workspace, bool utf8);

/* One for the caller to free. */
dcl_linter *dcl_call_new_linter(dcl_workspace *workspace, bool utf8);

/* Whether a call to libdclint succeeded. It fails if that ran out of memory. */
bool dcl_call_succeeded(dcl_workspace *workspace, dcl_status status);

/* Frees what `*arena` holds, and puts a new one there that outlives the call. */
dcl_arena *dcl_arena_renew(dcl_workspace *workspace, dcl_arena **arena);

/* NULL gives NULL. */
const char *dcl_string_copy(dcl_arena *arena, const char *string);

/* Either may be NULL. */
bool dcl_string_equal(const char *a, const char *b);
