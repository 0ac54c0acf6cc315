/* Looks up every name that a record refers to. */
#pragma once

#include "rules/check.h"

void dcl_check_references(dcl_check *check, const dcl_file_record *record);
