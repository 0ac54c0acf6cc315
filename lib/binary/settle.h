/* What importing, saving and loading change in a record, taken away before it is compared. */
#pragma once

#include "binary/saved.h"

/* Brings a class's two lists to what the game would make of them. `items` is items.dat, or NULL. */
void dcl_settle_equipment(dcl_arena *arena, const dcl_document *items, dcl_stored_list *in_text,
                          dcl_stored_list *in_saved);

/* The same for all of an item, a spell or a monster, and for what a dialog can have set. */
void dcl_settle_world(dcl_arena *arena, dcl_kind kind, const dcl_document *items,
                      dcl_stored_record *in_text, dcl_stored_record *in_saved);
