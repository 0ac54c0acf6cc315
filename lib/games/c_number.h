/* The value of a C integer expression. */
#pragma once

#include "c_source.h"

/* Larger values are held at this, which no field comes near. */
#define C_LARGEST ((int64_t)1 << 40)

/* Gives the value of a name or literal, or returns false if it is not known. */
typedef bool c_lookup(const void *context, c_token operand, int64_t *value);

bool c_read_literal(c_token token, int64_t *value);

/* False if an operand is unknown, or the expression is not plain arithmetic. */
bool c_evaluate(c_tokens expression, c_lookup *lookup, const void *context, int64_t *value);
