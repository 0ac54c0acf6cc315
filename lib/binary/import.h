/* What importing a character record and saving it would store. */
#pragma once

#include "binary/stored.h"
#include "model/race.h"

/* `carried` is what the records above have left; only a race uses it. */
dcl_stored_record dcl_import_record(dcl_arena *arena, const dcl_database *database,
                                    const dcl_file_record *record, dcl_race_flags carried);
