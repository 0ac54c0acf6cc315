/* What the top of a file says that it is, and whether the rest bears that out. */
#pragma once

#include "model/database.h"

/* Sets `header`, `header_line` and `is_legible`, and returns the first line to read. */
uint32_t dcl_database_find_header(dcl_database *database);
