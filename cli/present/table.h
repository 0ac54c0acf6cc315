/* `dclint table`: which race can take which class. */
#pragma once

#include "encoding.h"

/* It complains, naming the design's `folder`, if a database that it needs is not at hand. */
bool print_table(encoding *code_page, dcl_linter *linter, const char *folder, bool as_json);
