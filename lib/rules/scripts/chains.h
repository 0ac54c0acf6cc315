/* Tests in a row that cannot come out both ways, such as `x != "a" || x != "b"`. */
#pragma once

#include "rules/scripts/reading.h"

/* Compares the tests on the two sides of an `&&` or `||`. Returns whether it has a finding. */
bool dcl_check_chain(const dcl_script_reading *reading, uint32_t node);
