/* The values that part of a dice expression can take. */
#pragma once

#include "dclint/dclint.h"

typedef enum {
    DCL_OP_LARGER,
    DCL_OP_SMALLER,
    DCL_OP_OR,
    DCL_OP_XOR,
    DCL_OP_AND,
    DCL_OP_BIT_OR,
    DCL_OP_BIT_XOR,
    DCL_OP_BIT_AND,
    DCL_OP_EQUAL,
    DCL_OP_UNEQUAL,
    DCL_OP_LESS,
    DCL_OP_LESS_EQUAL,
    DCL_OP_GREATER,
    DCL_OP_GREATER_EQUAL,
    DCL_OP_ADD,
    DCL_OP_SUBTRACT,
    DCL_OP_MULTIPLY,
    DCL_OP_DIVIDE,
    DCL_OP_REMAINDER
} dcl_operator;

typedef struct dcl_bounds {
    int64_t min, max;
    bool is_exact; /* both ends can come up */
    bool is_dense; /* so can every value between them */
} dcl_bounds;

#define DCL_ANY_VALUE ((dcl_bounds){INT32_MIN, INT32_MAX, false, false})

static inline dcl_bounds dcl_bounds_between(int64_t min, int64_t max)
{
    return (dcl_bounds){min, max, true, true};
}

/* The operands roll independently, and must fit 32 bits. The result may not. */
dcl_bounds dcl_bounds_apply(dcl_operator operation, dcl_bounds a, dcl_bounds b);
