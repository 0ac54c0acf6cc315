/* Dice that the editor rejects, or rolls as something else. */
#pragma once

#include "rules/check.h"

void dcl_check_dice_fault(dcl_check *check, const dcl_fault *fault);
