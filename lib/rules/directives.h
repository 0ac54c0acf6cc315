/* Reads `// dclint: ignore RULE,...` comments, and tells what they cover. */
#pragma once

#include "rules/check.h"

/* One rule that a comment names. */
typedef struct dcl_suppression {
    dcl_location place;
    dcl_rule_id rule;
    uint32_t first_alike; /* the suppression that stands for all with the same target */
    dcl_location removal; /* of its comment, if that says nothing else */
    bool is_used;
} dcl_suppression;

typedef enum {
    DCL_DIRECTIVE_UNKNOWN,
    DCL_DIRECTIVE_NO_RULE,
    DCL_DIRECTIVE_UNKNOWN_RULE
} dcl_directive_fault;

typedef struct dcl_directive_mistake {
    dcl_directive_fault fault;
    dcl_location place;
} dcl_directive_mistake;

typedef struct dcl_directives {
    dcl_arena *arena;
    const dcl_database *database;
    struct dcl_directives *earlier; /* of the database before */
    DCL_VECTOR(dcl_suppression) all;
    DCL_VECTOR(dcl_directive_mistake) mistakes;
    dcl_table by_target;
    uint32_t next_content; /* the first line below the last comment that is neither blank nor one */
} dcl_directives;

dcl_directives *dcl_directives_of(dcl_check *check, const dcl_database *database);

/* Whether a comment covers a finding on this line. One that does then counts as used. */
bool dcl_directives_silence(dcl_directives *found, dcl_rule_id rule, uint32_t line);
