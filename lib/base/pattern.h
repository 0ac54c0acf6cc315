/* PCRE2, with limits and the linter's allocator. */
#pragma once

#include "base/text.h"

typedef struct dcl_pattern dcl_pattern;

typedef enum { DCL_MATCH_NO, DCL_MATCH_YES, DCL_MATCH_GAVE_UP } dcl_match;

/* Fails with DCL_BAD_PATTERN. PCRE2's memory is not the arena's: free the pattern first. */
dcl_pattern *dcl_pattern_new(dcl_arena *arena, const char *source, bool utf8);
void dcl_pattern_free(dcl_pattern *pattern);

/* Looks for the first match at or after `from`. */
dcl_match dcl_pattern_match(dcl_pattern *pattern, dcl_text subject, size_t from, dcl_span *found);
