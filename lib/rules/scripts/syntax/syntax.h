/* The rules `script-syntax` and `script-limit`. */
#pragma once

#include "rules/scripts/reading.h"

/* Reports why the compiler stops. */
void dcl_report_stop(const dcl_script_reading *reading);

/*
 * Reports a spell's script that fails over the name of its spell, or over the attribute of its
 * effect, which may be NULL. Returns whether it does.
 */
bool dcl_check_wrapper_name(const dcl_script_reading *reading, const dcl_field *effect);
