/* Classes that no race can take. */
#pragma once

#include "rules/check.h"

void dcl_check_offered(dcl_check *check, const dcl_class *class);
