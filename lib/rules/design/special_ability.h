/* `Special Ability` lines. Any name and value are legal, so only clear slips are reported. */
#pragma once

#include "rules/check.h"

/* For a name that is not defined. */
void dcl_check_undefined_special_ability(dcl_check *check, const dcl_reference *reference,
                                         dcl_text name);

/* An item's special ability often has an item or a spell as its value. */
void dcl_check_special_ability_value(dcl_check *check, const dcl_reference *reference);
