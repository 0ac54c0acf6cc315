/* The rules of the group "Scripts". */
#pragma once

#include "rules/check.h"

/* The scripts of `check->database`. */
void dcl_check_scripts(dcl_check *check);
