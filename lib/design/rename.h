/* Writing a name where another stands. */
#pragma once

#include "design/mention.h"
#include "design/uses.h"

typedef DCL_VECTOR(dcl_edit) dcl_edit_list;

/* Why a name would not read back as it was written, or NULL if it would. */
const char *dcl_name_obstacle(dcl_text name);

/* Why a reference cannot be made to name `name`, or NULL if it can. */
const char *dcl_reference_obstacle(const dcl_database *database, const dcl_reference *reference,
                                   dcl_text name);

/* The edit that makes it so, with the escapes and quotes that its place needs. */
dcl_edit dcl_reference_respell(dcl_arena *arena, const dcl_database *database,
                               const dcl_reference *reference, dcl_text name);

/* The same two for any use in text. */
const char *dcl_use_obstacle(const dcl_use *use, dcl_text name);
dcl_edit dcl_use_respell(dcl_arena *arena, const dcl_use *use, dcl_text name);

/* Why no further record can have a name, or NULL. `where` may receive the one that has it. */
const char *dcl_new_name_obstacle(dcl_design *design, const dcl_uses *uses, dcl_text name,
                                  dcl_location *where);

/* The part of the next that holds even if no record seems to have the old name. */
const char *dcl_encoding_obstacle(const dcl_design *design, dcl_text old_name, dcl_location *where);

/* Why a rename would break the design, or NULL. `where` may receive the line at fault. */
const char *dcl_rename_obstacle(dcl_design *design, const dcl_uses *uses, dcl_text old_name,
                                dcl_text new_name, dcl_location *where);

void dcl_rename_edits(dcl_arena *arena, const dcl_uses *uses, dcl_text old_name, dcl_text new_name,
                      dcl_edit_list *edits);

/* Whether `from` may hold names of `kind`, and cannot be read. DCL_KIND_NONE is the levels. */
bool dcl_rename_misses(dcl_design *design, dcl_kind kind, dcl_kind from);
