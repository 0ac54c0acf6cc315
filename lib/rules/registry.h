/* Every rule. An id, once released, is never changed or reused. */
#pragma once

#include "base/text.h"

typedef enum {
#define RULE(constant, ...) DCL_RULE_##constant,
#include "rules/registry/all.def"
#undef RULE
    DCL_RULE_COUNT
} dcl_rule_id;

/* DCL_RULE_COUNT if there is none. */
dcl_rule_id dcl_rule_named(dcl_text id);
const dcl_rule *dcl_rule_nearest(dcl_text id);
