/*
 * The rules `script-condition`, `script-number` and `script-variable`. Every value is a text, so an
 * operator takes whatever it is given.
 */
#pragma once

#include "rules/scripts/reading.h"

void dcl_check_values(const dcl_script_reading *reading);
