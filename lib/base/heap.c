#include "base/heap.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"

static void *resize_with_libc(void *context, void *block, size_t size)
{
    (void)context;
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

dcl_allocator dcl_allocator_or_default(const dcl_allocator *allocator)
{
    return allocator ? *allocator : (dcl_allocator){.resize = resize_with_libc};
}

void dcl_sized_copy(void *to, size_t size, const void *from)
{
    size_t given = 0;
    memset(to, 0, size);
    if (!from)
        return;
    memcpy(&given, from, sizeof given);
    memcpy(to, from, given < size ? given : size);
}

void dcl_heap_clear_error(dcl_heap *heap)
{
    heap->status = DCL_OK;
    heap->message[0] = '\0';
    heap->error = (dcl_error){.message = heap->message};
}

dcl_status dcl_heap_leave(dcl_heap *heap)
{
    while (heap->temporaries)
        dcl_arena_free(heap->temporaries);
    return heap->status;
}

void dcl_fail(dcl_heap *heap, dcl_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(heap->message, sizeof heap->message, format, arguments);
    va_end(arguments);
    heap->status = status;
    longjmp(heap->escape, 1);
}

void dcl_fail_memory(dcl_heap *heap)
{
    dcl_fail(heap, DCL_NO_MEMORY, "out of memory");
}
