/*
 * Memory and failure for one linter.
 *
 * All memory belongs to arenas, and an arena dies with the public call that made it unless it is
 * kept. So a failure can jump straight back to that call without leaking, and no code in between
 * tests for NULL. Whatever outlives a call is therefore built first and attached last.
 */
#pragma once

#include <setjmp.h>
#include <stdio.h>

#include "dclint/dclint.h"

#ifdef __MINGW_PRINTF_FORMAT
#define DCL_PRINTF(at, first) __attribute__((format(__MINGW_PRINTF_FORMAT, at, first)))
#elif defined(__GNUC__)
#define DCL_PRINTF(at, first) __attribute__((format(printf, at, first)))
#else
#define DCL_PRINTF(at, first)
#endif

/* For a function that runs for nearly every line. GCC then inlines it from other files too. */
#ifdef __clang__
#define DCL_HOT
#else
#define DCL_HOT inline
#endif

#define DCL_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct dcl_arena dcl_arena;

typedef struct dcl_heap {
    dcl_allocator allocator;
    dcl_arena *temporaries;
    jmp_buf escape;
    dcl_status status;
    dcl_error error;
    char message[1024];
} dcl_heap;

/* Opens a public call, which must end with `return dcl_heap_leave(heap)`. Calls do not nest. */
#define DCL_ENTER(heap)                                                                            \
    do {                                                                                           \
        dcl_heap_clear_error(heap);                                                                \
        if (setjmp((heap)->escape))                                                                \
            return dcl_heap_leave(heap);                                                           \
    } while (0)

/* NULL means malloc. */
dcl_allocator dcl_allocator_or_default(const dcl_allocator *allocator);

/* A host built against an older header passes a shorter struct, or NULL. What it lacks is zero. */
void dcl_sized_copy(void *to, size_t size, const void *from);

void dcl_heap_clear_error(dcl_heap *heap);
dcl_status dcl_heap_leave(dcl_heap *heap);

/* Ends the public call. Set `heap->error.location` first, if there is one. */
_Noreturn void dcl_fail(dcl_heap *heap, dcl_status status, const char *format, ...)
    DCL_PRINTF(3, 4);
_Noreturn void dcl_fail_memory(dcl_heap *heap);
