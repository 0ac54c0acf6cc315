#include "base/arena.h"

#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#define DCL_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define DCL_ADDRESS_SANITIZER
#endif
#endif

/* AddressSanitizer sees an overrun only where each allocation is a block of its own. */
#ifdef DCL_ADDRESS_SANITIZER
enum { LARGEST_SHARED = 0 };
#else
enum { LARGEST_SHARED = 1024 };
#endif

enum { FIRST_CHUNK = 2048, LARGEST_CHUNK = 256 * 1024 };

typedef struct block {
    struct block *previous, *next;
} block;

struct dcl_arena {
    dcl_heap *heap;
    dcl_allocator allocator;
    bool kept;
    size_t other_owners;
    void (*release)(void *);
    void *to_release;
    dcl_arena *next_temporary;
    block blocks; /* the head of a ring */
    block *chunk; /* the block that small allocations share */
    size_t chunk_size, chunk_used;
};

static void *resize(const dcl_allocator *allocator, void *memory, size_t size)
{
    return allocator->resize(allocator->context, memory, size);
}

dcl_arena *dcl_arena_new(dcl_heap *heap)
{
    dcl_arena *arena = resize(&heap->allocator, NULL, sizeof *arena);
    if (!arena)
        dcl_fail_memory(heap);
    *arena = (dcl_arena){.heap = heap,
                         .allocator = heap->allocator,
                         .next_temporary = heap->temporaries,
                         .blocks = {&arena->blocks, &arena->blocks}};
    heap->temporaries = arena;
    return arena;
}

void dcl_arena_keep(dcl_arena *arena)
{
    if (arena->kept)
        return;
    dcl_arena **link = &arena->heap->temporaries;
    while (*link != arena)
        link = &(*link)->next_temporary;
    *link = arena->next_temporary;
    arena->kept = true;
}

void dcl_arena_share(dcl_arena *arena)
{
    if (arena)
        arena->other_owners++;
}

void dcl_arena_on_free(dcl_arena *arena, void (*release)(void *), void *what)
{
    arena->release = release;
    arena->to_release = what;
}

static void link_block(dcl_arena *arena, block *added)
{
    *added = (block){&arena->blocks, arena->blocks.next};
    added->previous->next = added->next->previous = added;
}

void dcl_arena_reset(dcl_arena *arena)
{
    for (block *at = arena->blocks.next, *next = NULL; at != &arena->blocks; at = next) {
        next = at->next;
        if (at != arena->chunk)
            resize(&arena->allocator, at, 0);
    }
    arena->blocks = (block){&arena->blocks, &arena->blocks};
    if (arena->chunk)
        link_block(arena, arena->chunk);
    arena->chunk_used = 0;
}

void dcl_arena_free(dcl_arena *arena)
{
    if (!arena || arena->other_owners-- > 0)
        return;
    dcl_arena_keep(arena);
    if (arena->release)
        arena->release(arena->to_release);
    arena->chunk = NULL;
    dcl_arena_reset(arena);
    dcl_allocator allocator = arena->allocator;
    resize(&allocator, arena, 0);
}

dcl_heap *dcl_arena_heap(const dcl_arena *arena)
{
    return arena->heap;
}

static size_t product(dcl_arena *arena, size_t count, size_t size)
{
    if (count > SIZE_MAX / 2 / size)
        dcl_fail_memory(arena->heap);
    return count * size;
}

static block *resize_block(dcl_arena *arena, block *old, size_t size)
{
    bool is_new = old == NULL;
    block *resized = resize(&arena->allocator, old, sizeof(block) + size);
    if (!resized)
        dcl_fail_memory(arena->heap);
    if (is_new)
        link_block(arena, resized);
    else
        resized->previous->next = resized->next->previous = resized;
    return resized;
}

void *dcl_arena_raw(dcl_arena *arena, size_t count, size_t size)
{
    size_t bytes = product(arena, count, size);
    if (bytes >= LARGEST_SHARED)
        return resize_block(arena, NULL, bytes) + 1;

    bytes = (bytes + DCL_ALIGNMENT - 1) / DCL_ALIGNMENT * DCL_ALIGNMENT;
    if (arena->chunk_size - arena->chunk_used <= bytes) {
        size_t doubled = arena->chunk ? arena->chunk_size * 2 : FIRST_CHUNK;
        size_t chunk_size = doubled < LARGEST_CHUNK ? doubled : LARGEST_CHUNK;
        arena->chunk = resize_block(arena, NULL, chunk_size);
        arena->chunk_size = chunk_size;
        arena->chunk_used = 0;
    }
    void *memory = (char *)(arena->chunk + 1) + arena->chunk_used;
    arena->chunk_used += bytes;
    return memory;
}

void *dcl_arena_zeroed(dcl_arena *arena, size_t count, size_t size)
{
    return memset(dcl_arena_raw(arena, count, size), 0, count * size);
}

void *dcl_arena_grow(dcl_arena *arena, void *items, uint32_t *capacity, size_t needed, size_t size)
{
    size_t grown = (size_t)*capacity + *capacity / 2 + 16;
    if (grown < needed)
        grown = needed;
    if (grown > UINT32_MAX / 2)
        dcl_fail_memory(arena->heap);
    block *old = items ? (block *)items - 1 : NULL;
    block *resized = resize_block(arena, old, product(arena, grown, size));
    *capacity = (uint32_t)grown;
    return resized + 1;
}

dcl_text dcl_arena_copy(dcl_arena *arena, dcl_text text)
{
    char *copy = dcl_arena_raw(arena, text.length + 1, 1);
    if (text.length > 0)
        memcpy(copy, text.bytes, text.length);
    copy[text.length] = '\0';
    return (dcl_text){copy, text.length};
}

char *dcl_arena_vformat(dcl_arena *arena, const char *format, va_list arguments)
{
    char usual[512];
    va_list first_try;
    va_copy(first_try, arguments);
    size_t size = (size_t)vsnprintf(usual, sizeof usual, format, first_try) + 1;
    va_end(first_try);
    char *text = dcl_arena_raw(arena, size, 1);
    if (size <= sizeof usual)
        memcpy(text, usual, size);
    else
        vsnprintf(text, size, format, arguments);
    return text;
}

char *dcl_arena_format(dcl_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = dcl_arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
