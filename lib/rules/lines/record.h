/* Records that the editor drops or loses. */
#pragma once

#include "rules/check.h"

void dcl_check_record(dcl_check *check, const dcl_file_record *record);
