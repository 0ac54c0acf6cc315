/* `// dclint: ignore RULE,...` comments that silence nothing. */
#pragma once

#include "rules/check.h"

/* Comes after every other rule on the database. */
void dcl_check_suppressions(dcl_check *check);
