/* A text that has drifted from its .dat file. */
#pragma once

#include "rules/check.h"

void dcl_check_imported(dcl_check *check);
