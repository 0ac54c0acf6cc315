/* The rules of the group "In play". */
#pragma once

#include "rules/check.h"

void dcl_check_class_in_play(dcl_check *check, const dcl_class *class);

/* The baseclasses or races of `check->database`. */
void dcl_check_in_play(dcl_check *check);
