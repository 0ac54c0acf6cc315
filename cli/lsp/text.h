/* Small questions about text. */
#pragma once

#include "support.h"

/* Either may be NULL. */
static inline bool same_string(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}
