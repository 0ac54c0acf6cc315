/* What importing, saving and loading change in an item, a spell or a monster. */
#pragma once

#include "binary/saved.h"

/* Takes away each difference that those, or a dialog, explain. `items` is items.dat, or NULL. */
void dcl_settle_world(dcl_arena *arena, dcl_kind kind, const dcl_document *items,
                      dcl_stored_record *in_text, dcl_stored_record *in_saved);
