/* What the editor changes each time it loads a design, and keeps at the next save. */
#pragma once

#include "base/text.h"

/*
 * Dice grow: a standard race's name gains `Race_` in front, and a standard baseclass's gains
 * `Baseclass_`, even if it has that already. Neither text may have blanks.
 */
bool dcl_dice_grow_into(dcl_text written, dcl_text saved);

/* A name from dice, without all that loading can have put into it. */
dcl_text dcl_dice_name_before_growth(dcl_arena *arena, dcl_text name);

/*
 * A special ability's name or key decays until it is all ASCII without control characters. This
 * gives where that ends, and copies only if it differs.
 */
dcl_text dcl_name_decayed(dcl_arena *arena, dcl_text name);

/* An item's `readied location` is stored as a number, and those up to 10 become the usual names. */
dcl_text dcl_readied_place_loaded(dcl_text place);
