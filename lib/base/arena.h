/* Memory that is freed together. Nothing here returns NULL: see heap.h. */
#pragma once

#include <stdarg.h>

#include "base/heap.h"

dcl_arena *dcl_arena_new(dcl_heap *heap);

/* Lets the arena outlive the current public call. Its owner must then free it. */
void dcl_arena_keep(dcl_arena *arena);

/* Gives a kept arena one more owner. It lasts until each has freed it. NULL is allowed. */
void dcl_arena_share(dcl_arena *arena);

/* Has `release` called just before the arena is freed, even by a failure. It must not fail. */
void dcl_arena_on_free(dcl_arena *arena, void (*release)(void *), void *what);

/* NULL is allowed. A kept arena may be freed after its heap. */
void dcl_arena_free(dcl_arena *arena);

/* Frees the contents, but holds on to some memory for the next use. */
void dcl_arena_reset(dcl_arena *arena);

dcl_heap *dcl_arena_heap(const dcl_arena *arena);

void *dcl_arena_raw(dcl_arena *arena, size_t count, size_t size);
void *dcl_arena_zeroed(dcl_arena *arena, size_t count, size_t size);

/* A type that needs more than DCL_ALIGNMENT does not compile. */
enum { DCL_ALIGNMENT = 8 };
#define DCL_NEW(arena, type, count)                                                                \
    ((type *)dcl_arena_zeroed(                                                                     \
        arena, count, sizeof(char[_Alignof(type) <= DCL_ALIGNMENT ? (int)sizeof(type) : -1])))

/* These add a NUL after the text. */
dcl_text dcl_arena_copy(dcl_arena *arena, dcl_text text);
char *dcl_arena_format(dcl_arena *arena, const char *format, ...) DCL_PRINTF(2, 3);
char *dcl_arena_vformat(dcl_arena *arena, const char *format, va_list arguments) DCL_PRINTF(2, 0);

/* A growing array. It starts zeroed, stays with one arena, and its items move when it grows. */
#define DCL_VECTOR(type)                                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

#define DCL_RESERVE(arena, vector, extra)                                                          \
    do {                                                                                           \
        if ((vector).capacity - (vector).count < (extra))                                          \
            (vector).items =                                                                       \
                dcl_arena_grow(arena, (vector).items, &(vector).capacity,                          \
                               (size_t)(vector).count + (extra), sizeof(*(vector).items));         \
    } while (0)

#define DCL_PUSH(arena, vector, ...)                                                               \
    do {                                                                                           \
        DCL_RESERVE(arena, vector, 1);                                                             \
        (vector).items[(vector).count] = (__VA_ARGS__);                                            \
        (vector).count++;                                                                          \
    } while (0)

void *dcl_arena_grow(dcl_arena *arena, void *items, uint32_t *capacity, size_t needed, size_t size);

/*
 * A binary search. It declares `at`, and leaves it at the first of `count` places for which
 * `is_before`, a test of the place `at`, fails; or at `count`.
 */
#define DCL_BISECT(at, count, is_before)                                                           \
    uint32_t at = 0;                                                                               \
    for (uint32_t low_ = 0, high_ = (uint32_t)(count);                                             \
         ((at) = low_ + (high_ - low_) / 2) < high_;)                                              \
    (is_before) ? (low_ = (at) + 1) : (high_ = (at))
