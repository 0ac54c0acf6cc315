/* Help with the key of a special ability's script, which decides when the game runs it. */
#pragma once

#include "assist/hover_text.h"
#include "assist/menu.h"

/* `ending` goes after the closing bracket. */
void dcl_complete_hooks(dcl_menu *menu, const char *ending);

/* For a spot on an entry's key. Says nothing unless it is, or could be, a script's. */
void dcl_hover_hook(dcl_hover *hover, const dcl_spot *spot);
