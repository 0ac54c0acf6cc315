/* The rule `script-result`: a spell's script that can never say yes. */
#pragma once

#include "rules/scripts/reading.h"

void dcl_check_result(const dcl_script_reading *reading);

/* Whether a line of a spell gives it an effect. */
bool dcl_field_is_effect(const dcl_database *database, const dcl_field *field);
