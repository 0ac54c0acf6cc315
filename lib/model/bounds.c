#include "model/bounds.h"

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t evaluate(dcl_operator operation, int64_t a, int64_t b)
{
    switch (operation) {
    case DCL_OP_LARGER:
        return larger(a, b);
    case DCL_OP_SMALLER:
        return smaller(a, b);
    case DCL_OP_OR:
        return a || b;
    case DCL_OP_XOR:
        return !a != !b;
    case DCL_OP_AND:
        return a && b;
    case DCL_OP_BIT_OR:
        return a | b;
    case DCL_OP_BIT_XOR:
        return a ^ b;
    case DCL_OP_BIT_AND:
        return a & b;
    case DCL_OP_EQUAL:
        return a == b;
    case DCL_OP_UNEQUAL:
        return a != b;
    case DCL_OP_LESS:
        return a < b;
    case DCL_OP_LESS_EQUAL:
        return a <= b;
    case DCL_OP_GREATER:
        return a > b;
    case DCL_OP_GREATER_EQUAL:
        return a >= b;
    case DCL_OP_ADD:
        return a + b;
    case DCL_OP_SUBTRACT:
        return a - b;
    case DCL_OP_MULTIPLY:
        return a * b;
    case DCL_OP_DIVIDE:
        return b ? a / b : 0;
    default:
        return b ? a % b : 0;
    }
}

/* Tries the operands from end to end in the given steps. */
static dcl_bounds try_values(dcl_operator operation, dcl_bounds a, int64_t a_step, dcl_bounds b,
                             int64_t b_step)
{
    dcl_bounds result = {INT64_MAX, INT64_MIN, a.is_exact && b.is_exact, false};
    for (int64_t x = a.min; x <= a.max; x += a_step) {
        for (int64_t y = b.min; y <= b.max; y += b_step) {
            int64_t value = evaluate(operation, x, y);
            result.min = smaller(result.min, value);
            result.max = larger(result.max, value);
        }
    }
    result.is_dense = result.is_exact && result.max <= result.min + 1;
    return result;
}

/* Whether the result is least and greatest where the operands are. */
static bool peaks_at_the_ends(dcl_operator operation, dcl_bounds b)
{
    if (operation == DCL_OP_DIVIDE)
        return b.min > 0 || b.max < 0 || b.min == b.max;
    return operation <= DCL_OP_SMALLER ||
           (operation >= DCL_OP_LESS && operation <= DCL_OP_MULTIPLY);
}

static int64_t magnitude(dcl_bounds bounds)
{
    return larger(-bounds.min, bounds.max);
}

static dcl_bounds enclose(dcl_operator operation, dcl_bounds a, dcl_bounds b)
{
    bool has_negative = a.min < 0 || b.min < 0;
    if (operation == DCL_OP_DIVIDE)
        return (dcl_bounds){.min = has_negative ? -magnitude(a) : 0, .max = magnitude(a)};
    if (operation == DCL_OP_REMAINDER) {
        int64_t most = larger(magnitude(b) - 1, 0);
        return (dcl_bounds){.min = larger(smaller(a.min, 0), -most),
                            .max = smaller(larger(a.max, 0), most)};
    }
    if (operation < DCL_OP_BIT_OR || operation > DCL_OP_BIT_AND)
        return (dcl_bounds){.min = 0, .max = 1};
    int64_t mask = 0;
    while (mask < larger(magnitude(a), magnitude(b)))
        mask = mask * 2 + 1;
    return (dcl_bounds){.min = has_negative ? -mask - 1 : 0, .max = mask};
}

dcl_bounds dcl_bounds_apply(dcl_operator operation, dcl_bounds a, dcl_bounds b)
{
    enum { MOST_TRIED = 512 };
    int64_t a_width = a.max - a.min, b_width = b.max - b.min;
    if (peaks_at_the_ends(operation, b)) {
        dcl_bounds result = try_values(operation, a, larger(a_width, 1), b, larger(b_width, 1));
        if (operation != DCL_OP_MULTIPLY && operation != DCL_OP_DIVIDE)
            result.is_dense |= a.is_dense && b.is_dense;
        return result;
    }
    if (a.is_dense && b.is_dense && a_width < MOST_TRIED &&
        (a_width + 1) * (b_width + 1) <= MOST_TRIED)
        return try_values(operation, a, 1, b, 1);
    return enclose(operation, a, b);
}
