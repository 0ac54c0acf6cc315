/* Where the names of one kind are defined and referred to, across a design. */
#pragma once

#include "design/levels.h"
#include "script/script.h"

/* An argument of a script that is a name between quotes. */
typedef struct dcl_literal {
    dcl_script_source source;
    dcl_location place; /* without the quotes */
} dcl_literal;

/*
 * It is one of a definition, a reference, a literal and a level's name. The others are NULL. A
 * parameter that certainly names the record is a reference.
 */
typedef struct dcl_use {
    const dcl_database *database; /* NULL in a level or game.dat */
    const dcl_file_record *record;
    const dcl_reference *reference;
    const dcl_literal *literal;
    const dcl_level_reference *in_level;
    dcl_text name;
    uint32_t next; /* the next use of the same name, or DCL_NONE */
} dcl_use;

typedef struct dcl_uses {
    dcl_kind kind;
    DCL_VECTOR(dcl_use) all;
    dcl_table first;
} dcl_uses;

/* Those in text, which a change can reach. */
dcl_uses *dcl_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind);

/* The rest: in levels, game.dat and the .dat files that have no text. No idle name is a use. */
dcl_uses *dcl_saved_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind);

/* Whether a database can name such a record, in a line, a parameter or a script. */
bool dcl_kind_may_use(dcl_kind from, dcl_kind kind);

/* NULL if there is none, or no more. */
const dcl_use *dcl_uses_first(const dcl_uses *uses, dcl_text name);
const dcl_use *dcl_uses_next(const dcl_uses *uses, const dcl_use *use);

dcl_mention_type dcl_use_type(const dcl_use *use);
dcl_location dcl_use_location(const dcl_use *use);
