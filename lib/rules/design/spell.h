/* What a spell's effects change, and the scripts that belong to them by number. */
#pragma once

#include "rules/check.h"

void dcl_check_spell(dcl_check *check, const dcl_file_record *record);
