/* The limit on the findings of one check, and what lies past it. */
#ifndef DCLINT_OMISSIONS_H
#define DCLINT_OMISSIONS_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A check keeps DCL_MAX_FINDINGS findings. After those it keeps only the first
 * DCL_MIN_FINDINGS_OF_A_RULE of each rule, so that a flood hides no other mistake, and counts the
 * rest.
 */
enum { DCL_MAX_FINDINGS = 250000, DCL_MIN_FINDINGS_OF_A_RULE = 200 };

/** Whether there is room for one more, after so many in all and of its rule. */
static inline bool dcl_limit_keeps(size_t kept, size_t kept_of_its_rule)
{
    return kept < DCL_MAX_FINDINGS || kept_of_its_rule < DCL_MIN_FINDINGS_OF_A_RULE;
}

typedef struct dcl_omission {
    const dcl_rule *rule;
    dcl_severity severity;
    size_t count; /**< without those that a comment suppresses */
} dcl_omission;

/** What dcl_linter_check() only counted, one rule at a time. Usually there is nothing. */
DCL_API const dcl_omission *dcl_result_omission(const dcl_result *result, size_t index);

#ifdef __cplusplus
}
#endif

#endif
