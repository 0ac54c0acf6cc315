/* Lines that the editor cannot take as `key = value`, and what each was meant to be. */
#pragma once

#include "rules/check.h"

void dcl_check_line_fault(dcl_check *check, const dcl_field *field);

/* Whether a line holds only more numbers for the list on the line above. */
bool dcl_is_wrapped_list(const dcl_database *database, const dcl_field *field);
