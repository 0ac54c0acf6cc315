/* Shared by the files that turn a record's lines into its stored values. */
#pragma once

#include "model/stored.h"

/* A record whose repeating keys each have a value for every accepted line, in file order. */
typedef struct dcl_draft {
    dcl_arena *arena;
    const dcl_database *database;
    const dcl_file_record *written;
    dcl_stored_record record;
} dcl_draft;

static inline dcl_stored_list *dcl_draft_list(const dcl_draft *draft, dcl_key_use use)
{
    return &draft->record.lists[draft->record.index->of_use[use]];
}

/* The value of a key that does not repeat, as the record's own copy. */
static inline dcl_stored_value *dcl_draft_own_value(const dcl_draft *draft, dcl_key_use use)
{
    dcl_stored_value *value = dcl_arena_raw(draft->arena, 1, sizeof *value);
    *value = *dcl_draft_list(draft, use)->items;
    return dcl_draft_list(draft, use)->items = value;
}

/* Each works out what the lines of its kind do to each other. */
void dcl_finish_class(dcl_draft *draft);
void dcl_finish_baseclass(dcl_draft *draft);
void dcl_finish_item(dcl_draft *draft);
void dcl_finish_spell(dcl_draft *draft);
void dcl_finish_monster(dcl_draft *draft);
void dcl_finish_special_ability(dcl_draft *draft);
