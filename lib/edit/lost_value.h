/* Whether a change alters a value that worked. */
#pragma once

#include "model/stored.h"

/*
 * Compares what the editor stores of one record before and after. A line that it rejected may come
 * to count, where that replaces only a default. Gives the first other key that changes, or nothing.
 */
dcl_text dcl_lost_value(dcl_arena *arena, const dcl_stored_record *before,
                        const dcl_stored_record *after);
