/* The public view of a stored class, baseclass, race or ability. */
#pragma once

#include "api/record.h"
#include "model/stored.h"

/* The record keeps pointing into `stored`, whose memory must last as long as `arena`. */
void dcl_record_set_values(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                           const dcl_stored_record *stored);
