#include "base/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MATCH_LIMIT = 1000000, HEAP_LIMIT_KIB = 8 * 1024 };

/* What one whole match may cost, in bytes passed over. Trying one item costs as much as several. */
enum { EFFORT_LIMIT = 128 * 1000 * 1000, EFFORT_OF_ITEM = 32 };

struct dcl_pattern {
    dcl_heap *heap;
    pcre2_code *code;
    pcre2_match_context *limits;
    pcre2_match_data *match;
    bool is_metered;
    size_t effort, position; /* of the match that is running */
};

/* PCRE2's own limit starts again at each start position, so this counts across them all. */
static int meter(pcre2_callout_block *step, void *context)
{
    dcl_pattern *pattern = context;
    size_t at = step->current_position;
    pattern->effort += EFFORT_OF_ITEM + (at > pattern->position ? at - pattern->position : 0);
    pattern->position = at;
    return pattern->effort > EFFORT_LIMIT ? PCRE2_ERROR_CALLOUT : 0;
}

static void *allocate(PCRE2_SIZE size, void *heap)
{
    const dcl_allocator *allocator = &((dcl_heap *)heap)->allocator;
    return allocator->resize(allocator->context, NULL, size);
}

static void release(void *block, void *heap)
{
    const dcl_allocator *allocator = &((dcl_heap *)heap)->allocator;
    if (block)
        allocator->resize(allocator->context, block, 0);
}

void dcl_pattern_free(dcl_pattern *pattern)
{
    if (!pattern)
        return;
    pcre2_code_free(pattern->code);
    pcre2_match_context_free(pattern->limits);
    pcre2_match_data_free(pattern->match);
}

dcl_pattern *dcl_pattern_new(dcl_arena *arena, const char *source, bool utf8)
{
    dcl_pattern *pattern = DCL_NEW(arena, dcl_pattern, 1);
    dcl_heap *heap = pattern->heap = dcl_arena_heap(arena);
    pcre2_general_context *memory = pcre2_general_context_create(allocate, release, heap);
    pcre2_compile_context *compiler = memory ? pcre2_compile_context_create(memory) : NULL;
    int error = PCRE2_ERROR_HEAP_FAILED;
    PCRE2_SIZE offset = 0;
    if (compiler) {
        /* UCP makes accented letters letters. Without UTF it reads a byte as Latin-1. */
        uint32_t options =
            PCRE2_UCP | (utf8 ? PCRE2_UTF | PCRE2_MATCH_INVALID_UTF : PCRE2_NEVER_UTF);
        pattern->code = pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED,
                                      options | PCRE2_AUTO_CALLOUT, &error, &offset, compiler);
        pattern->is_metered = pattern->code != NULL;
        /* A list of a thousand names has no room for the meter. */
        if (!pattern->code && error == PCRE2_ERROR_PATTERN_TOO_LARGE)
            pattern->code = pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED, options,
                                          &error, &offset, compiler);
        pattern->match = pcre2_match_data_create(1, memory);
        pattern->limits = pcre2_match_context_create(memory);
    }
    pcre2_compile_context_free(compiler);
    pcre2_general_context_free(memory);

    if (pattern->code && pattern->match && pattern->limits) {
        pcre2_set_callout(pattern->limits, meter, pattern);
        pcre2_set_heap_limit(pattern->limits, HEAP_LIMIT_KIB);
        return pattern;
    }
    bool is_bad = !pattern->code && error != PCRE2_ERROR_HEAP_FAILED;
    dcl_pattern_free(pattern);
    if (!is_bad)
        dcl_fail_memory(heap);
    PCRE2_UCHAR cause[256];
    pcre2_get_error_message(error, cause, sizeof cause);
    heap->error.location.span = (dcl_span){(uint32_t)offset, (uint32_t)offset};
    dcl_fail(heap, DCL_BAD_PATTERN, "%s", (const char *)cause);
}

dcl_match dcl_pattern_match(dcl_pattern *pattern, dcl_text subject, size_t from, dcl_span *found)
{
    pattern->effort = pattern->position = 0;
    /* Without the meter, each start position gets its share of the limit. */
    size_t share = EFFORT_LIMIT / (subject.length + 1);
    pcre2_set_match_limit(pattern->limits, pattern->is_metered || share > MATCH_LIMIT
                                               ? MATCH_LIMIT
                                               : (uint32_t)share);
    int outcome = pcre2_match(pattern->code, (PCRE2_SPTR)subject.bytes, subject.length, from, 0,
                              pattern->match, pattern->limits);
    if (outcome == PCRE2_ERROR_NOMEMORY)
        dcl_fail_memory(pattern->heap);
    if (outcome < 0)
        return outcome == PCRE2_ERROR_NOMATCH ? DCL_MATCH_NO : DCL_MATCH_GAVE_UP;
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(pattern->match);
    *found = (dcl_span){(uint32_t)offsets[0], (uint32_t)offsets[1]};
    return DCL_MATCH_YES;
}
