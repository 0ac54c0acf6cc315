/* Line endings, NULs and encodings: what a text editor does not show. */
#pragma once

#include "rules/check.h"

void dcl_check_bytes(dcl_check *check);

/* Whether this is a last line without an ending, of just the length that makes the editor lose it.
 */
bool dcl_is_lost_last_line(const dcl_database *database, uint32_t line);
