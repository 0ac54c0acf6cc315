/* Where a name stands without being a reference, so that only its designer knows what it means. */
#pragma once

#include "design/uses.h"

typedef DCL_VECTOR(dcl_mention) dcl_mention_list;

/*
 * Adds each place where the name stands as a whole word: first in the scripts' texts and comments,
 * then in special abilities' values and in lines that the editor does not read as a reference.
 */
void dcl_mentions_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind, dcl_text name,
                          dcl_mention_list *mentions);

/* Adds one for each use of a name, and with `has_definitions` for each record that has it. */
void dcl_mentions_add_uses(const dcl_uses *uses, dcl_arena *arena, dcl_text name,
                           bool has_definitions, dcl_mention_list *mentions);

/* Where a name first stands as a whole word, at or after `from`; `text.length` if nowhere. */
size_t dcl_find_name(dcl_text text, dcl_text name, size_t from);
