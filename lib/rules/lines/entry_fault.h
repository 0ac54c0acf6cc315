/* Entries of the special-ability file that the editor rejects, and what each was meant to be. */
#pragma once

#include "rules/check.h"

void dcl_check_entry_fault(dcl_check *check, const dcl_field *field);
