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

/* `database` is NULL in a level. A script's text that `+` follows is joined to more. */
typedef void dcl_text_visitor(void *context, const dcl_database *database, dcl_location text,
                              bool is_joined_to_more);

/* Shows each text that dcl_mentions_collect() would search, for a search for many names at once. */
void dcl_mentions_visit(dcl_design *design, dcl_arena *arena, dcl_kind kind,
                        dcl_text_visitor *visit, void *context);

/* What dcl_linter_find() gives: definitions, uses and mentions, each placed in its own file. */
dcl_mention_list dcl_mentions_find(dcl_design *design, dcl_arena *arena, dcl_kind kind,
                                   dcl_text name);

/* Adds one for each use of a name, and with `has_definitions` for each record that has it. */
void dcl_mentions_add_uses(const dcl_uses *uses, dcl_arena *arena, dcl_text name,
                           bool has_definitions, dcl_mention_list *mentions);

/* Where a name first stands as a whole word, at or after `from`; `text.length` if nowhere. */
size_t dcl_find_name(dcl_text text, dcl_text name, size_t from);
bool dcl_name_may_start(dcl_text text, size_t at);
bool dcl_name_may_end(dcl_text text, size_t at);

/* The record or NPC that a place lies in; may be empty. `database` is NULL in a level or game.dat.
 */
dcl_text dcl_record_name_at(const dcl_database *database, dcl_location place);
