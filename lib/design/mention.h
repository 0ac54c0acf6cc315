/* Where the names of one kind are defined and used, in every text document of a design. */
#pragma once

#include "design/design.h"

typedef struct dcl_use {
    const dcl_database *database;
    const dcl_file_record *record;  /* a definition, or NULL */
    const dcl_reference *reference; /* a reference, or NULL */
    uint32_t next;                  /* the next use of the same name, or DCL_NONE */
} dcl_use;

typedef struct dcl_uses {
    dcl_kind kind;
    DCL_VECTOR(dcl_use) all;
    dcl_table first;
} dcl_uses;

typedef DCL_VECTOR(dcl_mention) dcl_mention_list;

dcl_uses *dcl_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind);

/* NULL if there is none, or no more. */
const dcl_use *dcl_uses_first(const dcl_uses *uses, dcl_text name);
const dcl_use *dcl_uses_next(const dcl_uses *uses, const dcl_use *use);

dcl_location dcl_use_location(const dcl_use *use);

/* Adds each place where a name stands as a whole word in a script, a special ability's value, or a
 * line that the editor does not read as a reference. */
void dcl_mentions_in_scripts(dcl_design *design, dcl_arena *arena, dcl_kind kind, dcl_text name,
                             dcl_mention_list *mentions);
