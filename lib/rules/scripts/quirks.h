/* The rules `script-dead-code` and `script-misuse`: what the compiler lets pass. */
#pragma once

#include "rules/scripts/reading.h"

void dcl_check_quirks(const dcl_script_reading *reading);
