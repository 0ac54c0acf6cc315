/* The naming conventions and house rules that a design sets for itself. */
#pragma once

#include "rules/check.h"

void dcl_check_house_rules(dcl_check *check);
