/* Every value of a saved class, baseclass, race, ability or special ability. */
#pragma once

#include "binary/stored.h"
#include "binary/stream.h"

/*
 * Reads one record. `text_size` grows by at least what the record takes as text, and past
 * DCL_MAX_FILE_SIZE this fails with DCL_OVER_LIMIT: a few bytes can repeat a long string.
 */
dcl_stored_record dcl_read_character_record(dcl_arena *arena, dcl_stream *stream, dcl_kind kind,
                                            size_t *text_size);
