/* On a large design, taking fresh memory 4 KB at a time costs as much as reading the design. */
#include <malloc.h>
#include <sys/mman.h>

#include "system/system.h"

enum { MIB = 1 << 20, HUGE_PAGE = 2 * MIB, LARGE_BLOCK = MIB / 4, HUGE_HEAP = 28 * MIB };

/* Stretches malloc's own heap and marks it, so that freed blocks are still used again. */
static void ask_for_huge_pages(void)
{
#if defined(M_MMAP_THRESHOLD) && defined(MADV_HUGEPAGE)
    mallopt(M_MMAP_THRESHOLD, HUGE_HEAP + 2 * HUGE_PAGE);
    mallopt(M_TRIM_THRESHOLD, 2 * HUGE_HEAP);
    void *heap = aligned_alloc(HUGE_PAGE, HUGE_HEAP);
    if (heap)
        madvise(heap, HUGE_HEAP, MADV_HUGEPAGE);
    free(heap);
#endif
}

/* Clearing a huge page takes longer than checking a small file, so only a large block asks. */
static void *resize(void *context, void *block, size_t size)
{
    bool *has_asked = context;
    if (size >= LARGE_BLOCK && !*has_asked) {
        *has_asked = true;
        ask_for_huge_pages();
    }
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

const dcl_allocator *system_allocator(void)
{
    static bool has_asked;
    static const dcl_allocator allocator = {resize, &has_asked};
    return &allocator;
}
