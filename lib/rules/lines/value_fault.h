/* Values that the editor rejects, or that cannot be what was meant. */
#pragma once

#include "rules/check.h"

void dcl_check_value_fault(dcl_check *check, const dcl_fault *fault);
