/* The names of classes and baseclasses. */
#pragma once

#include "rules/check.h"

void dcl_check_name(dcl_check *check, const dcl_file_record *record);
