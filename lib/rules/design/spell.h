/* A spell's scripts, which belong to its effects by number. */
#pragma once

#include "rules/check.h"

void dcl_check_spell(dcl_check *check, const dcl_file_record *record);
