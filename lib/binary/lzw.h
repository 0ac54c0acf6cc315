/* The compression of .dat files: LZW with 13-bit codes, packed low bit first. */
#pragma once

#include "base/text.h"

/* False if the data is damaged. Fails with DCL_OVER_LIMIT past DCL_MAX_UNPACKED_SIZE. */
bool dcl_lzw_unpack(dcl_arena *arena, dcl_text packed, dcl_text *unpacked);
