/* Going through the eight kinds of database. */
#pragma once

#include "dclint/dclint.h"

/* For an array by kind, whose first place is DCL_KIND_NONE's. */
enum { DCL_KIND_COUNT = DCL_KIND_SPECIAL_ABILITY + 1 };

#define DCL_EACH_KIND(kind)                                                                        \
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++)
