/* Records that the editor drops or loses, and the way in to the checks on a whole record. */
#pragma once

#include "rules/check.h"

void dcl_check_record(dcl_check *check, const dcl_file_record *record);
