/* Completion inside a script. */
#pragma once

#include "assist/menu.h"

void dcl_complete_script(dcl_menu *menu);
