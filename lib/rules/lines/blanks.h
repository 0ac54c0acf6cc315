/* Blank values that change more than they seem to. */
#pragma once

#include "rules/check.h"

void dcl_check_blanks(dcl_check *check, const dcl_file_record *record);
