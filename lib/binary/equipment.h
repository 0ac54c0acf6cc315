/* A class's equipment, in which importing and loading both change things. */
#pragma once

#include "binary/saved.h"

/* Brings both lists to what the game would make of them. `items` is items.dat, or NULL. */
void dcl_equipment_settle(dcl_arena *arena, const dcl_document *items, dcl_stored_list *in_text,
                          dcl_stored_list *in_saved);
