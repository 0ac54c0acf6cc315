/* Hands a line's fault to the rule that words it. */
#pragma once

#include "rules/check.h"

void dcl_check_fault(dcl_check *check, const dcl_fault *fault, const dcl_file_record *record);
