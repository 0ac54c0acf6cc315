/* Who can ready an item, and who is offered the spells of a school. */
#pragma once

#include "play/roster.h"

typedef struct dcl_item_users {
    dcl_named_lines baseclasses; /* none means anybody */
    bool is_unreliable;
} dcl_item_users;

/* Reads each item when it is first asked for. `users` starts as NULL. */
typedef struct dcl_armoury {
    dcl_arena *arena;
    dcl_design *design;
    const dcl_database *items;
    const dcl_item_users **users; /* for each record */
} dcl_armoury;

/* NULL if there is no such item. */
const dcl_item_users *dcl_armoury_users(dcl_armoury *armoury, dcl_text item);

bool dcl_can_ready(const dcl_item_users *users, const dcl_mix *mix);

typedef struct dcl_spellbook dcl_spellbook;

/* How far a school's spells are from being offered to a class. */
typedef enum {
    DCL_SPELLS_NONE,        /* no spell has the school */
    DCL_SPELLS_FOR_OTHERS,  /* none is cast by one of the class's baseclasses */
    DCL_SPELLS_NOT_SCRIBED, /* none of those that are may be scribed */
    DCL_SPELLS_UNRELIABLE,
    DCL_SPELLS_OFFERED
} dcl_spell_access;

dcl_spellbook *dcl_spellbook_new(dcl_arena *arena, dcl_design *design, const dcl_database *spells);
dcl_spell_access dcl_spellbook_access(dcl_spellbook *book, dcl_text school,
                                      const dcl_text *baseclasses, uint32_t count);

/* The school of some spell that a name is a slip for; an empty text if there is none. */
dcl_text dcl_spellbook_nearest_school(const dcl_spellbook *book, dcl_text school);
