/* Every rule. An id, once released, is never changed or reused. */
#pragma once

#include "base/text.h"

#define DCL_GROUP_ANY "Any database"
#define DCL_GROUP_CLASSES "Classes"
#define DCL_GROUP_DESIGN "Across a design"
#define DCL_GROUP_PLAY "In play"
#define DCL_GROUP_SCRIPTS "Scripts"
#define DCL_GROUP_HOUSE "House rules"

typedef enum {
#define RULE(constant, ...) DCL_RULE_##constant,
#include "rules/registry/all.def"
#undef RULE
    DCL_RULE_COUNT
} dcl_rule_id;

/* DCL_RULE_COUNT if there is none. */
dcl_rule_id dcl_rule_named(dcl_text id);
const dcl_rule *dcl_rule_nearest(dcl_text id);
