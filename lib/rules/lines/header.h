/* The first line. */
#pragma once

#include "rules/check.h"

void dcl_check_header(dcl_check *check);
