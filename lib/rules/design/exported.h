/* Findings in the export that stands in for a database with no text. */
#pragma once

#include "rules/check.h"

/* Makes each name its record and say how to get text to edit, and takes away its fix. */
void dcl_adapt_to_exports(dcl_check *check);
