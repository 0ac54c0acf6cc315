/* A class's hit point bonus tables. */
#pragma once

#include "rules/check.h"

void dcl_check_bonuses(dcl_check *check, const dcl_class *class);
