/* A joined file that has drifted from its fragments. */
#pragma once

#include "rules/check.h"

void dcl_check_joined(dcl_check *check);
