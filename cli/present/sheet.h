/* For `dclint show`: what an item, spell, monster or class comes to in play. */
#pragma once

#include <dclint/sheets.h>

#include "encoding.h"

void print_sheet(encoding *code_page, const dcl_sheet *sheet);
