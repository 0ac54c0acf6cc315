/* Copying a record, and giving the copy all that other records give the original. */
#pragma once

#include "dclint/copy.h"
#include "edit/trial.h"

/* One record that is copied. */
typedef struct dcl_copied {
    dcl_kind kind;
    dcl_text old_name, new_name;
    const dcl_database *database;
    const dcl_file_record *record;
    const dcl_uses *uses;

    dcl_text text; /* of the copy, without its last line ending */
    dcl_text newline;
    dcl_edit insertion;   /* puts it below the original */
    const char *fragment; /* the name of the new one that it goes into instead, or NULL */
} dcl_copied;

typedef struct dcl_copying {
    dcl_design *design;
    dcl_arena *arena;
    dcl_copied records[2]; /* a class may take its baseclass along */
    uint32_t count;
    dcl_edit_list edits; /* the twins, and the copies in joined files */
} dcl_copying;

/* Whether a line that refers to the original lets it have or do something, as its copy must too. */
bool dcl_line_gains_twin(dcl_key_use use);

static inline bool dcl_use_gains_twin(const dcl_use *use)
{
    return use->reference &&
           dcl_line_gains_twin(dcl_reference_field(use->database, use->reference)->use);
}

/* copy_request.c */

/* Finds the originals, or fails with DCL_REFUSED. */
dcl_copying dcl_copying_begin(dcl_design *design, dcl_arena *arena, const dcl_copy *request);

/* Fails with DCL_REFUSED unless `obstacle` is NULL. `where` may have no document. */
void dcl_copying_refuse(const dcl_copying *c, const char *obstacle, dcl_location where);

/* copy.c */

/* Whether a record is one of the originals, or with `is_copy` one of the copies. */
bool dcl_copying_has(const dcl_copying *c, dcl_kind kind, dcl_text name, bool is_copy);

/* Writes the copies and the twins. */
void dcl_copying_write(dcl_copying *c);

/* copy_list.c */

/* Adds what dcl_linter_copy() gives, which stays valid once the design has adopted the trial. */
void dcl_copying_list(const dcl_copying *c, dcl_trial *trial, dcl_arena *arena,
                      dcl_mention_list *mentions);

/* copy_placing.c */

/* Chooses where each copy goes, and gives the change once it has been judged. */
dcl_trial *dcl_copying_place(dcl_copying *c);
