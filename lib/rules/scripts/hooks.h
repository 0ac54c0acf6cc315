/* The rule `script-never-runs`. */
#pragma once

#include "rules/check.h"

/* The keys of `check->database`, which holds the special abilities. */
void dcl_check_hooks(dcl_check *check);
