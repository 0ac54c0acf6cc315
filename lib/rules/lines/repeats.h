/* Two lines of one record that set the same thing. */
#pragma once

#include "rules/check.h"

void dcl_check_repeats(dcl_check *check, const dcl_file_record *record);
