/* `// dclint: ignore RULE,...` comments. */
#pragma once

#include "rules/check.h"

/* Drops what suppression comments cover, among the findings from `first` on. */
void dcl_apply_suppressions(dcl_check *check, uint32_t first);
